use sanpan_grid::{Cell, Millis, Rng, Size};
use sanpan_link::{Difficulty, Map, NamedMap, Shift};
use sanpan_mines::{Move, Start};
use sanpan_play::mines::Lay;
use sanpan_play::{
    BoardFile, CodeError, Game, GameId, Job, Plan, Puzzle, Session, Shareable, link, mines,
};

const SEED: u64 = 0xDEAD_BEEF;

fn session<G: Game>(mode: G::Mode) -> Session<G> {
    let game = G::deal(&mode, SEED).unwrap();
    Session::new(1, mode, SEED, game, Millis::ZERO)
}

pub(crate) fn start<G: Game>(plan: &Plan<G>) -> Session<G> {
    let game = plan.given_game().cloned().unwrap_or_else(|| plan.deal().run().unwrap());
    plan.session(game, 2, None, Millis::ZERO)
}

/// What a player of the puzzle is dealt, as text.
pub(crate) fn dealt(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Link(plan) => start(plan).game().board().to_string(),
        Puzzle::Merge(plan) => {
            let mut game = start(plan).game().clone();
            for way in sanpan_grid::Direction::ALL.repeat(5) {
                _ = game.plan(way).map(|slide| game.apply(&slide, Millis::ZERO));
            }
            game.board().to_string()
        }
        Puzzle::Mines(plan) => {
            let session = start(plan);
            let (setup, seed) = (session.game().setup(), session.seed());
            let laid = session.first_cell().map(|first| Lay { setup, first, seed }.run().unwrap());
            laid.as_ref().or(session.game().field()).unwrap().to_string()
        }
    }
}

pub(crate) fn fingerprint(texts: impl IntoIterator<Item = String>) -> u64 {
    let bytes = texts.into_iter().flat_map(String::into_bytes);
    bytes.fold(0, |sum, byte| Rng::new(sum ^ u64::from(byte)).next_u64())
}

fn link_code(mode: link::Mode) -> Puzzle {
    Shareable::share(&mut session::<sanpan_link::Game>(mode))
}

fn custom(map: Map, shift: Shift) -> link::Mode {
    let rules = sanpan_link::Rules::new(shift, Difficulty::Hard, Some(Millis::from_secs(99)));
    link::Mode::Custom(sanpan_link::Setup { map, kinds: 2, rules })
}

fn one_of_each() -> Vec<Puzzle> {
    let file = |game, text| BoardFile::read(text, game).unwrap().puzzle(Shift::Up, SEED).unwrap();
    let expert = mines::Mode::Free(sanpan_mines::Preset::Expert.setup(Start::NoGuess));
    vec![
        link_code(link::Mode::Preset(sanpan_link::Preset::Pets, Difficulty::Normal)),
        link_code(link::Mode::Level(12)),
        link_code(custom(Map::rectangle(Size::new(5, 6)).unwrap(), Shift::Inward)),
        link_code(custom(NamedMap::all()[3].map.clone(), Shift::Left)),
        file(GameId::Link, "oo#\n.oo"),
        file(GameId::Link, "255 . 255\n# 1 1"),
        Shareable::share(&mut session::<sanpan_mines::Game>(expert)),
        file(GameId::Mines, "*..\n..*"),
        Shareable::share(&mut session::<sanpan_merge::Game>(sanpan_merge::Rules::default())),
        file(GameId::Merge, "2 0 0\n0 1099511627776 0\n0 0 4"),
    ]
}

/// If this fails, codes that players hold would change their meaning: raise the dealer's version.
#[test]
fn the_codes_and_deals_of_dealer_1_are_pinned() {
    let codes: Vec<_> = one_of_each().iter().map(Puzzle::to_string).collect();
    assert_eq!(
        codes,
        [
            "0400-20FF-ZPVF-A3C7-D0",
            "040G-SVZX-PVTG-TK4Q",
            "0410-0186-0860-40DR-GM30-2080-000E-ZZDP-YM6R-88G",
            "0410-20R2-0C10-3E45-0R0G-2000-03QZ-VDQN-1NTN-J",
            "0410-40G3-0812-A181-080G-00R2-0400-3VZX-PVTG-TQMW",
            "041G-40R9-0W00-200C-4100-00G1-001G-4080-07QZ-VDQN-1PN1-J",
            "0421-07K3-0840-ZVZX-PVTG-T7BN",
            "042G-40R1-04GG-07MB",
            "0430-807F-ZPVF-A39V-MG",
            "043G-60R6-0W0G-0018-0000-407F-ZPVF-A39X-JC"
        ]
    );

    let mut puzzles = one_of_each();
    puzzles.extend((1..=60).map(|number| link_code(link::Mode::Level(number))));
    puzzles.extend(
        NamedMap::all().iter().map(|named| link_code(custom(named.map.clone(), Shift::None))),
    );
    for difficulty in Difficulty::ALL {
        let preset = |preset| link_code(link::Mode::Preset(preset, difficulty));
        puzzles.extend(sanpan_link::Preset::ALL.map(preset));
    }
    for start in Start::ALL {
        let mode = mines::Mode::Free(sanpan_mines::Preset::Intermediate.setup(start));
        puzzles.push(Shareable::share(&mut session::<sanpan_mines::Game>(mode)));
    }
    assert_eq!(
        fingerprint(puzzles.iter().flat_map(|puzzle| [puzzle.to_string(), dealt(puzzle)])),
        18_074_350_363_195_746_269
    );
}

