file-saved = 已保存为 { $place }
file-too-large = { $name } 太大了，最多 { $most } MB。
file-failed = 无法读写 { $name }。{ $cause }
file-no-dialog = 当前桌面没有文件选择框，请把文件直接拖进窗口。
file-unwanted = 当前页面打不开 { $name }。

## What the operating system reports

system-denied = 没有权限。
system-read-only = 磁盘是只读的。
system-full = 存储空间已满。
system-folder = 这是文件夹，不是文件。
system-not-folder = 路径中应是文件夹的位置上是一个文件。
system-bad-name = 名称太长或不合法。
system-other = 系统报告：{ $cause }
standard-input = 标准输入
standard-output = 标准输出
standard-terminal = 终端

## Moving progress

transfer = 游戏进度
transfer-about = 把成绩、回放、未完成的对局和设置存成一个文件，用来备份或换设备。导入只会合并，不会覆盖现有进度。
export-progress = 导出
import-progress = 导入
export-left-out = 有 { $count } 段回放无法读取或体积太大，没有导出。
imported = 导入完成：新增 { $results } 条成绩、{ $replays } 段回放、{ $games } 局未完成的游戏。
import-not-progress = 这不是导出的进度文件。
import-newer = 这个文件来自更新版本的三盘，没有导入。
import-damaged = 这个文件在导出后被截断或改动过，没有导入。
