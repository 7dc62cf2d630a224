use std::collections::HashSet;

use sanpan_grid::{Millis, Rng};
use sanpan_link::{Chapter, Difficulty, Lesson, Level, NamedMap, Shift, Spot, deal};

use crate::boards::assert_clears;

#[test]
fn sixty_levels_come_in_six_chapters() {
    let chapters: Vec<_> = Chapter::all().map(|chapter| chapter.levels.len()).collect();
    assert_eq!(chapters, [10; 6]);
    let numbers = [0, 1, 60, 61].map(|number| Level::find(number).map(|level| level.number));
    assert_eq!(numbers, [None, Some(1), Some(60), None]);
}

#[test]
fn every_level_deals_and_fits_its_limits() {
    for Level { number, setup, par, .. } in Level::all() {
        let (rules, pairs) = (setup.rules, setup.map.pair_count() as u64);
        assert!(setup.kinds <= 39 && (*number > 10 || pairs <= 35), "level {number}");
        assert!(*par < rules.limit.unwrap() + Millis::from_secs(pairs), "level {number}");
        for seed in 0..30 {
            let rng = &mut Rng::new(seed);
            let dealt = deal(&setup.map, setup.kinds, rules.shift, rules.difficulty, rng).unwrap();
            assert_clears(&dealt.board, rules.shift, &dealt.solution);
        }
    }
}

#[test]
fn whatever_is_new_in_a_level_is_its_lesson() {
    let mut taught = HashSet::from([Lesson::Shift(Shift::None)]);
    for Level { number, setup, lesson, .. } in Level::all() {
        let walls = setup.map.spots().values().contains(&Spot::Wall).then_some(Lesson::Walls);
        let needed = [Lesson::Links, Lesson::Shift(setup.rules.shift)].into_iter().chain(walls);
        let new: Vec<_> = needed.filter(|&lesson| taught.insert(lesson)).collect();
        assert_eq!(new, Vec::from_iter(*lesson), "level {number}");
    }
    assert_eq!(taught.len(), 2 + Shift::ALL.len());
}

#[test]
fn every_named_map_is_used_and_deals_under_every_rule() {
    let ids: HashSet<_> = NamedMap::all().iter().map(|named| named.id).collect();
    assert_eq!(ids.len(), NamedMap::all().len());
    assert_eq!(ids, Level::all().iter().map(|level| level.map_id).collect());
    for NamedMap { id, map } in NamedMap::all() {
        let tiles = map.spots().values().iter().filter(|&&spot| spot == Spot::Tile).count();
        assert!(map.size().rows <= 11 && map.size().cols <= 19 && tiles % 2 == 0, "{id}");
        for (shift, difficulty) in Shift::ALL.iter().flat_map(|&s| Difficulty::ALL.map(|d| (s, d)))
        {
            let dealt = deal(map, 12, shift, difficulty, &mut Rng::new(1)).unwrap();
            assert_clears(&dealt.board, shift, &dealt.solution);
        }
    }
}
