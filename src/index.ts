export type { OpenTool, ShopTool, ToolCall } from './answering/model/own-tools.js';
export { type ChatMessage, type ChatOptions, createXiaoer, type Xiaoer, type XiaoerOptions } from './app/library.js';
export type { Notice, OpenNotifier, StaffNotifier } from './channels/notices/port.js';
export type {
  Arrival,
  Callback,
  CallbackResponse,
  Channel,
  ChannelHost,
  OpenChannel,
  Push,
  Received,
} from './channels/port.js';
export type { ActionOutcome, ActionRequest } from './commerce/backend/contract.js';
export type { BackendOrder, BackendProduct, ShopBackend } from './commerce/backend/in-code.js';
export type { ChatReply } from './conversation/chat-reply.js';
export { type ErrorCode, XiaoerError } from './core/errors.js';
export { JobFailure } from './storage/job-runner.js';
