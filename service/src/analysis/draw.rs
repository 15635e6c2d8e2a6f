//! Pictures, with the hint and the scores that they show.

use super::{
    Analysis, AnalysisError, Caller, HintQuestion, PictureAnswer, PictureQuestion, Scope, Show, SolveQuestion,
};
use crate::metrics::Route;
use crate::picture::{Format, Scene};

impl Analysis {
    /// Draws the board.
    pub async fn draw(&self, question: PictureQuestion, caller: &Caller) -> Result<PictureAnswer, AnalysisError> {
        let PictureQuestion { game, show, format, time_limit } = question;
        let (position, budget) = (*game.position(), self.budget(caller, time_limit));
        let show = if position.is_over() { Show::default() } else { show };
        let (last_move, threats) = (game.history().last().copied(), show.threats);
        let mut scene = Scene { position, last_move, threats, hint: None, scores: Vec::new() };

        let mut complete = true;
        if show.scores {
            let question = SolveQuestion { game, scope: Scope::Moves, weak: false, time_limit };
            let answer = self.solve_within(question, &budget).await?;
            scene.hint = answer.ranked_moves.first().map(|&(cell, _)| cell).filter(|_| show.hint);
            scene.scores = answer.ranked_moves.iter().map(|(cell, evaluation)| (*cell, evaluation.bounds)).collect();
            complete = answer.complete;
        } else if show.hint {
            let answer = self.hint_within(HintQuestion { game, time_limit }, &budget).await?;
            (scene.hint, complete) = (Some(answer.hint.cell), answer.complete);
        }
        self.count(Route::Picture, complete);

        let bytes = match format {
            Format::Svg => scene.render(format),
            Format::Png => self.0.heavy.run(move |()| scene.render(format)).await?,
        };
        Ok(PictureAnswer { bytes, complete })
    }
}
