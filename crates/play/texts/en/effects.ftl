## Words that appear over a board

combo-count = Combo ×{ $count }
praise-nice = Nice!
praise-great = Great!
praise-amazing = Amazing!
praise-unstoppable = Unstoppable!
praise-legendary = Legendary!
opening-count = { $count } cells

## A win

perfect-clear = Perfect clear!
chapter-complete = Chapter complete: { $chapter }
more-prizes = { $count } more rewards
