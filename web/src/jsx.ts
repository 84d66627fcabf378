// What the build compiles JSX to. It is a little smaller than the automatic runtime.
export { Fragment, h } from "preact";
