import { Workspace } from "../../state/workspace";
import { classic } from "./examples";

export const workspace = new Workspace("lab", classic());
