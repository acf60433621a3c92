//! `--max-steps`, for the commands that play.

use tanchishe::engine::{MAX_STEPS, Run};

#[derive(Clone, Copy, clap::Args)]
pub struct StepLimit {
    /// End a game after this many steps, with the outcome `limit`
    #[arg(long, value_name = "N", default_value_t = MAX_STEPS, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_STEPS)))]
    max_steps: u32,
}

impl StepLimit {
    pub fn apply(self, run: &mut Run) {
        if run.game().steps() >= self.max_steps {
            run.cut_off();
        }
    }
}
