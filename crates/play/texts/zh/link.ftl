link-name = 连连看
link-tagline = 相同图案，最多拐两个弯
preset-fruit = 水果
preset-pets = 宠物经典
preset-grand = 宠物大盘
preset-shisen-sho = 四川麻将连连看
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
link-summary = { $size } · { $kinds } 种图案 · { $clock }
link-no-limit = 不限时
link-map = 地图
link-rectangle = 方阵
link-shaped = 造型
link-kinds = 图案种类
link-shift = 移动方式
link-clock-and-aids = 时间与道具
link-time-limit = 限时
link-seconds = 秒数
link-stranded = 这张地图发不了牌：第 { $row } 行第 { $column } 列的牌被墙围住了。
link-too-many-kinds = 这张地图只能放 { $pairs } 对，放不下 { $kinds } 种图案。
link-no-pairs = 这张地图连一对牌都放不下。

## In a game

combo = 连击
best-combo = 最高连击
link-pairs-left = 剩余对数
link-shuffle = 洗牌
link-bomb = 炸弹
link-more-time = 加时
link-wall = 墙
link-selected = { $what }，已选中
miss-other-kind = 图案不一样
miss-no-path = 连不上，最多只能拐两个弯
miss-same-cell = 这是同一张牌
miss-no-tile = 这里没有牌
miss-off-board = 点到棋盘外面了
link-time-added = 时间 +{ $seconds } 秒！
link-hint-unsure = 先试试这一对吧，不过不保证能消完。
link-hopeless = 这样下去消不完了。
link-stuck-free = 没有能连的牌了，免费帮你洗一次！
link-stuck-spent = 没有能连的牌了，自动用掉一次洗牌。
link-stuck-choose = 没有能连的牌了。
link-cannot-shuffle = 被墙挡着，这些牌洗不开。
link-time-up = 时间到！
link-no-moves = 没有能连的牌了
link-pairs-remained = 还差 { $count } 对
assisted-link = 用了道具或撤销，这一局不计纪录。

## Shift rules. A reversed shear is what a player sees on a turned or mirrored board.

shift-none = 牌不移动
shift-down = 牌向下落
shift-up = 牌向上浮
shift-left = 牌向左靠
shift-right = 牌向右靠
shift-apart-vertical = 牌向上下分开
shift-apart-horizontal = 牌向左右分开
shift-together-vertical = 上下向中间靠拢
shift-together-horizontal = 左右向中间靠拢
shift-shear-horizontal = 上半向左，下半向右
shift-shear-horizontal-reversed = 上半向右，下半向左
shift-shear-vertical = 左半向下，右半向上
shift-shear-vertical-reversed = 左半向上，右半向下
shift-outward = 牌向四角散开
shift-inward = 牌向中心聚拢
lesson-links = 点两张相同的牌，连线最多拐两个弯就能消除。连线只能走空位，也可以从棋盘外面绕。
lesson-walls = 墙推不动，也穿不过，想办法绕过去吧！
lesson-shift = 新玩法：每消一对，{ $rule }。牌一动，能连的也跟着变，看准了再点！

## Settings

link-miss-clears = 连错时取消选中
search-line-scan = 直线扫描
search-breadth-first = 广度优先
search-depth-first = 深度优先
search-line-scan-about = 先沿两张牌所在的行和列延伸，再找一条把它们接起来的直线。
search-breadth-first-about = 从第一张牌出发，由近及远逐层展开。
search-depth-first-about = 沿一条路走到底，走不通就退回来换一条。
pictures = 图案
theme-automatic = 自动
own-pictures-how = 想用自己的图片？选一个放着 PNG、JPEG 或 SVG 的文件夹，或者直接拖进来。
own-pictures-folder = 图片文件夹
own-pictures-browse = 浏览…
own-pictures-use = 就用这个文件夹
own-pictures-count = 已换上你的 { $count } 张图片。不够用时，其余的牌显示数字。
own-pictures-no-folder = 打不开图片文件夹，看看它还在不在、是不是文件夹。
own-pictures-too-few = 至少要 { $least } 张能用的图片，这个文件夹里只有 { $count } 张。
own-pictures-too-many = 只用了前 { $most } 张图片。
own-pictures-unreadable = 跳过了 { $file }：读不出图片。
own-pictures-too-large = 跳过了 { $file }：超过 { $megabytes } MB，或边长超过 { $pixels } 像素。
own-pictures-blank = 跳过了 { $file }：图片是空白的。
own-pictures-duplicate = 跳过了 { $file }：和 { $first } 是同一张图。
own-pictures-more-problems = 还跳过了 { $count } 个文件。

## How to play

