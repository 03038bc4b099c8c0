// Connections and their limits. Beast is slow to compile, so this is the only file that includes it.

#include "server/http_server.h"

#include <fmt/chrono.h>
#include <fmt/compile.h>
#include <sys/resource.h>

#include <boost/asio/dispatch.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <unordered_set>

#include "puzzle/text.h"
#include "server/limits.h"
#include "server/request_log.h"

namespace hanoi::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;

/// How long a peer has once the connection is ending.
constexpr std::chrono::seconds parting_time{2};

class Connection;

/// What every connection shares. All of it belongs to the network thread.
struct Shared {
  const Handler& handler;
  bool trusts_proxy;
  RequestLog log{};
  std::unordered_set<Connection*> connections{};
  std::string date{};
  bool is_stopping = false;
};

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, Shared& shared) : socket_(std::move(socket)), shared_(shared) {
    error_code ignored;
    std::ignore = socket_.set_option(tcp::no_delay(true), ignored);
    peer_ = socket_.remote_endpoint(ignored).address().to_string();
    request_ = {.method = "-", .target = "-", .address = peer_};
    shared_.connections.insert(this);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { shared_.connections.erase(this); }

  void read_request() {
    request_ = {.method = "-", .target = "-", .address = peer_};
    parser_ = std::make_unique<Parser>();
    parser_->header_limit(limits::header_bytes);
    parser_->body_limit(limits::body_bytes);
    allow(limits::idle_time);
    http::async_read_header(socket_, buffer_, *parser_, then(&Connection::on_header));
  }

  void refuse(Response response) {
    keeps_alive_ = false;
    send(std::move(response));
  }

  void cut_short_if_late(Clock::time_point now) {
    if (deadline_ == Clock::time_point::max()) return;
    if (shared_.is_stopping) deadline_ = std::min(deadline_, is_idle() ? now : now + parting_time);
    if (now < deadline_) return;
    error_code ignored;
    std::ignore = socket_.cancel(ignored);
  }

 private:
  using Parser = http::request_parser<http::string_body>;

  /// Keeps the connection alive until an operation ends, and then takes the next step.
  struct Continuation {
    std::shared_ptr<Connection> connection;
    void (Connection::*step)(error_code);

    void operator()(error_code error, size_t /*bytes*/) const { (*connection.*step)(error); }
  };

  Continuation then(void (Connection::*step)(error_code)) { return {shared_from_this(), step}; }
  void allow(std::chrono::seconds time) { deadline_ = Clock::now() + time; }

  [[nodiscard]] bool is_idle() const {
    error_code ignored;
    return parser_ && !parser_->got_some() && socket_.available(ignored) == 0;
  }

  void on_header(error_code error) {
    if (error || parser_->is_done()) {
      on_request(error);
      return;
    }
    allow(limits::idle_time);
    if (boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
      asio::async_write(socket_, asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")),
                        then(&Connection::read_body));
    } else {
      read_body({});
    }
  }

  void read_body(error_code error) {
    if (!error) http::async_read(socket_, buffer_, *parser_, then(&Connection::on_request));
  }

  void on_request(error_code error) {
    if (error) {
      refuse_unread(error);
      return;
    }
    const auto& message = parser_->get();
    request_ = {.method = message.method_string(),
                .target = message.target(),
                .body = message.body(),
                .accept_encoding = message[http::field::accept_encoding],
                .if_none_match = message[http::field::if_none_match],
                .address = sender()};
    keeps_alive_ = message.keep_alive() && message.version() >= 11;
    deadline_ = Clock::time_point::max();
    shared_.handler(request_, [self = shared_from_this()](Response response) mutable {
      // Moved, so that the connection is never destroyed on the thread that replies.
      const Executor network = self->socket_.get_executor();
      asio::dispatch(network, [self = std::move(self), response = std::move(response)]() mutable {
        self->send(std::move(response));
      });
    });
  }

  std::string_view sender() {
    if (!shared_.trusts_proxy) return peer_;
    std::string_view forwarded;
    for (auto [field, end] = parser_->get().equal_range("X-Forwarded-For"); field != end; ++field)
      forwarded = field->value();
    forwarded = trim(forwarded.substr(forwarded.rfind(',') + 1));
    error_code invalid;
    asio::ip::make_address(forwarded, invalid);
    return invalid ? std::string_view(peer_) : forwarded;
  }

  void refuse_unread(error_code error) {
    if (error == http::error::body_limit) {
      refuse(error_response(413, "body_too_large",
                            join({"the body is larger than ", limits::body_bytes, " bytes"})));
    } else if (error == http::error::header_limit || error == http::error::buffer_overflow) {
      refuse(error_response(431, "header_too_large",
                            join({"the header is larger than ", limits::header_bytes, " bytes"})));
    } else if (error == asio::error::operation_aborted && parser_->got_some()) {
      refuse(error_response(
          408, "too_slow",
          join({"the request did not arrive within ", limits::idle_time.count(), " seconds"})));
    } else if (error.category() == make_error_code(http::error::bad_method).category() &&
               parser_->got_some()) {
      refuse(error_response(400, "bad_request", "the request is not valid HTTP: " + error.message()));
    }
  }

  void send(Response response) {
    response_ = std::move(response);
    keeps_alive_ = keeps_alive_ && !shared_.is_stopping;
    head_.clear();
    fmt::format_to(std::back_inserter(head_),
                   FMT_COMPILE("HTTP/1.1 {} {}\r\nDate: {}\r\nX-Content-Type-Options: nosniff\r\n{}{}"),
                   response_.status,
                   std::string_view(http::obsolete_reason(http::int_to_status(response_.status))),
                   shared_.date, response_.headers, keeps_alive_ ? "" : "Connection: close\r\n");
    if (response_.status != 304)
      fmt::format_to(std::back_inserter(head_), FMT_COMPILE("Content-Length: {}\r\n"), response_.body.size());
    head_.append(std::string_view("\r\n"));
    const std::string_view body = request_.method == "HEAD" ? "" : response_.body;
    shared_.log.add(request_, response_.status, body.size());
    allow(limits::idle_time);
    asio::async_write(
        socket_,
        std::array<asio::const_buffer, 2>{asio::buffer(head_.data(), head_.size()), asio::buffer(body)},
        then(&Connection::on_sent));
  }

  void on_sent(error_code error) {
    if (error) return;
    if (keeps_alive_) {
      read_request();
      return;
    }
    std::ignore = socket_.shutdown(tcp::socket::shutdown_send, error);
    allow(parting_time);
    discard_input(error);
  }

  /// Closing with input unread would reset the connection, and the peer might lose the reply.
  void discard_input(error_code error) {
    if (error || Clock::now() >= deadline_) return;
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(4096), then(&Connection::discard_input));
  }

  Socket socket_;
  Shared& shared_;
  std::string peer_;
  boost::beast::flat_buffer buffer_{limits::header_bytes + limits::body_bytes};
  std::unique_ptr<Parser> parser_;
  Request request_;
  Response response_;
  fmt::memory_buffer head_;
  Clock::time_point deadline_;
  bool keeps_alive_ = false;
};

