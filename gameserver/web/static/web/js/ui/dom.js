export * from "baghbakri-client/board/dom.js";
