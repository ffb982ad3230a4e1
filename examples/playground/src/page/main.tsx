import { guardTaps } from "drawings/taps";
import { Random } from "nullables";
import { render } from "preact";
import { parseAddress } from "./address.js";
import { App } from "./app.js";
import "./styles/index.css";

const address = parseAddress(location.search, Random.create().int(0, 999_999));

guardTaps();
render(<App {...address} />, document.getElementById("app") as HTMLElement);
