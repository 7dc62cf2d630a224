## Words that appear over a board

combo-count = { $count } 连击！
praise-nice = 漂亮！
praise-great = 太棒了！
praise-amazing = 行云流水！
praise-unstoppable = 势如破竹！
praise-legendary = 天下无双！
opening-count = 一下 { $count } 格

## A win

perfect-clear = 完美通关！
chapter-complete = “{ $chapter }”全章通关！
more-prizes = 还有 { $count } 个奖励