/// Raises the limit on open files as far as allowed, and returns how many connections fit within it.
size_t connection_limit() {
  constexpr rlim_t spare_files = 256;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, 2 * limits::connections);
  setrlimit(RLIMIT_NOFILE, &files);
  return std::min<size_t>(limits::connections, files.rlim_cur - std::min(spare_files, files.rlim_cur / 2));
}

class Listener {
 public:
  Listener(const Listening& listening, const Handler& handler) : shared_{handler, listening.trusts_proxy} {
    try {
      const tcp::endpoint endpoint =
          *tcp::resolver(io_)
               .resolve(listening.host, std::to_string(listening.port), tcp::resolver::passive)
               .begin();
      acceptor_ = Acceptor(io_.get_executor(), endpoint);
    } catch (const boost::system::system_error& cause) {
      throw std::runtime_error(join(
          {"cannot listen on ", listening.host, " port ", listening.port, ": ", cause.code().message()}));
    }
  }

  [[nodiscard]] std::string url() const {
    const tcp::endpoint endpoint = acceptor_.local_endpoint();
    const std::string host = endpoint.address().to_string();
    return join({"http://", endpoint.address().is_v6() ? "[" + host + "]" : host, ":", endpoint.port(), "/"});
  }

  void run() {
    signals_.async_wait([this](error_code ignored, int /*signal*/) {
      shared_.is_stopping = true;
      std::ignore = acceptor_.close(ignored);
      timer_.cancel();
    });
    tick();
    io_.run();
  }

 private:
  using Acceptor = asio::basic_socket_acceptor<tcp, Executor>;

  void accept() {
    is_accepting_ = true;
    acceptor_.async_accept([this](error_code error, Socket socket) {
      is_accepting_ = false;
      if (error) return;  // Out of files, perhaps. The next tick tries again.
      const auto connection = std::make_shared<Connection>(std::move(socket), shared_);
      if (shared_.connections.size() > most_connections_) {
        connection->refuse(
            try_later(503, "too_many_connections",
                      join({"the server has its limit of ", most_connections_, " connections"}), 5));
      } else {
        connection->read_request();
      }
      accept();
    });
  }

  /// One timer serves every deadline, which costs far less than one for each request.
  void tick() {
    shared_.date = fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr)));
    const auto now = Clock::now();
    for (Connection* const connection : shared_.connections) connection->cut_short_if_late(now);
    if (shared_.is_stopping && shared_.connections.empty()) return;
    if (!shared_.is_stopping && !is_accepting_) accept();
    timer_.expires_after(std::chrono::milliseconds(shared_.is_stopping ? 10 : 250));
    timer_.async_wait([this](error_code /*error*/) { tick(); });
  }

  Shared shared_;
  asio::io_context io_{1};
  Acceptor acceptor_{io_.get_executor()};
  asio::signal_set signals_{io_, SIGTERM, SIGINT};
  asio::steady_timer timer_{io_};
  size_t most_connections_ = connection_limit();
  bool is_accepting_ = false;
};

}  // namespace

void serve_http(const Listening& listening, const Handler& handler,
                const std::function<void(const std::string& url)>& on_listening) {
  Listener listener(listening, handler);
  on_listening(listener.url());
  listener.run();
}

}  // namespace hanoi::server
