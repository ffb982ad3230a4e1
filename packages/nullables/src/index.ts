/**
 * Wrappers that run anywhere, and the parts to write your own.
 * @module nullables
 */

export { Clock, TimeoutError, type NulledClockOptions, type WaitOptions } from "./clock";
export {
  ConfigurableResponses,
  ResponsesExhaustedError,
  type Responses,
} from "./configurable-responses";
export type { FetchHandler, NulledResponse, NulledServer } from "./http/fetch-stub";
export {
  HttpClient,
  type HttpClientOptions,
  type NulledHttpClientOptions,
} from "./http/http-client";
export { HttpError, type HttpErrorCode } from "./http/http-error";
export type {
  HttpContent,
  HttpRequest,
  HttpResponse,
  HttpStream,
  HttpStreamRequest,
  TrackedRequest,
} from "./http/http-messages";
export type { ServerSentEvent } from "./http/server-sent-events";
export { Ids, type NulledIdsOptions } from "./ids";
export {
  Log,
  type LogEntry,
  type LogFields,
  type LogLevel,
  type LogOptions,
  type NulledLogOptions,
} from "./log";
export { OutputListener } from "./output-listener";
export { OutputTracker } from "./output-tracker";
export { Random, type NulledRandomOptions } from "./random";
export {
  WebSocketClient,
  type NulledWebSocketClientOptions,
  type SimulatedConnectionOptions,
  type WebSocketClientOptions,
} from "./web-socket/web-socket-client";
export type { WebSocketClosed, WebSocketConnection } from "./web-socket/web-socket-connection";
export { WebSocketError, type WebSocketErrorCode } from "./web-socket/web-socket-error";
