// Node.js has a WebSocket of its own only from version 22.

import { WebSocket } from "ws";
import { Socket } from "./socket.js";

Socket.WebSocket = WebSocket;

export * from "./index.js";
