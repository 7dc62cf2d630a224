## Rewards

rewards = Rewards
rewards-stars = Rewards: { $count } stars
rewards-for-stars = Stars open these
rewards-all-games = All games
rewards-about = Levels and side trails give stars. All your earlier games count.
reward-earned = New: { $title }
reward-next = Next: { $title }
prize-scene = The { $name } scene
prize-pictures = The { $name } pictures
prize-open = Choose it in Settings
prize-stars = { $count ->
        [one] 1 more star
       *[other] { $count } more stars
    }
prize-locked = { $name } · { $count } stars
trail-open = It is open on the map
trail-stars = { $count ->
        [one] 1 more star in this chapter
       *[other] { $count } more stars in this chapter
    }
backdrop = Scene
backdrop-plain = Plain
avatar = Your avatar

## Achievements

award-first-step = First step
award-first-step-how = Clear a level of Lianliankan
award-wayfarer = Wayfarer
award-wayfarer-how = Clear 20 levels of Lianliankan
award-above-the-clouds = Above the clouds
award-above-the-clouds-how = Clear all 60 levels of Lianliankan
award-stargazer = Stargazer
award-stargazer-how = Earn three stars in 15 levels of Lianliankan
award-flawless = Flawless
award-flawless-how = Earn three stars in all 60 levels of Lianliankan
award-off-the-path = Off the path
award-off-the-path-how = Clear a side trail
award-explorer = Explorer
award-explorer-how = Clear 12 side trails
award-every-trail = No stone unturned
award-every-trail-how = Clear all 36 side trails
award-on-fire = On fire
award-on-fire-how = Score 6,000 in a level or preset of Lianliankan
award-mahjong-master = Tea-house regular
award-mahjong-master-how = Clear Shisen-Sho without aids or undo
award-pet-whisperer = Pet whisperer
award-pet-whisperer-how = Clear Pets on hard without aids
award-long-haul = Long haul
award-long-haul-how = Score 25,000 in a classic run
award-end-of-the-line = End of the line
award-end-of-the-line-how = Win a classic run
award-all-clear = All clear
award-all-clear-how = Win a game of Minesweeper
award-sapper = Sapper
award-sapper-how = Win 50 games of Minesweeper
award-logician = Logician
award-logician-how = Clear 15 levels of Minesweeper
award-no-guessing = Never a guess
award-no-guessing-how = Clear all 40 levels of Minesweeper
award-quick-sweep = Quick sweep
award-quick-sweep-how = Set a Beginner time under 25 s
award-lightning = Lightning
award-lightning-how = Set an Intermediate time under 100 s
award-expert = Ninety-nine
award-expert-how = Win Expert without aids
award-sub-200 = Under two hundred
award-sub-200-how = Set an Expert time under 200 s
award-warming-up = Warming up
award-warming-up-how = Score 3,000 in 2048 on 4 × 4
award-the-tile = The tile itself
award-the-tile-how = Make 2048 on 4 × 4
award-no-way-back = No way back
award-no-way-back-how = Make 2048 on 4 × 4 without undo or hints
award-summit = Higher still
award-summit-how = Score 60,000 in 2048 on 4 × 4
award-tight-corner = Tight corner
award-tight-corner-how = Reach the goal of 2048 on 3 × 3
award-three-boards = Three boards
award-three-boards-how = Win at each of the three games
award-daily = A puzzle a day
award-daily-how = Solve a daily puzzle
award-week = A full week
award-week-how = Solve one game's daily puzzle 7 days in a row
award-devoted = Devoted
award-devoted-how = Solve 50 daily puzzles
