merge-tagline = 滑动合并，凑出 2048
merge-board-size = 棋盘大小
merge-only-twos = 只出 2
merge-only-twos-switch = 新方块总是 2
merge-summary = 合成 { $goal } 即获胜。此模式的最高分：{ $best }。
merge-autoplayed = 自动玩的分数不计入最高分。
merge-summary-aided = 合成 { $goal } 即获胜。此模式的最高分：{ $best }；有辅助：{ $aided }。

## In a game

merge-newest = { $tile }，新出现
merge-goal = 合成了 { $tile }，你赢了！
merge-go-on = 继续玩
merge-over = 游戏结束
merge-largest = 最大方块
merge-moves = 步数
merge-auto = 自动
merge-speed = 速度
merge-advice = 各方向评分：{ $moves }
merge-no-weights = 教练的数据没能下载，评分只是粗略估计。
direction-left = 左
direction-right = 右
direction-up = 上
direction-down = 下
assisted-2048 = 本局将计入单独的“辅助最高分”。

## How to play

help-2048-1-title = 滑动所有方块
help-2048-1 = 每一步都把所有方块推到尽头，随后出现一个带小圆点的新方块。
help-2048-2-title = 相同的方块会合并
help-2048-2 = 两个相同的方块相遇就合并成它们的和，并计入得分。每个方块每步只合并一次。
help-2048-3-title = 凑出 2048，还能继续
help-2048-3 = 把最大的方块留在角上。哪个方向都推不动时，游戏结束。
help-2048-controls =
    拖动或滑动，也可以用方向键、WASD 或 HJKL。
    U 撤销，Y 重做。
    空格给每个方向打分（满分 100）。1 让教练自动玩，2 调节每秒步数；你随时滑动即可接手。
    Esc 暂停，F2 开新局，0 清除最高分。
