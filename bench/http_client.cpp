// Sends prepared requests to a server on loopback, each once, and prints how many it answered a second.
// Node's own client would take longer than the server. Requests come on stdin, each ended by a zero byte.
// Usage: bench_http_client PORT CONNECTIONS

#include <arpa/inet.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <iostream>
#include <thread>
#include <vector>

namespace {

bool exchange(int connection, const std::string& request) {
  if (write(connection, request.data(), request.size()) != std::ssize(request)) return false;
  std::string reply;
  std::array<char, 16'384> block{};
  for (size_t whole = std::string::npos; reply.size() < whole;) {
    const ssize_t count = read(connection, block.data(), block.size());
    if (count <= 0) return false;
    reply.append(block.data(), count);
    const size_t header_end = reply.find("\r\n\r\n");
    if (header_end != std::string::npos)
      whole = header_end + 4 + std::stoul(reply.substr(reply.find("Content-Length:") + 15, 12));
  }
  return reply.starts_with("HTTP/1.1 200");
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::vector<std::string> requests;
  for (std::string request; std::getline(std::cin, request, '\0');) requests.push_back(request);
  const sockaddr_in server{.sin_family = AF_INET,
                           .sin_port = htons(std::stoi(argv[1])),
                           .sin_addr = {htonl(INADDR_LOOPBACK)},
                           .sin_zero = {}};

  std::atomic<size_t> next = 0;
  std::atomic<bool> is_well = true;
  const auto start = std::chrono::steady_clock::now();
  std::vector<std::jthread> clients(std::stoi(argv[2]));
  for (std::jthread& client : clients) {
    client = std::jthread([&] {
      const int connection = socket(AF_INET, SOCK_STREAM, 0);
      if (connection < 0) std::abort();
      if (connect(connection, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0)
        is_well = false;
      for (size_t at = next++; is_well && at < requests.size(); at = next++) {
        if (!exchange(connection, requests[at])) is_well = false;
      }
      close(connection);
    });
  }
  clients.clear();
  std::cout << static_cast<double>(requests.size()) /
                   std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()
            << '\n';
  return is_well ? 0 : 1;
}
