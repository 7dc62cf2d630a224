battle = 对战
battle-tagline = 2 到 6 人，对战竞速都能玩
battle-bots = 人机对战
battle-bots-resume = 回到刚才的对战
battle-join-code = 输入房号加入
battle-create = 创建房间
battle-create-public = 创建公开房间
battle-quick = 快速匹配
battle-rooms = 公开房间
battle-no-rooms = 现在还没有公开房间。自己开一个，或者试试快速匹配吧！
battle-history = 我的战绩
battle-nickname = 昵称
battle-default-name = { $animal }{ $number }
battle-code-or-link = 房号或链接
battle-join = 加入
battle-watch = 观战
battle-server = 服务器
battle-no-server = 光有房号还不够，请粘贴完整链接，或填上房主屏幕上的地址。
battle-no-identity = 系统给不出安全随机数，没法联机。
battle-return = 回到房间 { $code }
battle-listing = { $seated } / { $seats } 人
battle-in-progress = 激战中

## Room options

battle-options = 房间设置
battle-mode = 模式
mode-free-for-all = 个人混战
mode-two-teams = 两队对抗
mode-three-teams = 三队对抗
mode-coop = 合作闯关
mode-free-for-all-about = 一人一盘，谁先消光谁赢。
mode-two-teams-about = 一人一盘，有一人先消光，全队就赢。人不够，电脑来凑。
mode-three-teams-about = 每队一到两人，有一人先消光，全队就赢。
mode-coop-about = 同一盘牌，共用道具和时间，要赢一起赢。
battle-random-map = 随机地图
battle-items = 道具
battle-items-on = 道具赛
battle-items-off = 无道具
battle-public = 公开房间，让大家都能看到
battle-patience = 多久不消就出局
battle-seconds = { $seconds } 秒

## The lobby

battle-room = 房间 { $code }
battle-public-room = 公开房间 { $code }
battle-private-room = 私密房间 { $code }
battle-host = 房主
battle-ready = 准备
battle-is-ready = 已准备
battle-not-ready = 未准备
battle-watches = 观战
battle-cancel-ready = 取消准备
battle-sit = 入座
battle-stand = 只观战
battle-add-bot = 添加电脑
battle-remove = 请 { $name } 离开
battle-remove-short = 移出
battle-remove-question = 要移出 { $name } 吗？
battle-remove-detail = 移出后，对方就不能再进这个房间了。
battle-to-watchers = 改为观战
battle-awaited = 就等 { $names } 了
battle-awaited-for-two = 还在等 { $names }，两个人才能开局
battle-awaited-offline = { $name }（掉线）
battle-between-names = 、
battle-leave = 离开
battle-starts-in = { $seconds } 秒后开战
battle-bot = 电脑
team-0 = 红队
team-1 = 蓝队
team-2 = 金队
emote-hello = 大家好！
emote-nice = 漂亮！
emote-laugh = 哈哈！
emote-oh-no = 糟了！
emote-hurry = 快点快点！
emote-good-game = 玩得真好！

## In a match

item-shuffle = 洗牌
item-bomb = 炸弹
item-freeze = 冰冻
item-obstacle = 障碍
item-sunglasses = 墨镜
item-mirror = 镜子
item-shuffle-about = 把自己的牌重新洗一遍。
item-bomb-about = 炸掉自己的一对牌。
item-freeze-about = 冻住对手 5 秒。
item-obstacle-about = 给对手添堵，最多加六对牌。
item-sunglasses-about = 让对手眼前一黑，持续 5 秒。
item-mirror-about = 把对手的棋盘左右翻转。
battle-rank = 名次
battle-clock = 出局倒计时
battle-target = 目标
battle-pairs = { $count } 对
battle-go = 开始！
battle-out = 出局
battle-gone = 已离开
battle-away = 掉线
battle-immune = 免疫
battle-frozen = 冰冻中
battle-watching = 正在观看 { $name }
battle-leave-question = 要离开这一局吗？
battle-leave-detail = 现在走就算出局了。
news-joined = { $name } 来了
news-left = { $name } 离开了
news-removed = { $name } 被请出了房间
news-dropped = { $name } 掉线了
news-back = { $name } 回来了
news-host = { $name } 当上了房主
news-you-host = 现在你是房主了
news-emote = { $name }：{ $words }
news-gained = 获得道具：{ $item }
news-partner-gained = { $name } 获得道具：{ $item }
news-partner-shuffled = { $name } 洗了牌
news-partner-bombed = { $name } 用了炸弹
news-unseated = 你已换到观战席
news-countdown-stopped = 倒计时停了，等房主开始吧。
news-attack = { $from } 对 { $to } 用了{ $item }
news-attack-by-you = 你的{ $item }命中了 { $to }！
news-attack-on-you = 你中了 { $from } 的{ $item }！
news-out = { $name } 出局了
news-you-out = 太久没消，你出局了

