import "@vscode/codicons/dist/codicon.css";
import "../../media/styles/panel.css";
import { render } from "preact";
import { App } from "./app";

render(<App />, document.body);
