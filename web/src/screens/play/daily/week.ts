/** From Unicode's CLDR 48, since Firefox has no `weekInfo`. Every other region begins its week on Monday. */
const regionsStartingOn: Record<number, string> = {
  0: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
  5: "MV",
  6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
};

/** Sunday is 0. The browser's region decides, and without one, the region where the page's language is most read. */
export function firstWeekday(browserLocale: string, pageLanguage: string): number {
  // Not `Intl.Locale`, which throws at what some systems report, such as "en-US@posix".
  const region =
    /-([a-z]{2}|\d{3})\b/i.exec(browserLocale)?.[1]?.toUpperCase() ??
    new Intl.Locale(pageLanguage).maximize().region;
  const [day = 1] =
    Object.entries(regionsStartingOn).find(([, regions]) => regions.split(" ").includes(region ?? "")) ?? [];
  return Number(day);
}
