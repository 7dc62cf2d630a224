merge-tagline = 滑动合并，凑出 2048
merge-board-size = 棋盘大小
merge-only-twos = 只出 2
merge-only-twos-switch = 新方块只出 2
merge-summary = 合出 { $goal } 就赢！你的最高分：{ $best }。
merge-autoplayed = 教练代玩的分数不算最高分。
merge-summary-aided = 合出 { $goal } 就赢！你的最高分：{ $best }；用道具：{ $aided }。

## In a game

merge-newest = { $tile }，新出现
merge-goal = 合出 { $tile }，你赢啦！
merge-go-on = 继续挑战
merge-over = 滑不动啦
merge-largest = 最大方块
merge-moves = 步数
merge-auto = 自动
merge-speed = 速度
merge-advice = 教练打分：{ $moves }
merge-no-weights = 教练的数据没下载下来，这次打分只是估计。
direction-left = 左
direction-right = 右
direction-up = 上
direction-down = 下
assisted-2048 = 用了提示或撤销，这一局的分数记入“道具最高分”。

## How to play

merge-first-tip-touch = 滑动屏幕，相同的数字会合并。
merge-first-tip-keys = 按方向键滑动，相同的数字会合并。
help-2048-1-title = 上下左右滑一滑
help-2048-1 = 每滑一次，所有方块都滑到头，再冒出一个带小圆点的新方块。
help-2048-2-title = 相同数字碰一碰
help-2048-2 = 两个相同的方块撞在一起就合成一个，合出多少得多少分。每个方块一步只合一次。
help-2048-3-title = 合出 2048，再冲更高
help-2048-3 = 小窍门：把最大的方块守在角上。四个方向都滑不动，这一局就结束了。
help-2048-controls =
    拖动或滑动，也可以用方向键、WASD 或 HJKL。
    U 撤销，Y 重做。
    空格给每个方向打分（满分 100）。1 让教练自动玩，2 调节每秒步数；你一滑就能接手。
    Esc 暂停，F2 开新局，0 清除最高分。
