//! Messages to the editor.

use lsp_server::{Message, Notification};
use lsp_types::notification::{self, LogMessage, ShowMessage};
use lsp_types::{LogMessageParams, MessageType, ShowMessageParams};

/// If the editor is gone its end of our input closes too, and that ends the server.
pub(super) fn send(message: impl Into<Message>) {
    let _ = message.into().write(&mut std::io::stdout().lock());
}

pub(super) fn notify<N: notification::Notification>(params: N::Params) {
    send(Notification::new(N::METHOD.to_owned(), params));
}

pub(super) fn log(message: &str) {
    notify::<LogMessage>(LogMessageParams { typ: MessageType::WARNING, message: message.into() });
}

/// Tells the user of trouble that has no place in an open file.
pub(super) fn show(message: &str) {
    let message = format!("terravet: {message}");
    notify::<ShowMessage>(ShowMessageParams { typ: MessageType::ERROR, message });
}
