//! The Model Context Protocol: each question of the list that is a tool, for AI assistants.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use axum::body::Body;
use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::routing::post;
use base64::prelude::{BASE64_STANDARD, Engine};
use fourcast_questions::questions::ListRules;
use fourcast_questions::request::{Form, KEY};
use fourcast_questions::tool::{self, Arguments};
use fourcast_questions::{
    Access, Answer, Docs, Endpoint, Error, Methods, Output, Question, Visitor,
};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    ListToolsResult, PaginatedRequestParams, ProtocolVersion, ServerCapabilities, ServerConfig,
    Tool, ToolAnnotations,
};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, RoleServer, ServerHandler};

use super::Route;
use super::asking::{self, Pending};
use crate::analysis::{Analysis, RequestContext};

/// Far more than any call needs. A message is parsed whole, into many times its size.
const MAX_MESSAGE_BYTES: usize = 64 << 10;

/// Every version but 2025-03-26, the one that requires a server to take batches of messages.
const VERSIONS: &[ProtocolVersion] = &[
    ProtocolVersion::V_2024_11_05,
    ProtocolVersion::V_2025_06_18,
    ProtocolVersion::V_2025_11_25,
    ProtocolVersion::V_2026_07_28,
];

const INSTRUCTIONS: &str = "\
Four in a Row (Connect Four): rules, opponents, coaching and exact scores. Use these tools instead of working out a \
board yourself. Nothing is remembered: send the whole game in `moves` with every call, and the same rule fields if \
they are not the standard 7×6. x moves first and o second. A cell is its column's letter and its row from the bottom, \
such as d1. A move is a cell, or with gravity a column from 1. Give null for any argument that you do not need.";

/// MCP describes itself, so this is not in OpenAPI. Some hosts can be given only a URL, so it takes a key there.
pub const ENDPOINT: Endpoint = Endpoint {
    name: "mcp",
    path: "/mcp",
    rpc: None,
    methods: Methods::Post,
    // A debt is an error of the tool that is called, so that the handshake and the list of tools still work.
    access: Access::Key,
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

    fn supported_protocol_versions(&self) -> Cow<'static, [ProtocolVersion]> {
        Cow::Borrowed(VERSIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: rmcp::service::RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let context = self.context.clone().unwrap_or_default();
        let rules = asking::ask(&self.analysis, &context, ListRules)
            .await
            .map_err(|error| ErrorData::internal_error(error.to_string(), None))?;
        let tools = TOOLS.iter().map(|tool| tool.listed(&rules.languages));
        Ok(ListToolsResult::with_all_items(tools.collect()))
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        session: rmcp::service::RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let Some(tool) = TOOLS.iter().find(|tool| tool.endpoint.name == call.name) else {
            let names: Vec<_> = TOOLS.iter().map(|tool| tool.endpoint.name).collect();
            return Err(ErrorData::invalid_params(
                format!("There is no such tool. Call one of {}.", names.join(", ")),
                None,
            ));
        };
        let context = self.context.clone().unwrap_or_default();
        let answer = tool.call(&self.analysis, &context, call.arguments.unwrap_or_default());
        match session.ct.run_until_cancelled(answer).await {
            Some(Ok(content)) => Ok(CallToolResult::success(content).into()),
            Some(Err(error)) => {
                Ok(CallToolResult::error(vec![ContentBlock::text(error.to_string())]).into())
            }
            None => Err(ErrorData::internal_error("The call was cancelled.", None)),
        }
    }
}

/// A question that is a tool.
struct QuestionTool {
    endpoint: &'static Endpoint,
    about: &'static str,
    read: fn(Arguments) -> Result<Pending<Vec<ContentBlock>>, Error>,
}

impl QuestionTool {
    fn listed(&self, languages: &[String]) -> Tool {
        let schema = Arc::new(tool::schema(self.endpoint, languages));
        Tool::new(self.endpoint.name, self.about, schema)
            .with_annotations(ToolAnnotations::new().read_only(true).open_world(false))
    }

    async fn call(
        &self,
        analysis: &Analysis,
        context: &RequestContext,
        arguments: Arguments,
    ) -> Result<Vec<ContentBlock>, Error> {
        if self.endpoint.access == Access::KeyAndRateLimit {
            context.check_rate()?;
        }
        let read = self.read;
        asking::answer(analysis, context, self.endpoint, move || read(arguments)).await
    }
}

static TOOLS: LazyLock<Vec<QuestionTool>> = LazyLock::new(|| {
    let mut tools = Tools(Vec::new());
    fourcast_questions::visit_all(&mut tools);
    tools.0
});

struct Tools(Vec<QuestionTool>);

impl Visitor for Tools {
    fn visit<Q: Question>(&mut self) {
        self.0.extend(Q::TOOL.map(|declared| QuestionTool {
            endpoint: &Q::ENDPOINT,
            about: declared.about,
            read: read::<Q>,
        }));
    }
}

fn read<Q: Question>(arguments: Arguments) -> Result<Pending<Vec<ContentBlock>>, Error> {
    let question: Q = tool::read(arguments)?;
    let asked = question.clone();
    let write = move |answer: Q::Answer| {
        let lines = Q::TOOL
            .map(|tool| (tool.as_text)(&asked, &answer))
            .unwrap_or_default();
        let mut content = vec![ContentBlock::text(lines.join("\n"))];
        if let Output::File(media_type) = Q::ENDPOINT.output {
            let image = BASE64_STANDARD.encode(answer.into_body());
            content.push(ContentBlock::image(image, media_type));
        }
        content
    };
    Ok(asking::pending(question, write))
}