## The ranking

verdict-won = 你赢啦！
verdict-team-won = 你们队赢啦！
verdict-cleared = 合力过关！
verdict-abandoned = 中途结束
verdict-draw = 不分胜负
verdict-winner = { $name } 获胜！
battle-rematch = 再来一局
battle-to-lobby = 返回房间
battle-standing = 消了 { $pairs } 对 · 还剩 { $left } 对 · 最高连击 { $combo }

## The connection

connection-connecting = 正在连接…
connection-online = 已连接
connection-reconnecting = 正在重连…座位给你留着。
connection-unreachable = 服务器没有回应，还在努力连接…
failure-nobody-there = 这个地址连不上。看看地址和端口对不对、服务器开了没有。
failure-unknown-name = 找不到这个域名，看看拼写和网络吧。
failure-not-secure = 无法建立安全连接。请检查服务器的证书，或改用 http://。
failure-not-sanpan = 这个地址有回应，但它不是三盘服务器。
failure-unknown = 看看地址和网络对不对、服务器开了没有。
address-bad-scheme = 地址要以 http:// 或 https:// 开头。
address-bad-host = 这不像房号、链接或服务器地址。
address-bad-port = 端口要在 1 到 65535 之间。
address-bad-code = 链接里的房号不对，应该是六位字母或数字。

## Refusals, by their codes

refusal-not-playing = 你没有参加这一局。
refusal-not-started = 别急，等倒计时结束。
refusal-frozen = 你被冻住了！
refusal-tile-gone = 慢了一步，这张牌已经消掉了。
refusal-other-kind = 图案不一样。
refusal-no-path = 连不上，最多只能拐两个弯。
refusal-too-fast = 手速太快，慢一点。
refusal-no-item = 还没有这个道具，消一对带它图标的牌就能拿到。
refusal-bad-target = 只能攻击还在场上的对手。
refusal-target-immune = 对方暂时免疫，道具给你留着。
refusal-target-away = 对方掉线了，道具给你留着。
refusal-no-effect = 现在用没效果，道具给你留着。
refusal-not-host = 这得房主来。
refusal-match-running = 等这一局打完吧。
refusal-not-ready = 还有人没准备好。
refusal-too-few-players = 一个人开不了局，叫上朋友或者加个电脑吧！
refusal-seats-full = 座位坐满了。
refusal-team-full = 这一队满员了。
refusal-no-such-team = 没有这支队伍。
refusal-no-such-member = 这位玩家不在房间里。
refusal-no-deal = 这样设置发不了牌，换张地图试试。
refusal-bad-nickname = 昵称要有 1 到 16 个看得见的字。
refusal-bad-code = 房号是六位字母或数字。
refusal-no-such-room = 这台服务器上没有这个房间。
refusal-room-full = 房间满了。
refusal-removed = 你被房主请出了房间。
refusal-idle = 离开太久或太久没开局，你已退出房间。
refusal-replaced = 你从另一个窗口进了这个房间。
refusal-not-in-room = 你还没进房间。
refusal-too-many-guesses = 房号输错太多次了，过一分钟再试吧。
refusal-too-many-rooms = 你所在的网络开的房间太多了。
refusal-offline = 还没连上服务器。
refusal-server-full = 服务器挤满了，等会儿再来吧。
refusal-too-many-connections = 你所在的网络连接数太多了。
refusal-storage-failed = 服务器暂时存不了档，对局先暂停一下。
refusal-server-stopping = 服务器正在关闭，等它回来就接着打。
refusal-wrong-version = 游戏和服务器版本不一样，请更新旧的那个。
refusal-malformed = 服务器没读懂这条消息。
refusal-too-large = 消息太大，服务器收不下。
refusal-out-of-order = 消息的顺序乱了。
refusal-flooding = 消息发得太快了。

