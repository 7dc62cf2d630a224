file-saved = 已保存为 { $place }
file-too-large = { $name } 太大了，最多 { $most } MB。
file-failed = 读写 { $name } 失败了。{ $cause }
file-no-dialog = 这个桌面弹不出文件选择框，把文件直接拖进窗口吧。
file-unwanted = 这个页面打不开 { $name }。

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
transfer-about = 把成绩、回放、没玩完的对局和设置打包成一个文件，备份、换设备都方便。导入只会合并，不会覆盖现有进度。
export-progress = 导出
import-progress = 导入
export-left-out = 有 { $count } 段回放读不出来或太大，没有导出。
imported = 导入成功！新增 { $results } 条成绩、{ $replays } 段回放、{ $games } 局没玩完的游戏。
import-not-progress = 这不是导出的进度文件。
import-newer = 这个文件来自更新版本的三盘，没有导入。
import-damaged = 这个文件不完整，或者被改过，没有导入。