help-link-1-title = 相同图案连一连
help-link-1 = 点两张相同的牌，连线只走空位、最多拐两个弯，就能消除。
help-link-2-title = 外面也能绕
help-link-2 = 连线可以绕到棋盘外。每消一对加一秒；三秒内再消一对就是连击，得分最高翻十倍！
help-link-3-title = 赶在时间用完前消光
help-link-3 = 墙会挡路，后面的关卡里牌还会动。放心，每次发牌和洗牌都一定有解。
help-link-controls =
    点击牌，或用方向键、WASD 移动后按回车。
    空格提示，1 洗牌，2 炸掉一对，3 加时。
    四川麻将连连看里，U 撤销，Y 重做，R 重玩。
    Esc 暂停，F2 开新局。

## Chapters and maps

chapter-name = { $chapter ->
    [orchard] 果园
    [meadow] 草地
    [castle] 城堡
    [harbour] 港湾
    [festival] 庙会
    [sky] 天空
   *[other] { $chapter }
    }
map-name = { $map ->
    [gem] 宝石
    [ring] 圆环
    [heart] 爱心
    [mushroom] 蘑菇
    [cup] 杯子
    [fish] 小鱼
    [house] 小屋
    [pine] 松树
    [apple] 苹果
    [umbrella] 雨伞
    [pyramid] 金字塔
    [balloon] 气球
    [flag] 旗帜
    [arrow] 箭头
    [flower] 花朵
    [cat] 小猫
    [rabbit] 兔子
    [butterfly] 蝴蝶
    [star] 星星
    [moon] 月亮
    [hourglass] 沙漏
    [bow] 蝴蝶结
    [sampan] 舢板
    [anchor] 船锚
    [crab] 螃蟹
    [turtle] 乌龟
    [gate] 城门
    [coin] 铜钱
    [bridge] 拱桥
    [castle] 城堡
    [shield] 盾牌
    [crown] 王冠
    [maze] 迷宫
    [lantern] 灯笼
    [pagoda] 宝塔
    [fan] 折扇
    [snowflake] 雪花
    [rocket] 火箭
    [panda] 熊猫
    [palace] 宫殿
    [pear] 鸭梨
    [cherries] 樱桃
    [basket] 果篮
    [melon] 西瓜
    [acorn] 橡果
    [watering-can] 洒水壶
    [sheep] 绵羊
    [tent] 帐篷
    [kite] 风筝
    [snail] 蜗牛
    [windmill] 风车
    [mountains] 群山
    [key] 钥匙
    [sword] 宝剑
    [chest] 宝箱
    [knight] 骑士
    [goblet] 酒杯
    [keep] 塔楼
    [shell] 贝壳
    [whale] 鲸鱼
    [lighthouse] 灯塔
    [jellyfish] 水母
    [iceberg] 冰山
    [steamer] 轮船
    [drum] 大鼓
    [dumpling] 饺子
    [knot] 中国结
    [teapot] 茶壶
    [ingot] 元宝
    [dragon] 舞龙
    [cloud] 云朵
    [comet] 彗星
    [crane] 仙鹤
    [rainbow] 彩虹
    [planet] 行星
    [sun] 太阳
   *[other] { $map }
    }

## Side trails and special tiles

trail-title = 支线 { $number }
trails = 支线
chapter-title = 第 { $number } 章 · { $name }
chapter-previous = 上一章
chapter-next = 下一章
journey = 地图
special-tiles = 特殊牌
special-name = { $special ->
        [ice] 冰块
        [face-down] 暗牌
        [firecracker] 爆竹
       *[hourglass] 沙漏
    }
special-rule = { $special ->
        [ice] 冻住的牌点不动。消掉它旁边的一张牌，冰就化了。
        [face-down] 暗牌点一下就能偷看。旁边一有空位，它就自己翻开。
        [firecracker] 每消一对，爆竹就倒数一下。数到 0 之前快消掉它，不然就炸了！
       *[hourglass] 消掉带沙漏的牌，时间加 10 秒！
    }
special-fewer = 为了保证能消完，实际数量可能少一些。
tile-iced = { $what }，冻住了
tile-face-down = 暗牌
tile-firecracker = { $what }，爆竹还剩 { $fuse }
tile-hourglass = { $what }，沙漏
miss-iced = 冻住了！先消掉它旁边的牌
link-burnt-out = 爆竹炸了！
link-combo-missed = 牌消完了，连击还差一点
goal-thaw = 目标：化开所有冰块。
goal-defuse = 目标：消掉所有爆竹。
goal-combo = 目标：达成 { $length } 连击。每一对都要在 3 秒内接上！
goal-run = 连闯 { $count } 盘，每盘换一种移动方式。没牌可连扣一条命，过一盘加一条命。
goal-combo-label = 连击目标
classic-run = 经典连闯
run-boards = 共 { $count } 盘
run-board = 第 { $number } / { $count } 盘
run-next = 第 { $number } 盘，生命 +1！{ $rule }。
run-lives = 生命
run-stuck = 没有能连的牌了，扣一条命洗牌。
run-over = 连闯结束
run-cleared = 闯过了 { $count } 盘
time-offer = 还差 { $count } 对，加 { $seconds } 秒接着玩？
time-offer-no = 不加了
level-locked = 先通过第 { $number } 关
