//! The set-up form of 2048.

use sanpan_grid::Size;
use sanpan_merge::{Rules, Tile};
use sanpan_play::{Language, Standing, figures, t};

use super::field::{Field, Section};

pub(super) struct MergeDraft {
    side: u16,
    only_twos: bool,
    is_trial: bool,
    /// The tile that a time trial races to.
    goal: Tile,
}

impl MergeDraft {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            side: rules.side(),
            only_twos: rules.only_twos(),
            is_trial: rules.trial().is_some(),
            goal: rules.goal(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        Rules::new(self.side, self.only_twos)
            .unwrap_or_default()
            .with_trial(self.is_trial.then_some(self.goal))
    }

    pub(super) fn sections(&mut self, standing: Standing, language: Language) -> Vec<Section<'_>> {
        let rules = self.rules();
        self.goal = rules.goal();
        let goal = rules.goal().to_string();
        let [best, aided] = [false, true].map(|it| figures::grouped(standing.best(it)));
        let summary = if self.is_trial {
            let best =
                standing.best_time.map_or_else(|| figures::NONE.to_owned(), figures::exact_seconds);
            t!(language, "merge-trial-summary", goal = goal, best = best)
        } else if standing.best(true) > 0 {
            t!(language, "merge-summary-aided", goal = goal, best = best, aided = aided)
        } else {
            t!(language, "merge-summary", goal = goal, best = best)
        };
        let sides = Rules::MIN_SIDE..=Rules::MAX_SIDE;
        let name = |side| figures::size(Size::new(side, side));
        let mut fields = vec![
            Field::choice(t!(language, "merge-board-size"), &mut self.side, sides, name),
            Field::switch(t!(language, "merge-only-twos-switch"), &mut self.only_twos),
            Field::switch(t!(language, "merge-trial"), &mut self.is_trial),
        ];
        if rules.trial().is_some() {
            let label = t!(language, "merge-trial-goal");
            fields.push(Field::choice(label, &mut self.goal, rules.trial_goals(), |tile| {
                tile.to_string()
            }));
        }
        fields.push(Field::note(summary));
        vec![Section::untitled(fields)]
    }
}
