//! Counts nodes, and asks the caller now and then whether to stop.

/// The node count of one search. Once it has stopped, the search unwinds and its result means nothing.
pub(crate) struct Meter<'a> {
    pub nodes: u64,
    pub stopped: bool,
    next_poll: u64,
    interval: u64,
    stop: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(interval: u64, stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self {
            nodes: 0,
            stopped: false,
            next_poll: interval,
            interval,
            stop,
        }
    }

    /// Counts a node, and says whether the search goes on.
    #[inline(always)]
    pub fn visit(&mut self) -> bool {
        self.nodes += 1;
        self.nodes < self.next_poll || self.poll()
    }

    #[cold]
    #[inline(never)]
    fn poll(&mut self) -> bool {
        self.stopped = self.stopped || (self.stop)(self.nodes);
        if !self.stopped {
            self.next_poll = self.nodes + self.interval;
        }
        !self.stopped
    }
}
