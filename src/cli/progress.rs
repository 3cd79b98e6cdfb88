//! A bar on standard error, for a run that is long enough to wonder about.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
const WIDTH: usize = 24;
const CLEAR_LINE: &str = "\r\x1b[K";

pub(super) struct ProgressBar {
    started: Instant,
    last_drawn: Mutex<Option<Instant>>,
}

impl ProgressBar {
    pub fn start() -> Self {
        Self { started: Instant::now(), last_drawn: Mutex::new(None) }
    }

    pub fn show(&self, done: usize, total: usize) {
        let Ok(mut last_drawn) = self.last_drawn.try_lock() else { return };
        if self.started.elapsed() >= PATIENCE && last_drawn.is_none_or(|it| it.elapsed() >= REDRAW)
        {
            *last_drawn = Some(Instant::now());
            let _ = write!(io::stderr(), "{CLEAR_LINE}{}", bar(done, total));
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.last_drawn.get_mut().is_ok_and(|last_drawn| last_drawn.is_some()) {
            let _ = write!(io::stderr(), "{CLEAR_LINE}");
        }
    }
}

fn bar(done: usize, total: usize) -> String {
    let filled = "=".repeat(done.min(total) * WIDTH / total.max(1));
    format!("Checking [{filled:WIDTH$}] {done}/{total} modules")
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_bar_fills_in_proportion() {
        assert_eq!(super::bar(1, 4), "Checking [======                  ] 1/4 modules");
        assert_eq!(super::bar(0, 0), "Checking [                        ] 0/0 modules");
    }
}
