//! The usual `process_*` metrics, from Linux's `/proc`.

use std::fs;
use std::sync::Mutex;
use std::time::{SystemTime, UNIX_EPOCH};

use prometheus::{IntCounter, IntGauge, Registry};

use super::register;
use crate::sync::lock;

/// The unit of times in `/proc`, which Linux keeps the same whatever its own clock does.
const TICKS_PER_SECOND: u64 = 100;
/// The place of `utime` among the fields of `/proc/self/stat` that follow the program's name. `stime` comes next.
const USER_TIME_FIELD: usize = 11;

/// What the process uses.
pub struct ProcessMetrics {
    /// Locked, since two scrapes at once would both add the time since the last.
    cpu_seconds: Mutex<IntCounter>,
    resident_bytes: IntGauge,
    virtual_bytes: IntGauge,
    threads: IntGauge,
    open_files: IntGauge,
    max_files: IntGauge,
}

impl ProcessMetrics {
    /// Registers them, with the present as the start of the process.
    pub fn new(registry: &Registry) -> Self {
        let gauge = |name: &str, help: &str| register(registry, IntGauge::new(name, help));
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        gauge(
            "process_start_time_seconds",
            "When the process started, in Unix time.",
        )
        .set(now.unwrap_or_default().as_secs() as i64);
        let cpu_seconds = IntCounter::new("process_cpu_seconds_total", "User and system CPU time.");
        Self {
            cpu_seconds: register(registry, cpu_seconds).into(),
            resident_bytes: gauge("process_resident_memory_bytes", "Resident memory."),
            virtual_bytes: gauge("process_virtual_memory_bytes", "Virtual memory."),
            threads: gauge("process_threads", "Threads."),
            open_files: gauge("process_open_fds", "Open file descriptors."),
            max_files: gauge("process_max_fds", "The limit on open file descriptors."),
        }
    }

    /// Brings them up to date. One that cannot be read keeps its value.
    pub fn measure(&self) {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let number = |label: &str| -> Option<i64> {
            let value = status.lines().find_map(|line| line.strip_prefix(label))?;
            value.split_whitespace().next()?.parse().ok()
        };
        let bytes = |label| number(label).map(|kibibytes| kibibytes << 10);
        let open_files = fs::read_dir("/proc/self/fd").map(|files| files.count() as i64);
        let max_files = rlimit::Resource::NOFILE.get_soft().map(|most| most as i64);
        for (gauge, value) in [
            (&self.resident_bytes, bytes("VmRSS:")),
            (&self.virtual_bytes, bytes("VmSize:")),
            (&self.threads, number("Threads:")),
            (&self.open_files, open_files.ok()),
            (&self.max_files, max_files.ok()),
        ] {
            if let Some(value) = value {
                gauge.set(value);
            }
        }
        if let Some(seconds) = cpu_seconds() {
            let counter = lock(&self.cpu_seconds);
            counter.inc_by(seconds.saturating_sub(counter.get()));
        }
    }
}

fn cpu_seconds() -> Option<u64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let (_, after_name) = stat.rsplit_once(')')?;
    let times = after_name.split_whitespace().skip(USER_TIME_FIELD).take(2);
    let ticks: Option<u64> = times.map(|ticks| ticks.parse::<u64>().ok()).sum();
    Some(ticks? / TICKS_PER_SECOND)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_can_be_read() {
        let process = ProcessMetrics::new(&Registry::new());
        process.measure();
        assert!(process.resident_bytes.get() > 1 << 20);
        assert!(process.virtual_bytes.get() >= process.resident_bytes.get());
        assert!(process.threads.get() >= 1);
        assert!((3..=process.max_files.get()).contains(&process.open_files.get()));
        assert!(cpu_seconds().is_some());
    }
}
