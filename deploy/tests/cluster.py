"""A real Kubernetes control plane on loopback: etcd, the API server and the workload controllers, but no node."""

import json
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from chart import Object
from tools import background, free_port, run, wait_until


@dataclass(frozen=True)
class Cluster:
    """One user's view of one namespace."""

    directory: Path
    port: int
    token: str
    namespace: str = "default"

    @property
    def kubeconfig(self) -> str:
        """The option that points a tool here, and so away from any cluster of the developer's."""
        server = {
            "server": f"https://127.0.0.1:{self.port}",
            "certificate-authority": str(self.directory / "apiserver.crt"),
        }
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "local", "cluster": server}],
            "users": [{"name": "local", "user": {"token": self.token}}],
            "contexts": [
                {"name": "local", "context": {"cluster": "local", "user": "local", "namespace": self.namespace}}
            ],
            "current-context": "local",
        }
        path = self.directory / f"{hash(self):x}.kubeconfig"
        if not path.exists():
            path.write_text(json.dumps(config))
        return f"--kubeconfig={path}"

    def kubectl(self, *words: str | Path, stdin: str = "") -> str:
        cache = f"--cache-dir={self.directory / 'cache'}"
        return run("kubectl", self.kubeconfig, cache, "--warnings-as-errors", *words, stdin=stdin)

    def helm(self, *words: str | Path) -> str:
        return run("helm", self.kubeconfig, f"--namespace={self.namespace}", *words)

    def items(self, kind: str, *options: str) -> list[Object]:
        """The objects that `kubectl get` lists."""
        items: list[Object] = json.loads(self.kubectl("get", kind, *options, "--output=json"))["items"]
        return items

    def restricted_namespace(self) -> "Cluster":
        """A new namespace that enforces the restricted Pod Security profile."""
        inside = replace(self, namespace=f"games-{secrets.token_hex(4)}")
        self.kubectl("create", "namespace", inside.namespace)
        labels = [f"pod-security.kubernetes.io/{mode}=restricted" for mode in ("enforce", "warn")]
        self.kubectl("label", "namespace", inside.namespace, *labels)
        wait_until("the namespace has its service account", lambda: inside.items("serviceaccounts"))
        return inside


@contextmanager
def control_plane(directory: Path) -> Iterator[Cluster]:
    """Starts one, and gives its administrator's view."""
    cluster = Cluster(directory, free_port(), secrets.token_hex())
    clients = f"http://127.0.0.1:{free_port()}"
    peers = f"http://127.0.0.1:{free_port()}"
    key = directory / "accounts.key"
    tokens = directory / "tokens.csv"
    run("openssl", "genrsa", "-out", key, "2048")
    tokens.write_text(f"{cluster.token},admin,admin,system:masters\n")
    etcd = [
        "etcd",
        "--logger=zap",
        "--log-level=error",
        f"--data-dir={directory / 'etcd'}",
        f"--listen-client-urls={clients}",
        f"--advertise-client-urls={clients}",
        f"--listen-peer-urls={peers}",
        f"--initial-advertise-peer-urls={peers}",
        f"--initial-cluster=default={peers}",
    ]
    api_server = [
        "kube-apiserver",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        f"--secure-port={cluster.port}",
        "--endpoint-reconciler-type=none",
        f"--etcd-servers={clients}",
        f"--cert-dir={directory}",
        f"--token-auth-file={tokens}",
        "--authorization-mode=RBAC",
        "--service-cluster-ip-range=10.96.0.0/24",
        f"--service-account-issuer=https://127.0.0.1:{cluster.port}",
        f"--service-account-key-file={key}",
        f"--service-account-signing-key-file={key}",
    ]
    controllers = [
        "kube-controller-manager",
        cluster.kubeconfig,
        "--secure-port=0",
        "--leader-elect=false",
        "--controllers=deployment,replicaset,job,serviceaccount",
    ]
    with ExitStack() as stack:
        servers = [stack.enter_context(background(server)) for server in (etcd, api_server)]
        wait_until("the API server is ready", lambda: cluster.kubectl("get", "--raw=/readyz"), *servers)
        stack.enter_context(background(controllers))
        cluster.kubectl("create", "priorityclass", "games", "--value=1000")
        yield cluster