## The window's pages

battle-find = 找人对战
battle-join-how = 输入朋友屏幕上的六位房号，或者粘贴朋友发来的链接。
battle-server-address = 服务器地址
battle-other-server = 换一个服务器
battle-use-server = 连接
battle-server-none = 还没选服务器，快速匹配会让电脑陪你玩。想和真人对战，就填一个服务器地址。
battle-host-here = 在本机开房间
battle-stop-hosting = 关闭本机服务器
battle-stop-hosting-question = 关闭本机服务器？
battle-stop-hosting-detail = 正在这里玩的人都会掉线。
battle-hosting-at = 本机服务器地址：{ $address }
battle-hosting-note = 房间开在你的电脑上，同一个局域网的朋友都能来。别关游戏哦。
battle-hosting-alone = 本机没联网，链接只能自己用。
invite-help = 没人进得来？
invite-same-network = 1. 大家要和这台电脑连同一个 Wi-Fi 或局域网，别用手机流量。
invite-firewall = 2. 让防火墙放行三盘。在 Windows 里搜索“允许应用通过 Windows 防火墙”，把“专用”和“公用”都勾上。
invite-isolation = 3. 校园网和访客网络常常不让设备互连。这时可以让大家都连一部手机的热点。
invite-other-address = 4. 这台电脑有好几个地址。换一个试试，链接和二维码会跟着变。
battle-cannot-host = 本机开不了房间：{ $cause }
battle-ports-taken = 端口 { $first } 到 { $last } 都被其他程序占用了。
battle-no-site = 让朋友点“输入房号加入”，粘贴链接就行。想用手机扫码或浏览器加入，请用“cargo xtask play”启动游戏。
battle-link-only = 让朋友点“输入房号加入”，粘贴链接就行。这台服务器没有网页版。
battle-invite = 邀请朋友
battle-copy-link = 复制链接
battle-copied = 链接已复制，发给朋友吧！
battle-qr = 链接的二维码
battle-players = 玩家
battle-change-strength = 调整 { $name } 的水平
battle-change-team = { $name }：{ $team }
battle-start-when-ready = 都准备好就开始
battle-waiting = 等其他人准备…（点击取消）
battle-done = 完成
battle-as-another = 换个身份加入
battle-take-back = 回到我的座位
battle-emotes = 快捷发言
battle-aim-at = 瞄准 { $name }
battle-look-at = 观看 { $name }
battle-own-name = { $name }（你）
battle-own-pairs = 我消的对数
battle-past = { $mode } · { $time } · { $when }
battle-no-history = 还没有战绩。去打一局吧，回放也会留在这里。
battle-left-early = 中途离开
battle-as-it-stood = 这是你离开时的战况。
ago-minutes = { $count } 分钟前
ago-hours = { $count } 小时前
ago-days = { $count } 天前

## How to play

help-battle-1-title = 比比谁先消光
help-battle-1 = 大家拿到同一副牌，规则和连连看一样，只是没有提示，也不能暂停。太久不消（默认 30 秒）就会出局！
help-battle-2-title = 抢道具，放大招
help-battle-2 = 消一对金色的牌就能拿到上面的道具。攻击默认打领先的对手，也可以自己选目标。中招之后有 3 秒免疫。
help-battle-controls =
    点击选牌，或用方向键、WASD 移动后按回车。
    按 1 至 6 使用道具。
    点击小棋盘或按 T，可切换攻击目标或观战对象。
    按 E 快捷发言，按 Esc 离开。
bot-name = { $number ->
        [1] 啾啾
        [2] 毛毛
        [3] 呱呱
        [4] 包子
        [5] 团团
       *[6] 慢慢
    }
bot-of-strength = { $strength }电脑
battle-friends = 和朋友一起玩
battle-bots-short = 人机对战
battle-find-short = 找人对战
battle-join-short = 输入房号
