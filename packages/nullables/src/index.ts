/**
 * Wrappers that run anywhere, and the parts to write your own.
 * @module nullables
 */

export { Clock, TimeoutError } from "./clock";
export {
  ConfigurableResponses,
  ResponsesExhaustedError,
  type Responses,
} from "./configurable-responses";
export type { NulledResponse } from "./http/fetch-stub";
export { HttpClient } from "./http/http-client";
export { HttpError, type HttpErrorCode } from "./http/http-error";
export type { HttpRequest, HttpResponse, HttpStream, TrackedRequest } from "./http/http-messages";
export type { ServerSentEvent } from "./http/server-sent-events";
export { Ids } from "./ids";
export { Log, type LogEntry, type LogLevel } from "./log";
export { OutputListener } from "./output-listener";
export { OutputTracker } from "./output-tracker";
export { Random } from "./random";
export { WebSocketClient } from "./web-socket/web-socket-client";
export type { WebSocketClosed, WebSocketConnection } from "./web-socket/web-socket-connection";
export { WebSocketError, type WebSocketErrorCode } from "./web-socket/web-socket-error";
