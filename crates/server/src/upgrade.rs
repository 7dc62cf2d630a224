//! Turning a request into a WebSocket. Unlike axum's way, this gives the TCP stream itself.

use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

/// Answers the handshake. `serve` then gets the stream, and any bytes that came behind the request.
pub(crate) fn upgrade<Serving: Future<Output = ()> + Send + 'static>(
    request: Request,
    serve: impl FnOnce(TcpStream, Vec<u8>) -> Serving + Send + 'static,
) -> Response {
    let response = match create_response_with_body(&request, Body::empty) {
        Ok(response) => response,
        Err(error) => return (StatusCode::BAD_REQUEST, format!("{error}\n")).into_response(),
    };
    let upgrading = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let Ok(Ok(parts)) =
            upgrading.await.map(hyper::upgrade::Upgraded::downcast::<TokioIo<TcpStream>>)
        else {
            return;
        };
        // A task of its own, so that the buffers of the request are freed.
        tokio::spawn(serve(parts.io.into_inner(), parts.read_buf.to_vec()));
    });
    response
}