/// A sample is a code or a link, and then its deal: for 2048, after five slides each way.
#[test]
fn each_sample_code_gives_the_deal_that_is_kept_with_it() {
    let samples: Vec<_> = std::fs::read_dir("tests/samples/codes").unwrap().collect();
    assert_eq!(samples.len(), 15);
    for path in samples.into_iter().map(|entry| entry.unwrap().path()) {
        let text = std::fs::read_to_string(&path).unwrap();
        let (code, deal) = text.trim_end().split_once('\n').unwrap();
        assert_eq!(dealt(&code.parse().unwrap()), deal, "{}", path.display());
    }
}

#[test]
fn a_code_is_read_however_it_is_typed_or_pasted() {
    for puzzle in one_of_each() {
        let code = puzzle.to_string();
        let wide = |sign| char::from_u32(u32::from(sign) + 0xFEE0).unwrap();
        for typed in [
            code.clone(),
            format!(" {} \n", code.to_lowercase().replace('-', "  ")),
            code.replace('-', "").replace('0', "o").replace('1', "l"),
            code.chars().map(wide).collect(),
            format!("来玩这局：{}，加油", puzzle.link("https://example.org/games/")),
            format!("Sanpan daily · Minesweeper · 2027-01-01\n✅ Won\n{code}"),
        ] {
            assert_eq!(typed.parse().as_ref(), Ok(&puzzle), "{typed}");
        }
        assert_eq!(puzzle.link("http://host:7333"), format!("http://host:7333/#code={code}"));
    }
}

#[test]
fn every_single_slip_is_caught() {
    for puzzle in one_of_each() {
        let code: Vec<_> = puzzle.to_string().replace('-', "").chars().collect();
        for place in 0..code.len() {
            let others = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars();
            let mut slips: Vec<_> =
                others.map(|sign| [&code[..place], &[sign], &code[place + 1..]].concat()).collect();
            slips.push([&code[..place], &code[place + 1..]].concat());
            slips.push([&code[..=place], &code[place..]].concat());
            slips.push(code.clone());
            slips.last_mut().unwrap().swap(place, place.saturating_sub(1));
            for slip in slips.into_iter().filter(|slip| *slip != code) {
                assert_eq!(String::from_iter(&slip).parse::<Puzzle>(), Err(CodeError::Mistyped));
            }
        }
    }
}

fn sealed(mut bytes: Vec<u8>) -> Result<Puzzle, CodeError> {
    bytes.extend(crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740).checksum(&bytes).to_be_bytes());
    let mut base = data_encoding::Specification::new();
    base.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    base.encoding().unwrap().encode(&bytes).parse()
}

#[test]
fn an_intact_code_is_still_checked() {
    assert_eq!(sealed(vec![3, 6, 4, 0, 7]), Err(CodeError::OtherDealer(3)));
    assert_eq!(sealed(vec![1, 6, 4, 0, 7]).unwrap().game(), GameId::Merge);
    let (side_11, level_99, first_off_board) =
        (vec![1, 6, 11, 0, 7], vec![1, 1, 99, 7], vec![1, 4, 9, 9, 10, 0, 9, 0, 7]);
    for bytes in [side_11, level_99, first_off_board] {
        assert_eq!(sealed(bytes), Err(CodeError::Unplayable));
    }
    let (mut rng, mut playable) = (Rng::new(1), 0);
    for _ in 0..20_000 {
        let mut bytes = vec![1];
        bytes.extend((0..3 + rng.below(12)).map(|_| rng.below(8) as u8));
        if let Ok(puzzle) = sealed(bytes) {
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
            playable += 1;
        }
    }
    assert!(playable > 20);
}

#[test]
fn a_shared_level_is_the_same_deal_but_earns_no_star_and_no_time() {
    let mut original = session::<sanpan_link::Game>(link::Mode::Level(30));
    let Ok(Puzzle::Link(plan)) = Shareable::share(&mut original).to_string().parse() else {
        panic!()
    };
    let shared = start(&plan);
    assert_eq!(shared.game(), original.game());
    assert!(shared.result(0).assisted && shared.result(0).mode.level_number().is_none());
}

#[test]
fn a_minesweeper_code_names_the_first_click_or_settles_it() {
    let mode = mines::Mode::Level(sanpan_mines::Level::FIRST);
    let (mut begun, first) = (session::<sanpan_mines::Game>(mode), Cell::new(2, 7));
    let field = Lay { setup: mode.setup(), first, seed: SEED }.run().unwrap();
    begun.play(Move::Begin { field: field.clone(), first }, Millis::ZERO).unwrap();
    assert_eq!(dealt(&Shareable::share(&mut begun)), field.to_string());

    let mut untouched = session::<sanpan_mines::Game>(mode);
    let puzzle = Shareable::share(&mut untouched);
    let mut resumed = Session::<sanpan_mines::Game>::from_save(&untouched.to_save()).unwrap();
    assert_eq!((resumed.first_cell(), resumed.result(0).paused), (Some(Cell::new(5, 5)), true));
    assert_eq!(Shareable::share(&mut resumed), puzzle);
}

#[test]
fn a_board_from_a_file_is_shared_whole_even_after_a_restart() {
    let puzzle = one_of_each().swap_remove(5);
    let Puzzle::Link(plan) = &puzzle else { panic!() };
    assert_eq!(Shareable::share(&mut start(plan).restarted(3, Millis::ZERO)), puzzle);
}
