import "./study.css";

export { CheckScreen } from "../check/CheckScreen";
export { loadStudy } from "../engine/study";
export { LearnScreen } from "../learn/LearnScreen";
export { ReviewScreen } from "../review/ReviewScreen";
export { SetupScreen } from "../setup/SetupScreen";
