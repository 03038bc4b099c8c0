/** The second download: every screen that no game needs before its end. */

export { About as about } from "../screens/about/About";
export { CheckScreen as check } from "../screens/check/CheckScreen";
export { LearnScreen as learn } from "../screens/learn/LearnScreen";
export { RecordsScreen as records } from "../screens/records/RecordsScreen";
export { ReviewScreen as review } from "../screens/review/ReviewScreen";
export { Projector as projector } from "../screens/room/host/Projector";
export { hostClass, hostMistake, hostTools } from "../screens/room/host/parts";
export { JoinScreen as join } from "../screens/room/JoinScreen";
export { RoomGame as roomGame } from "../screens/room/RoomGame";
export { TeachersScreen as teachers } from "../screens/teachers/TeachersScreen";
export { SpeedKeys as speedKeys } from "./SpeedKeys";
