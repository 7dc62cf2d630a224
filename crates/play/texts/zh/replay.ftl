## Files that cannot be played

replay-not-one = 这不是三盘的回放文件。
replay-too-large = 文件太大：回放最多 { $mebibytes } MiB、100,000 步。
replay-truncated = 回放文件不完整，请重新复制或下载。
replay-altered = 回放文件保存后被改动过，无法播放。
replay-newer = 这段回放来自更新的版本，请先升级游戏。
replay-damaged = 回放文件第 { $line } 行不符合游戏规则。
replay-gone = 这一局的回放已不再保留。
replay-unreadable = 无法读取回放：{ $cause }
