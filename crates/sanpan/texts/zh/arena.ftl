arena-random = 随机玩家
arena-built-in = 内置玩家

## The table

arena-title = { $game }，每位选手 { $games } 局，种子 { $seed }。
arena-tiles-removed = 消除比例
arena-won = 胜率
arena-score = 平均得分
arena-interval = 95% 置信区间
arena-range = { $low } 至 { $high }
arena-forfeits = 判负
arena-time = 每步毫秒
arena-player = 选手
arena-real = 差距显著：{ $ahead } 比 { $behind } 高 { $lead }。
arena-luck = 可能是运气：{ $ahead } 比 { $behind } 高 { $lead }。
arena-level = 持平：{ $ahead } 与 { $behind }。
arena-replays = 回放已保存到 { $folder }。观看方法：sanpan open 文件名

## A board that cannot be dealt

arena-bad-side = --side 必须在 { $least } 到 { $most } 之间。
arena-bad-size = --rows 和 --cols 必须在 1 到 { $most } 之间。
arena-too-many-mines = 这个大小和开局方式最多只能放 { $most } 颗雷。
arena-too-dense = 雷太多，无法生成无猜的棋盘。试试 --mines { $offer }。

## A bot that fails

arena-bad-command = --bot 后面要有一条命令，且引号必须成对：{ $command }
arena-no-start = 无法启动 { $program }。{ $cause }
arena-forfeit = { $bot } 在第 { $game } 局第 { $turn } 步被判负。{ $cause }
arena-request = 请求：{ $text }
arena-answer = 回答：{ $text }
arena-no-answer = 回答：（无）
arena-last-errors = 它的标准错误输出的最后几行：
arena-more-forfeits = { $bot } 之后的判负只计数，不再显示。
arena-exited = 程序已退出，状态码为 { $status }。
arena-signalled = 程序被信号 { $signal } 终止。
arena-closed = 程序关闭了标准输出。
arena-late = { $millis } 毫秒内没有收到完整的一行。每个回答都要以换行结尾，并刷新（flush）输出。
arena-too-long = 回答超过了 1 MiB。
arena-extra-lines = 程序输出了不止一行。回答以外的内容请写到标准错误输出。
arena-unreadable = 回答必须是一行 JSON，例如 { $example }。
arena-blocked = 这个方向上没有方块能移动。
arena-no-link = 这两格连不起来。
arena-no-cells = 回答里没有任何格子。
arena-not-covered = [{ $row }, { $column }] 不是棋盘上未翻开的格子。
