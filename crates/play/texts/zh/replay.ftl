## Files that cannot be played

replay-not-one = 这不是三盘的回放文件。
replay-too-large = 文件太大：回放最多 { $mebibytes } MiB、100,000 步。
replay-truncated = 回放文件不完整，请重新复制或下载。
replay-altered = 回放文件被改过，放不了。
replay-newer = 这段回放来自更新版本的三盘，请先升级游戏。
replay-damaged = 回放文件第 { $line } 行不合规则。
replay-gone = 这一局的回放已经没有了。
replay-unreadable = 读不了回放：{ $cause }

## The player

key-left = 左
key-right = 右
replay-watch = 看回放
replay-title = 回放
replay-review = 复盘
replay-play = 播放
replay-previous = 上一步
replay-next = 下一步
replay-speed = { $times } 倍速
replay-timeline = 进度条：第 { $count } 步，共 { $all } 步
replay-save = 把回放存为文件（{ $key }）
replay-signed-cell = { $sign ->
    [ticked] { $what }，已打勾
    [crossed] { $what }，已打叉
   *[ringed] { $what }，已圈出
    }
replay-play-on = 接着玩
replay-play-on-question = 从这里接着玩？
replay-play-on-yes = 从这里接着玩
replay-play-on-detail = 没玩完的那局给你留着，暂停后点“上一局”就能找回。
replay-played-on = 从回放接着玩，算作用了道具。
replay-next-moment = 关键步
replay-move = 第 { $number } 步
replay-reviewing = 正在复盘：{ $percent }%

## A review's summary

review-unjudged = 有 { $count } 步太复杂，复盘算不清。
review-link-clean = 漂亮，一步都没走进死局！
review-link-solvable = 直到最后，这盘牌都还能消完。
review-link-unknown = 算不清这盘牌是不是一直有解。
review-link-lost = 有 { $count } 步走成了死局。
review-link-pace = 你找一对大约用 { $seconds } 秒。
review-mines-no-luck = 全凭实力！每一下都能推出是安全的。
review-mines-avoidable = 最后这颗雷本来躲得开。
review-mines-unlucky = 运气不好：最后只能猜，踩雷概率 { $risk }%。
review-mines-luck = 猜对了 { $count } 次，其中 { $needless } 次本不必猜。全都猜对的概率是 { $chance }%。
review-merge-agreed = { $count } 步里有 { $share }% 和教练想的一样。
review-merge-clean = 没有明显的失误。
review-battle-hits = 道具命中对手 { $dealt } 次，被命中 { $taken } 次。

## A review's moments

moment-losing-pair = 走成死局
moment-lost-from-start = 开局就无解
moment-long-search = 找了很久
moment-known-mine = 点了明雷
moment-needless-guess = 本不必猜
moment-forced-guess = 只能猜
moment-costly-slide = 失误
moment-hit-taken = 中了{ $item }
moment-hit-dealt = 你的{ $item }
moment-unknown = 算不清

finding-losing-pair = 消掉打叉的这一对就成了死局；先消打勾的那一对就还有解。
finding-losing-bomb = 炸弹炸掉打叉的这一对，就成了死局；先消打勾的那一对就还有解。
finding-lost-by-now = 消完这一对已经是死局了。是不是更早就没救了，算不清。
finding-lost-from-start = 这盘牌从一开始就消不完。
finding-maybe-lost = 算不清这盘牌能不能消完。
finding-long-search = 找了 { $seconds } 秒。当时有 { $open } 对可消，打勾的一对最显眼。
finding-known-mine = 从数字可以推出：打叉的格子是雷，打勾的格子安全。
finding-known-mine-forced = 当时没有确定安全的格子，但从数字可以推出打叉的格子是雷。
finding-needless-guess = { $ending ->
    [fatal] 打叉的格子有 { $risk }% 的概率是雷，结果踩中了。打勾的格子可以推出是安全的。
   *[survived] 打叉的格子有 { $risk }% 的概率是雷，侥幸没踩中。打勾的格子可以推出是安全的。
    }
finding-forced-guess = { $ending ->
    [fatal] 当时没有确定安全的格子。圈出的格子有 { $risk }% 的概率是雷，可惜踩中了。
   *[survived] 当时没有确定安全的格子。圈出的格子有 { $risk }% 的概率是雷，猜对了。
    }
finding-poor-guess = 当时只能猜，但打叉的格子有 { $risk }% 的概率是雷，打勾的只有 { $least }%。
finding-too-tangled = 局面太复杂，算不清这一下是不是猜的。
finding-hit-dealt = { $news }，{ $item ->
    [freeze] 对方被冻住了 5 秒。
    [obstacle] 对方的棋盘上多了几对牌。
    [sunglasses] 对方的棋盘黑了 5 秒。
   *[mirror] 对方的棋盘左右翻转了。
    }
finding-hit-taken = { $news }，{ $item ->
    [freeze] 你被冻住了 5 秒。
    [obstacle] 你的棋盘上多了几对牌。
    [sunglasses] 你的棋盘黑了 5 秒。
   *[mirror] 你的棋盘左右翻转了。
    }
finding-costly-slide = 你往{ $played }滑，教练会往{ $better }滑。这一步只值最佳走法的 { $rating }%。
review-link-goal = 目标达成。
