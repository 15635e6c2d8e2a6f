//! The real binary, serving.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::{env, thread};

use fourcast_proto::current::analysis_service_client::AnalysisServiceClient;
use reqwest::{Client, Method, RequestBuilder};
use serde_json::Value;
use tonic::transport::{Channel, Endpoint};

use super::{Reply, eventually, send};

/// A command for the binary that takes no settings from the tester's environment, and little memory.
pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourcast"));
    for (name, _) in
        env::vars().filter(|(name, _)| name.starts_with("FOURCAST_") || name.starts_with("OTEL_"))
    {
        command.env_remove(name);
    }
    command.envs([
        ("FOURCAST_LISTEN", "127.0.0.1:0"),
        ("FOURCAST_TABLE_MB", "32"),
        ("FOURCAST_WORKERS", "2"),
    ]);
    command
}

/// A running service, which is killed when dropped.
pub struct Service {
    /// Its host and port.
    pub address: String,
    process: Child,
    log: Arc<Mutex<Vec<String>>>,
    client: Client,
}

impl Service {
    /// Starts one with these flags.
    pub async fn start(flags: &[&str]) -> Self {
        Self::spawn(binary().args(flags)).await
    }

    /// Starts one from a [`binary`] command, and waits until it listens.
    pub async fn spawn(command: &mut Command) -> Self {
        let mut process = command
            .stdin(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let log = Arc::new(Mutex::new(Vec::new()));
        let lines = BufReader::new(process.stderr.take().unwrap()).lines();
        let sink = Arc::clone(&log);
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .for_each(|line| sink.lock().unwrap().push(line))
        });
        let client = Client::builder().no_proxy().build().unwrap();
        let mut service = Self {
            address: String::new(),
            process,
            log,
            client,
        };
        service.address = service.logged("message", "listening").await["address"]
            .as_str()
            .unwrap()
            .into();
        service
    }

    /// A request to finish and [`send`].
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client
            .request(method, format!("http://{}{path}", self.address))
    }

    pub async fn get(&self, path: &str) -> Reply {
        send(self.request(Method::GET, path)).await
    }

    /// A GET with one header.
    pub async fn get_with(&self, path: &str, name: &str, value: &str) -> Reply {
        send(self.request(Method::GET, path).header(name, value)).await
    }

    /// A POST of a JSON value, or of text as it is.
    pub async fn post(&self, path: &str, body: impl ToString) -> Reply {
        send(self.request(Method::POST, path).body(body.to_string())).await
    }

    /// A new HTTP/2 connection.
    pub async fn channel(&self) -> Channel {
        Endpoint::new(format!("http://{}", self.address))
            .unwrap()
            .connect()
            .await
            .unwrap()
    }

    /// A gRPC client on a new connection.
    pub async fn grpc(&self) -> AnalysisServiceClient<Channel> {
        AnalysisServiceClient::new(self.channel().await)
    }

    /// The sum of the metrics whose lines start with this.
    pub async fn metric(&self, start: &str) -> f64 {
        let text = self.get("/metrics").await.text();
        let lines = text.lines().filter(|line| line.starts_with(start));
        lines
            .map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap())
            .sum()
    }

    /// Returns once a long search is under way.
    pub async fn searching(&self) {
        eventually("a search", async || {
            (self.metric("fourcast_workers_busy").await > 0.0).then_some(())
        })
        .await;
    }

    /// Everything logged so far.
    pub fn log(&self) -> String {
        self.log.lock().unwrap().join("\n")
    }

    /// Waits for the line of the log that has this field, and checks that every line is JSON.
    pub async fn logged(&self, field: &str, value: &str) -> Value {
        let parse = |line: &str| {
            serde_json::from_str::<Value>(line).unwrap_or_else(|_| panic!("not JSON: {line}"))
        };
        eventually(value, async || {
            self.log()
                .lines()
                .map(parse)
                .find(|line| line[field] == value)
        })
        .await
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.process.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for the process to end.
    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the exit", async || self.process.try_wait().unwrap()).await
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        if thread::panicking() {
            eprintln!("the service's log:\n{}", self.log());
        }
    }
}
