//! The Model Context Protocol: each question of the list that is a tool, for AI assistants.

use std::sync::{Arc, LazyLock};

use axum::body::Body;
use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::routing::post;
use base64::prelude::{BASE64_STANDARD, Engine};
use fourcast_questions::request::{self, Form, KEY};
use fourcast_questions::{
    Access, Answer, Docs, Endpoint, Error, Methods, Output, Question, Visitor, to_json, tool,
};
use futures_util::future::BoxFuture;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool,
    ToolAnnotations,
};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, RoleServer, ServerHandler};

use super::{Route, asking};
use crate::analysis::{Analysis, RequestContext};

/// Far more than any call needs. A message is parsed whole, into many times its size.
const MAX_MESSAGE_BYTES: usize = 64 << 10;

const INSTRUCTIONS: &str = "\
Four in a Row (Connect Four): rules, opponents, coaching and exact scores. Use these tools instead of working out a \
board yourself. Nothing is remembered: send the whole game in `moves` with every call, and the same rule fields if \
they are not the standard 7×6. x moves first and o second. A cell is its column's letter and its row from the bottom, \
such as d1. A move is a cell, or with gravity a column from 1.";

/// MCP describes itself, so this is not in OpenAPI. Some hosts can be given only a URL, so it takes a key there.
pub const ENDPOINT: Endpoint = Endpoint {
    name: "mcp",
    path: "/mcp",
    rpc: None,
    methods: Methods::Post,
    access: Access::KeyAndRateLimit,
    fields: Form(&[&[KEY]]),
    output: Output::File("application/json"),
    bulk: false,
    docs: Docs {
        tag: "",
        operation: "",
        summary: "",
        about: "",
        request: "",
        example: "",
    },
};

/// `POST /mcp`: streamable HTTP, with no sessions.
pub fn route(analysis: Analysis) -> Route {
    let handler = async move |mut request: Request| {
        let server = Server {
            analysis,
            context: request.extensions_mut().remove(),
        };
        // Like every route, it answers under any host's name: it holds nothing that a rebound name could reach.
        let config = StreamableHttpServerConfig::default()
            .disable_allowed_hosts()
            .with_legacy_session_mode(false);
        let config = config
            .with_json_response(true)
            .with_max_request_body_bytes(MAX_MESSAGE_BYTES);
        let service = StreamableHttpService::new(
            move || Ok(server.clone()),
            Arc::new(NeverSessionManager::default()),
            config,
        );
        let mut response = service.handle(request).await.map(Body::new);
        response
            .headers_mut()
            .insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
        response
    };
    Route {
        endpoint: &ENDPOINT,
        path: ENDPOINT.path.into(),
        handler: post(handler),
    }
}

/// The tools, for one HTTP request or for the life of `fourcast mcp`.
#[derive(Clone)]
pub struct Server {
    pub analysis: Analysis,
    /// The HTTP request's. Without one, each call has its own.
    pub context: Option<RequestContext>,
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("fourcast", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: rmcp::service::RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(
            TOOLS.0.iter().map(|(tool, _)| tool.clone()).collect(),
        ))
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        session: rmcp::service::RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let Some((_, answer)) = TOOLS.0.iter().find(|(tool, _)| tool.name == call.name) else {
            let names: Vec<_> = TOOLS.0.iter().map(|(tool, _)| tool.name.as_ref()).collect();
            return Err(ErrorData::invalid_params(
                format!("There is no such tool. Call one of {}.", names.join(", ")),
                None,
            ));
        };
        let arguments = to_json(&call.arguments.unwrap_or_default());
        let context = self.context.clone().unwrap_or_default();
        match session
            .ct
            .run_until_cancelled(answer(&self.analysis, &context, &arguments))
            .await
        {
            Some(Ok(content)) => Ok(CallToolResult::success(content).into()),
            Some(Err(error)) => {
                Ok(CallToolResult::error(vec![ContentBlock::text(error.to_string())]).into())
            }
            None => Err(ErrorData::internal_error("The call was cancelled.", None)),
        }
    }
}

type Call = for<'a> fn(
    &'a Analysis,
    &'a RequestContext,
    &'a [u8],
) -> BoxFuture<'a, Result<Vec<ContentBlock>, Error>>;

struct Tools(Vec<(Tool, Call)>);

static TOOLS: LazyLock<Tools> = LazyLock::new(|| {
    let mut tools = Tools(Vec::new());
    fourcast_questions::visit_all(&mut tools);
    tools
});

impl Visitor for Tools {
    fn visit<Q: Question>(&mut self) {
        let Some(declared) = Q::TOOL else { return };
        let tool = Tool::new(
            Q::ENDPOINT.name,
            declared.about,
            Arc::new(tool::arguments(&Q::ENDPOINT)),
        );
        let tool = tool.with_annotations(ToolAnnotations::new().read_only(true).open_world(false));
        self.0.push((tool, |analysis, context, arguments| {
            Box::pin(call::<Q>(analysis, context, arguments))
        }));
    }
}

async fn call<Q: Question>(
    analysis: &Analysis,
    context: &RequestContext,
    arguments: &[u8],
) -> Result<Vec<ContentBlock>, Error> {
    let question: Q = request::read("", arguments)?;
    let answer = asking::ask(analysis, context, question.clone()).await?;
    let lines = Q::TOOL
        .map(|tool| (tool.tell)(&question, &answer))
        .unwrap_or_default();
    let mut content = vec![ContentBlock::text(lines.join("\n"))];
    if let Output::File(media_type) = Q::ENDPOINT.output {
        content.push(ContentBlock::image(
            BASE64_STANDARD.encode(answer.into_body()),
            media_type,
        ));
    }
    Ok(content)
}
