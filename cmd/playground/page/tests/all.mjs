// The tests share one process, and so one browser.
import { after } from "node:test";
import { shutDown } from "./harness.mjs";
import "./prompt.mjs";
import "./limits.mjs";
import "./grids.mjs";
import "./levels.mjs";
import "./searches.mjs";
import "./files.mjs";
import "./states.mjs";
import "./keeping.mjs";
import "./teaching.mjs";
import "./course.mjs";
import "./firefox.mjs";

after(shutDown);
