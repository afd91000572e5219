<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>terrastage::Text</name>
    <message>
        <source>&quot;%1&quot; is neither a file nor a subcommand. The subcommands are: %2.</source>
        <translation>“%1”既不是文件，也不是子命令。可用的子命令：%2。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>互斥</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation>不能为空。</translation>
    </message>
    <message>
        <source>each minimum must be below its maximum.</source>
        <translation>每个最小值都必须小于对应的最大值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2 numbers with &quot;%3&quot; between them.</source>
        <translation>“%1”不是以“%3”分隔的 %2 个数字。</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>加上 --help 可查看用法。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>“%1”不是以下值之一：%2。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The result could not be written: %1.</source>
        <translation>无法写出结果：%1。</translation>
    </message>
    <message>
        <source>terrastage: warning: %1</source>
        <translation>terrastage：警告：%1</translation>
    </message>
    <message>
        <source>The editor needs a display, and there is none. The subcommands need none: see terrastage --help.</source>
        <translation>编辑器需要显示环境，但当前没有。子命令无需显示环境，请参阅 terrastage --help。</translation>
    </message>
    <message>
        <source>More problems: %L1. The editor lists them all.</source>
        <translation>另有 %L1 个问题，可在编辑器中查看全部。</translation>
    </message>
    <message>
        <source>Seconds from the start, or 1m30s, 00:01:30, or a date with a time</source>
        <translation>自开始起的秒数，或 1m30s、00:01:30，或日期加时间</translation>
    </message>
    <message>
        <source>A scenario, such as exercise.gpkg</source>
        <translation>想定文件，如 exercise.gpkg</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>正在计算地形</translation>
    </message>
    <message>
        <source>Where the camera is, in the scenario&apos;s coordinates</source>
        <translation>相机位置，使用想定的坐标</translation>
    </message>
    <message>
        <source>What it looks at</source>
        <translation>相机的注视点</translation>
    </message>
    <message>
        <source>One of the scenario&apos;s cameras</source>
        <translation>想定中的某个相机</translation>
    </message>
    <message>
        <source>The vertical field of view (45)</source>
        <translation>垂直视场角（45）</translation>
    </message>
    <message>
        <source>Which explosions and smoke are drawn (all)</source>
        <translation>绘制哪些爆炸和烟幕（all）</translation>
    </message>
    <message>
        <source>In pixels (%1x%2)</source>
        <translation>以像素为单位（%1x%2）</translation>
    </message>
    <message>
        <source>By default high with a graphics card, and medium without</source>
        <translation>有显卡时默认为 high，否则为 medium</translation>
    </message>
    <message>
        <source>How to mesh the ground (roam-loop)</source>
        <translation>地面网格的生成方式（roam-loop）</translation>
    </message>
    <message>
        <source>How far any sample may be drawn from its place (1)</source>
        <translation>采样点绘制位置的最大允许偏差（1）</translation>
    </message>
    <message>
        <source>The most ROAM triangles; it outranks the error</source>
        <translation>ROAM 三角形数上限，优先于误差设置</translation>
    </message>
    <message>
        <source>The deepest that ROAM goes, craters aside (45)</source>
        <translation>ROAM 的最大深度，弹坑不受此限（45）</translation>
    </message>
    <message>
        <source>Loop smooths where (kb d + kc) T is under this (200)</source>
        <translation>(kb d + kc) T 低于此值处进行 Loop 平滑（200）</translation>
    </message>
    <message>
        <source>Per metre (1, or 10 a base cell where that is less)</source>
        <translation>每米的系数（取 1 与“每个基础像元 10”中的较小者）</translation>
    </message>
    <message>
        <source>(1)</source>
        <translation>（1）</translation>
    </message>
    <message>
        <source>Sharper folds stay sharp (45)</source>
        <translation>超过此角度的折痕保持锐利（45）</translation>
    </message>
    <message>
        <source>Let Loop leave the data, as in the paper</source>
        <translation>允许 Loop 偏离原始数据，与论文一致</translation>
    </message>
    <message>
        <source>--eye and --target are the same point, so the camera has no direction.</source>
        <translation>--eye 与 --target 是同一点，无法确定相机朝向。</translation>
    </message>
    <message>
        <source>--eye is under the ground, which is %L1 m above the sea there. Heights are above the sea.</source>
        <translation>--eye 在地面以下，该处地面海拔为 %L1 m。高度应为海拔。</translation>
    </message>
    <message>
        <source>Lets stations in. TERRASTAGE_TOKEN keeps it off the command line</source>
        <translation>站点加入时的凭证。使用 TERRASTAGE_TOKEN 可避免其出现在命令行中</translation>
    </message>
    <message>
        <source>Where a server holds several (exercise)</source>
        <translation>服务器上有多个演练时指定（exercise）</translation>
    </message>
    <message>
        <source>This station&apos;s, for the others</source>
        <translation>本站点的名称，供其他站点识别</translation>
    </message>
    <message>
        <source>A NATS .creds file</source>
        <translation>NATS 的 .creds 文件</translation>
    </message>
    <message>
        <source>Who signed the server&apos;s certificate</source>
        <translation>服务器证书的签发机构</translation>
    </message>
    <message>
        <source>This station&apos;s certificate</source>
        <translation>本站点的证书</translation>
    </message>
    <message>
        <source>Its key</source>
        <translation>该证书的私钥</translation>
    </message>
    <message>
        <source>End after this long</source>
        <translation>运行此时长后结束</translation>
    </message>
    <message>
        <source>Listen for DIS there</source>
        <translation>在此地址监听 DIS</translation>
    </message>
    <message>
        <source>Send our events and actors there</source>
        <translation>将本方的事件和实体发送到此地址</translation>
    </message>
    <message>
        <source>Hear and send only this one (1)</source>
        <translation>只收发此编号的演练（1）</translation>
    </message>
    <message>
        <source>To send (7)</source>
        <translation>发送时使用的版本（7）</translation>
    </message>
    <message>
        <source>Ours (1)</source>
        <translation>本方的编号（1）</translation>
    </message>
    <message>
        <source>Ours (3101)</source>
        <translation>本方的编号（3101）</translation>
    </message>
    <message>
        <source>A row a frame</source>
        <translation>每帧一行</translation>
    </message>
    <message>
        <source>For scripts</source>
        <translation>供脚本使用</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>正在飞行</translation>
    </message>
    <message>
        <source>TerraStage, a terrain scenario editor. With no subcommand it opens the editor.</source>
        <translation>TerraStage 地形想定编辑器。不带子命令时打开编辑器。</translation>
    </message>
    <message>
        <source>A scenario, or an elevation file to make one of; without it, the sample</source>
        <translation>想定文件，或用于新建想定的高程文件；省略则打开示例</translation>
    </message>
    <message>
        <source>By default the one last used</source>
        <translation>默认为上次使用的工作区</translation>
    </message>
    <message>
        <source>Save the whole window once it is drawn, and quit</source>
        <translation>绘制完成后保存整个窗口的截图并退出</translation>
    </message>
    <message>
        <source>Also show a failure to start in a window</source>
        <translation>启动失败时也在窗口中提示</translation>
    </message>
    <message>
        <source>Sample exercise</source>
        <translation>示例演练</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>The ground at the time</source>
        <translation>该时刻的地面</translation>
    </message>
    <message>
        <source>The triangles that the view would draw</source>
        <translation>该视图将绘制的三角形</translation>
    </message>
    <message>
        <source>A table that imports to the same ground</source>
        <translation>事件表，导入后可得到相同的地面</translation>
    </message>
    <message>
        <source>As .gpkg, .geojson, .shp, .fgb or .kml</source>
        <translation>格式为 .gpkg、.geojson、.shp、.fgb 或 .kml</translation>
    </message>
    <message>
        <source>What DIS detonations dig</source>
        <translation>DIS 爆炸的成坑设置</translation>
    </message>
    <message>
        <source>The events&apos; DAG</source>
        <translation>事件的 DAG</translation>
    </message>
    <message>
        <source>By default the base grid&apos;s spacing</source>
        <translation>默认为基础格网的间距</translation>
    </message>
    <message>
        <source>In the scenario&apos;s coordinates</source>
        <translation>使用想定的坐标</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Add events, regions, actors or other data to a scenario: all of them, or none</source>
        <translation>向想定添加事件、区域、实体或其他数据：要么全部导入，要么都不导入</translation>
    </message>
    <message>
        <source>The scenario to add to</source>
        <translation>要导入到的想定</translation>
    </message>
    <message>
        <source>What to import</source>
        <translation>导入内容</translation>
    </message>
    <message>
        <source>A table: CSV, TSV, XLSX or ODS</source>
        <translation>表格：CSV、TSV、XLSX 或 ODS</translation>
    </message>
    <message>
        <source>Polygons, lines or a class raster</source>
        <translation>多边形、线或分类栅格</translation>
    </message>
    <message>
        <source>A table of actors and props</source>
        <translation>实体和道具表</translation>
    </message>
    <message>
        <source>A glTF or OBJ model, as a new kind</source>
        <translation>glTF 或 OBJ 模型，作为新种类</translation>
    </message>
    <message>
        <source>DIS traffic, as a new take</source>
        <translation>DIS 数据，作为新的推演记录</translation>
    </message>
    <message>
        <source>A table of what DIS detonations dig</source>
        <translation>DIS 爆炸的成坑设置表</translation>
    </message>
    <message>
        <source>An aerial or satellite picture</source>
        <translation>航空或卫星影像</translation>
    </message>
    <message>
        <source>Four puffs for cartoon smoke, two by two</source>
        <translation>卡通烟幕的四个烟团，按 2×2 排列</translation>
    </message>
    <message>
        <source>Where the capture has several</source>
        <translation>抓包文件含多个演练时指定</translation>
    </message>
    <message>
        <source>What 05:30 means</source>
        <translation>05:30 的含义</translation>
    </message>
    <message>
        <source>Whether times count from the start, or are times of day (elapsed)</source>
        <translation>时间是自开始起计时，还是一天中的时刻（elapsed）</translation>
    </message>
    <message>
        <source>The raster&apos;s band of classes (1)</source>
        <translation>栅格中的分类波段（1）</translation>
    </message>
    <message>
        <source>The field that names the material (material)</source>
        <translation>给出材质名称的字段（material）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not VALUE=MATERIAL.</source>
        <translation>“%1”不符合 VALUE=MATERIAL 格式。</translation>
    </message>
    <message>
        <source>One material for everything</source>
        <translation>全部使用同一种材质</translation>
    </message>
    <message>
        <source>Of lines that have no field width_m</source>
        <translation>用于没有 width_m 字段的线</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Imported into %1. %2</source>
        <translation>已导入到 %1。%2</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Draping</source>
        <translation>正在叠加影像</translation>
    </message>
    <message>
        <source>Describe a scenario at a time</source>
        <translation>显示想定在某一时刻的信息</translation>
    </message>
    <message>
        <source>Play a scenario into an injection card, a file or a stream</source>
        <translation>播放想定，并输出到注入卡、文件或视频流</translation>
    </message>
    <message>
        <source>Without it, until Ctrl+C</source>
        <translation>省略则一直运行，直到按下 Ctrl+C</translation>
    </message>
    <message>
        <source>Wait for every frame, as fast as they come</source>
        <translation>等待每一帧，完成后立即发送</translation>
    </message>
    <message>
        <source>A row a frame, with what became of it</source>
        <translation>每帧一行，并注明其处理结果</translation>
    </message>
    <message>
        <source>Write the frames that reached the emulator&apos;s memory</source>
        <translation>写出已到达仿真卡内存的帧</translation>
    </message>
    <message>
        <source>--capture needs --to emulator. To keep a feed, use --to file:PATH.mkv.</source>
        <translation>--capture 需要配合 --to emulator。如需保存馈送，请使用 --to file:PATH.mkv。</translation>
    </message>
    <message>
        <source>--profile and --relay-camera need --to emulator or xdma:N.</source>
        <translation>--profile 和 --relay-camera 需要配合 --to emulator 或 xdma:N。</translation>
    </message>
    <message>
        <source>%1 is given for two outputs. Each needs a file of its own.</source>
        <translation>%1 被指定给了两个输出。每个输出须使用单独的文件。</translation>
    </message>
    <message>
        <source>The card&apos;s registers (the reference design)</source>
        <translation>注入卡的寄存器配置（参考设计）</translation>
    </message>
    <message>
        <source>The card&apos;s output (dvi)</source>
        <translation>注入卡的输出接口（dvi）</translation>
    </message>
    <message>
        <source>By default the first that holds the picture</source>
        <translation>默认为第一个能容纳画面的模式</translation>
    </message>
    <message>
        <source>Of the picture in a larger mode (fit)</source>
        <translation>画面在更大模式中的放置方式（fit）</translation>
    </message>
    <message>
        <source>Of 16-bit grey on the output: one of the profile&apos;s</source>
        <translation>16 位灰度在输出端的打包方式：须为配置文件中的一种</translation>
    </message>
    <message>
        <source>Send the card&apos;s Camera Link input round through PCIe</source>
        <translation>将注入卡的 Camera Link 输入经 PCIe 回环转发</translation>
    </message>
    <message>
        <source>Its standard deviation, of full scale</source>
        <translation>噪声的标准差，按满量程的百分比计</translation>
    </message>
    <message>
        <source>A Gaussian&apos;s standard deviation</source>
        <translation>高斯模糊的标准差</translation>
    </message>
    <message>
        <source>Drop frames rather than let the pixel error grow</source>
        <translation>宁可丢帧也不增大像素误差</translation>
    </message>
    <message>
        <source>Show the scenario&apos;s time</source>
        <translation>显示想定时间</translation>
    </message>
    <message>
        <source>Show the frame&apos;s number</source>
        <translation>显示帧号</translation>
    </message>
    <message>
        <source>In place of the scene</source>
        <translation>用于替代场景</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>Frames dropped: %L1. The last was because %2. --log gives the reason for each.</source>
        <translation>已丢弃 %L1 帧。最后一次的原因：%2。使用 --log 可查看每次丢帧的原因。</translation>
    </message>
    <message>
        <source>Keep a copy of a shared exercise, and add events to it</source>
        <translation>保存共享演练的副本，并向其中添加事件</translation>
    </message>
    <message>
        <source>As share printed it</source>
        <translation>share 输出的地址</translation>
    </message>
    <message>
        <source>It is made, or brought up to date</source>
        <translation>将新建此文件，或将其更新到最新</translation>
    </message>
    <message>
        <source>Add these events. One with an id that is there replaces that event</source>
        <translation>添加这些事件。若 ID 已存在，则替换该事件</translation>
    </message>
    <message>
        <source>First write the host&apos;s present ground, from its folded changes</source>
        <translation>先根据主站合并后的变更，写出其当前地面</translation>
    </message>
    <message>
        <source>Quit once up to date</source>
        <translation>同步完成后退出</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>正在加入</translation>
    </message>
    <message>
        <source>These ids were in the exercise, and their events are replaced: %1</source>
        <translation>演练中已有这些 ID，对应的事件已被替换：%1</translation>
    </message>
    <message>
        <source>Fetching the ground</source>
        <translation>正在获取地面</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>正在发送</translation>
    </message>
    <message>
        <source>Make a scenario from elevation files, fractal ground or the sample</source>
        <translation>根据高程文件、分形地面或示例创建想定</translation>
    </message>
    <message>
        <source>The scenario to make</source>
        <translation>要创建的想定</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Elevation files; several make a mosaic</source>
        <translation>高程文件；多个文件将镶嵌为一体</translation>
    </message>
    <message>
        <source>Made-up hills</source>
        <translation>随机生成的丘陵</translation>
    </message>
    <message>
        <source>The sample exercise</source>
        <translation>示例演练</translation>
    </message>
    <message>
        <source>The grid&apos;s spacing</source>
        <translation>格网间距</translation>
    </message>
    <message>
        <source>Of the fractal (1)</source>
        <translation>分形的随机种子（1）</translation>
    </message>
    <message>
        <source>Along the fractal&apos;s side (1025); 2^30 in all is the limit</source>
        <translation>分形每边的采样点数（1025）；总数上限为 2^30</translation>
    </message>
    <message>
        <source>Time 0, such as 2026-06-01T06:30+02:00</source>
        <translation>0 时刻，如 2026-06-01T06:30+02:00</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time such as 2026-06-01T06:30+02:00.</source>
        <translation>“%1”不是形如 2026-06-01T06:30+02:00 的日期和时间。</translation>
    </message>
    <message>
        <source>Replace an existing file</source>
        <translation>替换已有文件</translation>
    </message>
    <message>
        <source>%1: a scenario&apos;s name ends in .gpkg.</source>
        <translation>%1：想定文件名须以 .gpkg 结尾。</translation>
    </message>
    <message>
        <source>%1 exists already. Give --force to replace it.</source>
        <translation>%1 已存在。如需替换，请指定 --force。</translation>
    </message>
    <message>
        <source>Making the ground</source>
        <translation>正在生成地面</translation>
    </message>
    <message>
        <source>Made %1: %2 x %3 samples, %4 m apart, in %5.</source>
        <translation>已创建 %1：%2 x %3 个采样点，间距 %4 m，坐标系为 %5。</translation>
    </message>
    <message>
        <source>What a height map&apos;s black and white stand for</source>
        <translation>高度图中黑色和白色所代表的高程</translation>
    </message>
    <message>
        <source>LO must be below HI.</source>
        <translation>LO 必须小于 HI。</translation>
    </message>
    <message>
        <source>How a picture&apos;s colours hold heights</source>
        <translation>图像颜色对高程的编码方式</translation>
    </message>
    <message>
        <source>The band with the heights (1)</source>
        <translation>高程所在的波段（1）</translation>
    </message>
    <message>
        <source>For a file with no coordinate system, or a wrong one</source>
        <translation>用于没有坐标系或坐标系有误的文件</translation>
    </message>
    <message>
        <source>By default the band&apos;s own</source>
        <translation>默认为波段自带的单位</translation>
    </message>
    <message>
        <source>In the file&apos;s own coordinates</source>
        <translation>使用文件自身的坐标</translation>
    </message>
    <message>
        <source>Give height, material and history for CSV on standard input: x,y or lat,lon or mgrs</source>
        <translation>从标准输入读取 CSV（x,y、lat,lon 或 mgrs），输出高程、材质和历史</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Draw a scenario at a time, into a picture or a video</source>
        <translation>将某一时刻的想定绘制为图像或视频</translation>
    </message>
    <message>
        <source>A .png or .bmp; with --to, an .mkv or .mp4</source>
        <translation>.png 或 .bmp 文件；指定 --to 时为 .mkv 或 .mp4 文件</translation>
    </message>
    <message>
        <source>Make a video that ends at this time</source>
        <translation>生成在此时刻结束的视频</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>under way</comment>
        <translation>正在绘制</translation>
    </message>
    <message>
        <source>Offer an exercise to other stations and simulators, and run its clock</source>
        <translation>向其他站点和仿真器共享演练，并运行其时钟</translation>
    </message>
    <message>
        <source>What arrives is recorded into it</source>
        <translation>收到的内容将记入此文件</translation>
    </message>
    <message>
        <source>A NATS server or cluster, in place of one of our own</source>
        <translation>NATS 服务器或集群，用于替代内置服务器</translation>
    </message>
    <message>
        <source>Of our own server (4422); 0 takes any</source>
        <translation>自带服务器的端口（4422）；0 表示任意空闲端口</translation>
    </message>
    <message>
        <source>0.0.0.0 lets other machines in (127.0.0.1)</source>
        <translation>0.0.0.0 允许其他计算机接入（127.0.0.1）</translation>
    </message>
    <message>
        <source>Go on in this take (none)</source>
        <translation>在此推演记录中继续（none）</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>正在共享</translation>
    </message>
    <message>
        <source>Stations can join %1 at %2</source>
        <translation>各站点可通过 %2 加入 %1</translation>
    </message>
    <message>
        <source>They need --exercise %1</source>
        <translation>加入时需要 --exercise %1</translation>
    </message>
    <message>
        <source>The token is %1</source>
        <translation>令牌为 %1</translation>
    </message>
    <message>
        <source>The token is in %1</source>
        <translation>令牌保存在 %1 中</translation>
    </message>
    <message>
        <source>Sum up a frame log: ours, PresentMon&apos;s, CapFrameX&apos;s or MangoHud&apos;s</source>
        <translation>汇总帧日志，支持本程序、PresentMon、CapFrameX 和 MangoHud 的日志</translation>
    </message>
    <message>
        <source>In a log of several: one&apos;s name, or its number</source>
        <translation>日志含多个进程时，指定进程名或进程号</translation>
    </message>
    <message>
        <source>Also write the table</source>
        <translation>同时写出表格</translation>
    </message>
    <message>
        <source>Also draw it, as a .png or an .svg</source>
        <translation>同时绘制图表，格式为 .png 或 .svg</translation>
    </message>
    <message>
        <source>Such as lmax=10:20:2 or mode=roam,roam-loop. One of: %1</source>
        <translation>如 lmax=10:20:2 或 mode=roam,roam-loop。可用的设置：%1</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描参数</translation>
    </message>
    <message>
        <source>Repeat one of the papers&apos; experiments</source>
        <translation>复现论文中的某项实验</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Actors have made %L1 events, and make no more.</source>
        <translation>实体已产生 %L1 个事件，不再产生新事件。</translation>
    </message>
    <message>
        <source>Strike by %1</source>
        <translation>%1 的打击</translation>
    </message>
    <message>
        <source>Strikes at %L1 m. It lands at %2.</source>
        <translation>打击 %L1 m 外的目标，将于 %2 弹着。</translation>
    </message>
    <message>
        <source>Smoke from %1</source>
        <translation>%1 施放的烟幕</translation>
    </message>
    <message>
        <source>Arrives.</source>
        <translation>到达。</translation>
    </message>
    <message>
        <source>Can go no further.</source>
        <translation>无法继续前进。</translation>
    </message>
    <message>
        <source>Is taken over by the instructor.</source>
        <translation>被教员接管。</translation>
    </message>
    <message>
        <source>%1 cannot reach its goal at %2, as it finds at %3.</source>
        <translation>%1 在 %3 发现无法到达位于 %2 的目的地。</translation>
    </message>
    <message>
        <source>%1 cannot reach its waypoint at %2, and skips it from %3.</source>
        <translation>%1 无法到达位于 %2 的路径点，自 %3 起将其跳过。</translation>
    </message>
    <message>
        <source>Plans a way of %L1 m.</source>
        <translation>规划出一条 %L1 m 的路径。</translation>
    </message>
    <message>
        <source>Finds no way to its goal. It can get %L1 m nearer.</source>
        <translation>找不到通往目的地的路径，只能再靠近 %L1 m。</translation>
    </message>
    <message>
        <source>Knows of no enemy to strike.</source>
        <translation>没有已知的敌人可供打击。</translation>
    </message>
    <message>
        <source>Finds %1 in its way.</source>
        <translation>发现 %1 挡住去路。</translation>
    </message>
    <message>
        <source>Sees the enemy %1, %L2&#xa0;m off.</source>
        <translation>发现敌方 %1，距离 %L2 m。</translation>
    </message>
    <message>
        <source>Hears &quot;%1&quot; from %2.</source>
        <translation>收到 %2 发来的“%1”。</translation>
    </message>
    <message>
        <source>Is told by %1: %2.</source>
        <translation>接到 %1 的命令：%2。</translation>
    </message>
    <message>
        <source>Learns from it that %1 is in its way.</source>
        <translation>由此得知 %1 挡住去路。</translation>
    </message>
    <message>
        <source>Sees %1, %L2&#xa0;m off</source>
        <translation>发现 %1，距离 %L2 m</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, and %L2 more.</source>
        <translation>%1，另有 %L2 处。</translation>
    </message>
    <message>
        <source>Enters %1.</source>
        <translation>进入 %1。</translation>
    </message>
    <message>
        <source>Leaves %1.</source>
        <translation>离开 %1。</translation>
    </message>
    <message>
        <source>Comes up against %1.</source>
        <translation>行进中遇到 %1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Is destroyed by %L2 kPa from %1.</source>
        <translation>受到 %1 的 %L2 kPa 冲击，被摧毁。</translation>
    </message>
    <message>
        <source>Is damaged by %L2 kPa from %1.</source>
        <translation>受到 %1 的 %L2 kPa 冲击而受损。</translation>
    </message>
    <message>
        <source>Is handed back.</source>
        <translation>控制权已交还。</translation>
    </message>
    <message>
        <source>Actors are followed through 24 hours of activity, and stop at %1.</source>
        <translation>实体活动最多推算 24 小时，将在 %1 停止。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>行进中</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>已到达</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Driven</source>
        <translation>人工驾驶</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>已摧毁</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>船艇</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller terrain: crop it, or give it larger cells.</source>
        <translation>内存不足。请改用较小的地形：进行裁剪，或增大像元。</translation>
    </message>
    <message>
        <source>DIS needs a scenario with a coordinate system, and this one is nowhere on Earth. Make one from elevation data.</source>
        <translation>DIS 要求想定具有坐标系，而此想定没有地理位置。请根据高程数据创建想定。</translation>
    </message>
    <message>
        <source>Craters: %L1. Entities: %L2.</source>
        <translation>弹坑：%L1 个。实体：%L2 个。</translation>
    </message>
    <message>
        <source>Craters heard again, and dug once: %L1.</source>
        <translation>重复收到、只生成一次的弹坑：%L1。</translation>
    </message>
    <message>
        <source>Detonations that dug nothing: %L1.</source>
        <translation>未成坑的爆炸：%L1 次。</translation>
    </message>
    <message>
        <source>PDUs off the terrain: %L1.</source>
        <translation>地形范围外的 PDU：%L1 个。</translation>
    </message>
    <message>
        <source>PDUs past the take&apos;s limits: %L1.</source>
        <translation>超出推演记录上限的 PDU：%L1 个。</translation>
    </message>
    <message>
        <source>Detonation %1</source>
        <translation>爆炸 %1</translation>
    </message>
    <message>
        <source>Crater %1</source>
        <translation>弹坑 %1</translation>
    </message>
    <message>
        <source>it holds no entity states, detonations or craters of DIS 5, 6 or 7.</source>
        <translation>其中没有 DIS 5、6 或 7 的实体状态、爆炸或弹坑。</translation>
    </message>
    <message>
        <source>the DIS exercises in it are: %1. Choose one of them.</source>
        <translation>其中包含以下 DIS 演练：%1。请选择其中之一。</translation>
    </message>
    <message>
        <source>%1 was captured on a link of type %2. Capture on Ethernet or loopback.</source>
        <translation>%1 是在类型为 %2 的链路上抓取的。请在以太网或环回接口上抓包。</translation>
    </message>
    <message>
        <source>%1 holds more than a take can: 30 days, %L2 entities, %L3 reports of them, and yields that an event can have. Split it.</source>
        <translation>%1 超出了一条推演记录的容量：30 天、%L2 个实体、%L3 条实体报告，且当量须在事件允许的范围内。请拆分该文件。</translation>
    </message>
    <message>
        <source>Nothing in %1 digs or moves. %2</source>
        <translation>%1 中没有任何成坑或移动的内容。%2</translation>
    </message>
    <message>
        <source>Nothing in %1 is on this terrain.</source>
        <translation>%1 中没有任何内容位于此地形上。</translation>
    </message>
    <message>
        <source>It took place near %1.</source>
        <translation>其发生地点在 %1 附近。</translation>
    </message>
    <message>
        <source>The new take &quot;%1&quot; lasts %2. %3</source>
        <translation>新推演记录“%1”的时长为 %2。%3</translation>
    </message>
    <message>
        <source>The capture is cut short, and was read up to there.</source>
        <translation>抓包文件不完整，已读取到中断处。</translation>
    </message>
    <message>
        <source>%1 has no band %2; it has %3.</source>
        <translation>%1 没有波段 %2，共有 %3 个波段。</translation>
    </message>
    <message>
        <source>--encoding needs a picture with 8-bit red, green and blue.</source>
        <translation>--encoding 要求图像具有 8 位的红、绿、蓝通道。</translation>
    </message>
    <message>
        <source>this is a colour picture, such as a photograph or a map, and not an elevation model. If its colours encode heights, give --encoding terrain-rgb or terrarium.</source>
        <translation>这是照片或地图之类的彩色图像，而不是高程模型。如果其颜色编码了高程，请将 --encoding 设为 terrain-rgb 或 terrarium。</translation>
    </message>
    <message>
        <source>%1 has only 256 levels of height, so slopes will show terraces. Use 16 bits if you can.</source>
        <translation>%1 只有 256 级高程，坡面会呈阶梯状。请尽量使用 16 位数据。</translation>
    </message>
    <message>
        <source>a height map does not say how high or how large it is. Give --z-range LOW:HIGH for its black and white, and --cell for its spacing, in metres.</source>
        <translation>高度图不含高程范围和尺寸信息。请用 --z-range LOW:HIGH 指定黑色和白色对应的高程，并用 --cell 指定间距，单位均为米。</translation>
    </message>
    <message>
        <source>the file does not say how far apart its samples are. Give --cell, in metres.</source>
        <translation>文件未注明采样点的间距。请指定 --cell，单位为米。</translation>
    </message>
    <message>
        <source>the file has no coordinates, so --crs cannot place it. Leave --crs out.</source>
        <translation>文件没有坐标，--crs 无法为其定位。请勿指定 --crs。</translation>
    </message>
    <message>
        <source>the file names no coordinate system, and its coordinates look like degrees. If they are, give --crs EPSG:4326.</source>
        <translation>文件未注明坐标系，而其坐标看起来是经纬度。如果确实如此，请将 --crs 设为 EPSG:4326。</translation>
    </message>
    <message>
        <source>%1 names no coordinate system, so its coordinates are taken as local metres.</source>
        <translation>%1 未注明坐标系，其坐标将视为以米为单位的局部坐标。</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>US survey feet</source>
        <translation>美国测量英尺</translation>
    </message>
    <message>
        <source>%1 is truncated or damaged: %2.</source>
        <translation>%1 不完整或已损坏：%2。</translation>
    </message>
    <message>
        <source>A cell is 0.001 to 100,000 m wide, not %1.</source>
        <translation>像元大小应为 0.001 至 100,000 m，不能是 %1。</translation>
    </message>
    <message>
        <source>%1 does not say where it lies, so it cannot be part of a mosaic.</source>
        <translation>%1 没有位置信息，无法参与镶嵌。</translation>
    </message>
    <message>
        <source>--crop leaves nothing of %1. It is in the file&apos;s own coordinates.</source>
        <translation>--crop 的范围内没有 %1 的任何内容。该范围应使用文件自身的坐标。</translation>
    </message>
    <message>
        <source>Void samples filled from their surroundings: %L1.</source>
        <translation>已根据周边数据填补 %L1 个空值采样点。</translation>
    </message>
    <message>
        <source>%1 would make fewer than 2 x 2 samples.</source>
        <translation>%1 产生的采样点将少于 2 x 2 个。</translation>
    </message>
    <message>
        <source>%1 spans too much of the Earth for one flat map. Choose a part with --crop.</source>
        <translation>%1 覆盖的范围过大，无法用一幅平面地图表示。请用 --crop 选取一部分。</translation>
    </message>
    <message>
        <source>Only one of %1 and %2 names a coordinate system. Give --crs.</source>
        <translation>%1 和 %2 中只有一个注明了坐标系。请指定 --crs。</translation>
    </message>
    <message>
        <source>%1 lies outside the coordinate system that it names. Give the right one with --crs.</source>
        <translation>%1 位于其所注明坐标系的适用范围之外。请用 --crs 指定正确的坐标系。</translation>
    </message>
    <message>
        <source>%1 would make %L2 x %L3 samples, and the limit is 2^30 in all. Choose a part with --crop, or a wider spacing with --cell.</source>
        <translation>%1 将产生 %L2 x %L3 个采样点，而总数上限为 2^30。请用 --crop 选取一部分，或用 --cell 增大间距。</translation>
    </message>
    <message>
        <source>%1 holds no grid.</source>
        <translation>%1 不含格网。</translation>
    </message>
    <message>
        <source>%1 is truncated: its grid runs past the end of the file.</source>
        <translation>%1 不完整：其格网超出了文件末尾。</translation>
    </message>
    <message>
        <source>%1 is truncated: it has %L2 bytes, and its grid needs %L3.</source>
        <translation>%1 不完整：文件只有 %L2 字节，而其格网需要 %L3 字节。</translation>
    </message>
    <message>
        <source>an elevation model</source>
        <translation>高程模型</translation>
    </message>
    <message>
        <source>%1 holds scattered points, not a regular grid. Make a grid of them first, with gdal_grid or in a GIS.</source>
        <translation>%1 中是离散点，而不是规则格网。请先用 gdal_grid 或 GIS 软件将其格网化。</translation>
    </message>
    <message>
        <source>--crop leaves nothing of the terrain. It is in the scenario&apos;s coordinates.</source>
        <translation>--crop 的范围内没有地形。该范围应使用想定的坐标。</translation>
    </message>
    <message>
        <source>That would make more than 2^30 samples. Choose a part with --crop, or a wider spacing with --cell.</source>
        <translation>这将产生超过 2^30 个采样点。请用 --crop 选取一部分，或用 --cell 增大间距。</translation>
    </message>
    <message>
        <source>Regions: %L1.</source>
        <translation>区域：%L1 个。</translation>
    </message>
    <message>
        <source>Munitions: %L1.</source>
        <translation>弹药：%L1 种。</translation>
    </message>
    <message>
        <source>Cartoon smoke now uses these puffs.</source>
        <translation>卡通烟幕现已使用这些烟团。</translation>
    </message>
    <message>
        <source>The picture is draped, as %1 x %2 cells of %L3 m.</source>
        <translation>影像已叠加，共 %1 x %2 个像元，像元大小为 %L3 m。</translation>
    </message>
    <message>
        <source>The land cover has %1 x %2 cells of %L3 m.</source>
        <translation>地表覆盖共 %1 x %2 个像元，像元大小为 %L3 m。</translation>
    </message>
    <message>
        <source>it has no triangles.</source>
        <translation>其中没有三角形。</translation>
    </message>
    <message>
        <source>it has more than %L1 triangles. Simplify it first.</source>
        <translation>三角形超过 %L1 个。请先简化。</translation>
    </message>
    <message>
        <source>some of its points are not finite numbers.</source>
        <translation>部分顶点的坐标不是有限数值。</translation>
    </message>
    <message>
        <source>%1 holds %L2 MiB, and a model may hold 64. Simplify it first.</source>
        <translation>%1 的大小为 %L2 MiB，而模型的上限为 64 MiB。请先简化。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a model: %2</source>
        <translation>无法将 %1 作为模型读取：%2</translation>
    </message>
    <message>
        <source>its triangles have no area.</source>
        <translation>其三角形的面积均为零。</translation>
    </message>
    <message>
        <source>The new kind %1 is %L3 m wide, %L4 m long and %L5 m high. Triangles: %L2.</source>
        <translation>新种类 %1 宽 %L3 m、长 %L4 m、高 %L5 m。三角形：%L2 个。</translation>
    </message>
    <message>
        <source>its texture %1 is missing. Copy it along with the model.</source>
        <translation>缺少纹理 %1。请将其与模型一并复制。</translation>
    </message>
    <message>
        <source>a route is a list of places, such as [[100, 200], [150, 260]].</source>
        <translation>路线应为位置列表，如 [[100, 200], [150, 260]]。</translation>
    </message>
    <message>
        <source>a role is actor, prop or zone, not &quot;%1&quot;.</source>
        <translation>角色应为 actor、prop 或 zone，不能是“%1”。</translation>
    </message>
    <message>
        <source>a scenario holds at most 1,000,000 events.</source>
        <translation>一个想定最多包含 1,000,000 个事件。</translation>
    </message>
    <message>
        <source>the grid&apos;s size, place or heights are not valid.</source>
        <translation>格网的大小、位置或高程无效。</translation>
    </message>
    <message>
        <source>the start is a date, a time and a zone, such as 2025-08-20T09:00:00-07:00.</source>
        <translation>开始时间应包含日期、时间和时区，如 2025-08-20T09:00:00-07:00。</translation>
    </message>
    <message>
        <source>the wind is 0 to 60 m/s, from a bearing in degrees.</source>
        <translation>风速应为 0 至 60 m/s，风向为以度计的方位角。</translation>
    </message>
    <message>
        <source>it was saved by a newer TerraStage, in format %1, and this one reads up to format %2. Update TerraStage to open it.</source>
        <translation>此文件由较新版本的 TerraStage 以格式 %1 保存，而当前版本最高支持格式 %2。请更新 TerraStage 后再打开。</translation>
    </message>
    <message>
        <source>this GeoPackage is not a TerraStage scenario. To use its elevation, make a new scenario from it.</source>
        <translation>此 GeoPackage 不是 TerraStage 想定。如需使用其高程，请用它新建一个想定。</translation>
    </message>
    <message>
        <source>a material needs a name, and a colour such as #867454.</source>
        <translation>材质需要名称和颜色（如 #867454）。</translation>
    </message>
    <message>
        <source>a finish is one of: %1.</source>
        <translation>表面类型应为以下之一：%1。</translation>
    </message>
    <message>
        <source>hardness is %1 to %2, not %3.</source>
        <translation>硬度应为 %1 至 %2，不能是 %3。</translation>
    </message>
    <message>
        <source>the model is damaged.</source>
        <translation>模型已损坏。</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Close it there, and open it again here.</source>
        <translation>%1 已被其他程序锁定。请在该程序中关闭它，然后在此重新打开。</translation>
    </message>
    <message>
        <source>%1 is damaged: part of its elevation cannot be read (%2).</source>
        <translation>%1 已损坏：部分高程无法读取（%2）。</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>数据缺失</translation>
    </message>
    <message>
        <source>its raster &quot;elevation&quot; is missing, or has been resized.</source>
        <translation>栅格“elevation”缺失，或其大小已被改变。</translation>
    </message>
    <message>
        <source>the raster is damaged.</source>
        <translation>栅格已损坏。</translation>
    </message>
    <message>
        <source>the land cover&apos;s classes do not match its list of materials.</source>
        <translation>地表覆盖的类别与其材质列表不符。</translation>
    </message>
    <message>
        <source>table %1, fid %2</source>
        <translation>表 %1，fid %2</translation>
    </message>
    <message>
        <source>the table %1 is damaged: %2.</source>
        <translation>表 %1 已损坏：%2。</translation>
    </message>
    <message>
        <source>a take needs a name, other than &quot;none&quot;.</source>
        <translation>推演记录需要名称，且不能是“none”。</translation>
    </message>
    <message>
        <source>the table takes has no &quot;%1&quot;.</source>
        <translation>表 takes 中没有“%1”。</translation>
    </message>
    <message>
        <source>the clause %1 needs an amount, as a number with no quotes.</source>
        <translation>子句 %1 需要数值，须写为不带引号的数字。</translation>
    </message>
    <message>
        <source>a rule has a scope (%1), a repeat (%2), and a list of clauses that starts with its one when.</source>
        <translation>规则须包含 scope（%1）、repeat（%2），以及一个以唯一的 when 子句开头的子句列表。</translation>
    </message>
    <message>
        <source>you have no permission</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is not a scenario. Scenarios are GeoPackage files that TerraStage has made.</source>
        <translation>%1 不是想定。想定是由 TerraStage 创建的 GeoPackage 文件。</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>其他程序正在使用它</translation>
    </message>
    <message>
        <source>the disk is full, or has failed</source>
        <translation>磁盘已满或出现故障</translation>
    </message>
    <message>
        <source>it has been replaced by a scenario on other ground. Save under another name</source>
        <translation>该文件已被基于其他地面的想定替换。请换一个名称保存</translation>
    </message>
    <message>
        <source>the reports of other simulators&apos; entities are damaged.</source>
        <translation>其他仿真器的实体报告已损坏。</translation>
    </message>
    <message>
        <source>a picture is a .png or a .bmp, and a video needs --to</source>
        <translation>图像须为 .png 或 .bmp，视频则需要指定 --to</translation>
    </message>
    <message>
        <source>BMP has no 16-bit grey. Use .png</source>
        <translation>BMP 不支持 16 位灰度。请使用 .png</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>%1 has no 8-bit alpha channel. Save it as a 32-bit PNG: four puffs, two by two, on a transparent ground.</source>
        <translation>%1 没有 8 位 Alpha 通道。请保存为 32 位 PNG：透明背景上的四个烟团，按 2×2 排列。</translation>
    </message>
    <message>
        <source>%1 could not be read whole: %2</source>
        <translation>无法完整读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is transparent all over.</source>
        <translation>%1 是完全透明的。</translation>
    </message>
    <message>
        <source>it has no band %1; it has %2.</source>
        <translation>没有波段 %1，共有 %2 个波段。</translation>
    </message>
    <message>
        <source>it holds no picture.</source>
        <translation>其中没有图像。</translation>
    </message>
    <message>
        <source>it has no data on the terrain.</source>
        <translation>在地形范围内没有数据。</translation>
    </message>
    <message>
        <source>land cover has at most 255 materials.</source>
        <translation>地表覆盖最多包含 255 种材质。</translation>
    </message>
    <message>
        <source>none of its values on the terrain is in --map.</source>
        <translation>其在地形范围内的值均未列入 --map。</translation>
    </message>
    <message>
        <source>it has lines, which need a width. Give --width in metres, or a field width_m.</source>
        <translation>其中的线需要宽度。请用 --width 指定（单位为米），或提供 width_m 字段。</translation>
    </message>
    <message>
        <source>it has no field &quot;%1&quot;. Name one of its fields with --field (%2), or give --material.</source>
        <translation>没有字段“%1”。请用 --field 指定一个已有字段（%2），或指定 --material。</translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation>要素 %1</translation>
    </message>
    <message>
        <source>polygons, lines or a class raster</source>
        <translation>多边形、线或分类栅格</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 已损坏：%2。</translation>
    </message>
    <message>
        <source>regions are written as .gpkg, .geojson, .shp, .fgb or .kml</source>
        <translation>区域只能写为 .gpkg、.geojson、.shp、.fgb 或 .kml</translation>
    </message>
    <message>
        <source>no process could be started to read it.</source>
        <translation>无法启动用于读取它的进程。</translation>
    </message>
    <message>
        <source>reading it would take over %L1 MiB of memory.</source>
        <translation>读取所需的内存将超过 %L1 MiB。</translation>
    </message>
    <message>
        <source>reading it would take over %L1 s.</source>
        <translation>读取所需的时间将超过 %L1 s。</translation>
    </message>
    <message>
        <source>it is damaged, or nested too deeply to be read.</source>
        <translation>文件已损坏，或嵌套过深而无法读取。</translation>
    </message>
    <message>
        <source>fired by the instructor</source>
        <translation>由教员触发</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Radius (m)</source>
        <translation>半径（m）</translation>
    </message>
    <message>
        <source>Depth (m)</source>
        <translation>深度（m）</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>%1 处的历史</translation>
    </message>
    <message>
        <source>Rise (m)</source>
        <translation>抬升（m）</translation>
    </message>
    <message>
        <source>Grey is before and orange after. Heights run from %1 to %2 m.</source>
        <translation>灰色为之前，橙色为之后。高程范围为 %1 至 %2 m。</translation>
    </message>
    <message>
        <source>Profile and line of sight</source>
        <translation>剖面与通视</translation>
    </message>
    <message>
        <source>From %1 to %2, %3 m. The eye is %4 m above the ground, and the target %5 m.</source>
        <translation>从 %1 到 %2，距离 %3 m。观察点离地 %4 m，目标离地 %5 m。</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>通视</translation>
    </message>
    <message>
        <source>%1, from %2 to %3. The clock starts at %4.</source>
        <translation>%1，从 %2 到 %3。时钟起点为 %4。</translation>
    </message>
    <message>
        <source>Earth moved</source>
        <translation>土方量</translation>
    </message>
    <message>
        <source>Cut (m³)</source>
        <translation>挖方（m³）</translation>
    </message>
    <message>
        <source>Fill (m³)</source>
        <translation>填方（m³）</translation>
    </message>
    <message>
        <source>Deepest cut (m)</source>
        <translation>最大挖深（m）</translation>
    </message>
    <message>
        <source>Highest fill (m)</source>
        <translation>最大填高（m）</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>two columns stand for %1. Rename one.</source>
        <translation>有两列都表示 %1。请重命名其中一列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to be the goal. Give it as goal_x and goal_y, goal_lat and goal_lon, or goal_mgrs.</source>
        <translation>“%1”似乎是目的地。请用 goal_x 和 goal_y、goal_lat 和 goal_lon，或 goal_mgrs 给出。</translation>
    </message>
    <message>
        <source>The headings are: %1.</source>
        <translation>现有的列标题：%1。</translation>
    </message>
    <message>
        <source>no column gives the kind, such as truck.</source>
        <translation>没有给出种类（如 truck）的列。</translation>
    </message>
    <message>
        <source>no columns give the position: x and y, lat and lon, or mgrs.</source>
        <translation>没有给出位置的列：x 和 y、lat 和 lon，或 mgrs。</translation>
    </message>
    <message>
        <source>%1 has no rows under its header.</source>
        <translation>%1 的表头下没有数据行。</translation>
    </message>
    <message>
        <source>it has no position. Give x and y, lat and lon, or mgrs.</source>
        <translation>缺少位置。请给出 x 和 y、lat 和 lon，或 mgrs。</translation>
    </message>
    <message>
        <source>it has more cells than the header. Does a number or a label hold the separator?</source>
        <translation>单元格数多于表头。是否有数字或标签中含有分隔符？</translation>
    </message>
    <message>
        <source>an earlier row has the id %1 too.</source>
        <translation>前面已有一行使用了 ID %1。</translation>
    </message>
    <message>
        <source>a zone has the id %1.</source>
        <translation>已有触发区使用了 ID %1。</translation>
    </message>
    <message>
        <source>Actors: %L1. Props: %L2.</source>
        <translation>实体：%L1 个。道具：%L2 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no.</source>
        <translation>“%1”既不是 yes，也不是 no。</translation>
    </message>
    <message>
        <source>this is off the terrain, and would be on it if x and y were swapped. x is east.</source>
        <translation>此位置在地形之外，但交换 x 和 y 后则在地形之内。x 表示东向坐标。</translation>
    </message>
    <message>
        <source>the scenario has no coordinate system, so positions must be x and y.</source>
        <translation>想定没有坐标系，因此位置必须用 x 和 y 给出。</translation>
    </message>
    <message>
        <source>this is off the terrain, and would be on it if latitude and longitude were swapped.</source>
        <translation>此位置在地形之外，但交换纬度和经度后则在地形之内。</translation>
    </message>
    <message>
        <source>this is off the terrain, whose centre is at %1, %2 (%3).</source>
        <translation>此位置在地形之外。地形中心位于 %1, %2（%3）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a grid reference, a latitude and longitude, or an x and y.</source>
        <translation>“%1”不是格网坐标、经纬度或 x、y 坐标。</translation>
    </message>
    <message>
        <source>%1 is off the terrain.</source>
        <translation>%1 在地形之外。</translation>
    </message>
    <message>
        <source>row %1: a quotation mark opens a cell, and none closes it.</source>
        <translation>第 %1 行：单元格以引号开始，但缺少结束引号。</translation>
    </message>
    <message>
        <source>it is not text, or is UTF-16 without a byte-order mark. Save it as CSV in UTF-8, or as XLSX or ODS.</source>
        <translation>这不是文本文件，或是不带字节顺序标记的 UTF-16 文件。请另存为 UTF-8 编码的 CSV，或 XLSX、ODS。</translation>
    </message>
    <message>
        <source>its text is damaged: it is not in the encoding that its byte-order mark names.</source>
        <translation>文本已损坏：实际编码与字节顺序标记所示的不符。</translation>
    </message>
    <message>
        <source>no column gives the time: time, or after.</source>
        <translation>没有给出时间的列：time 或 after。</translation>
    </message>
    <message>
        <source>the times look like a spreadsheet&apos;s numbers for dates. Format the cells as dates with times; or, if they are seconds, write s after one.</source>
        <translation>这些时间像是电子表格的日期序列值。请将单元格格式设为日期加时间；如果确为秒数，请在其中一个值后加上 s。</translation>
    </message>
    <message>
        <source>%1 column %2</source>
        <translation>%1 第 %2 列</translation>
    </message>
    <message>
        <source>an event has a time or comes after others, not both. Empty one of them.</source>
        <translation>事件只能指定时间或前置事件，不能两者都有。请清空其中一项。</translation>
    </message>
    <message>
        <source>it is empty. Give a time, or the ids that the event comes after.</source>
        <translation>内容为空。请给出时间，或前置事件的 ID。</translation>
    </message>
    <message>
        <source>a delay needs the ids that the event comes after.</source>
        <translation>指定延迟时，须给出前置事件的 ID。</translation>
    </message>
    <message>
        <source>a crater has a yield, or a radius and a depth, not both. Empty one of them.</source>
        <translation>弹坑只能指定当量，或半径和深度，不能两者都有。请清空其中一项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither cartoon nor realistic.</source>
        <translation>“%1”既不是 cartoon，也不是 realistic。</translation>
    </message>
    <message>
        <source>More rows with faults: %L1.</source>
        <translation>另有 %L1 行存在错误。</translation>
    </message>
    <message>
        <source>%1 has %L2 rows under its header, and a table has 1 to 1,000,000 events.</source>
        <translation>%1 的表头下有 %L2 行，而一张表应包含 1 至 1,000,000 个事件。</translation>
    </message>
    <message>
        <source>row %1 has the id %2 too.</source>
        <translation>第 %1 行也使用了 ID %2。</translation>
    </message>
    <message>
        <source>Events: %L1.</source>
        <translation>事件：%L1 个。</translation>
    </message>
    <message>
        <source>Of those with times of their own, the first is at H+%1, and the last at H+%2.</source>
        <translation>在指定了时间的事件中，最早的在 H+%1，最晚的在 H+%2。</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 过大。</translation>
    </message>
    <message>
        <source>a time is 0 to 30 days, not %1 s.</source>
        <translation>时间应为 0 至 30 天，不能是 %1 s。</translation>
    </message>
    <message>
        <source>a field of view is 0.1 to 170 degrees, not %1.</source>
        <translation>视场角应为 0.1 至 170 度，不能是 %1。</translation>
    </message>
    <message>
        <source>%1 needs the header x,y or lat,lon or mgrs.</source>
        <translation>%1 的表头须为 x,y、lat,lon 或 mgrs。</translation>
    </message>
    <message>
        <source>it has no position.</source>
        <translation>缺少位置。</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1 中没有任何行。</translation>
    </message>
    <message>
        <source>%1 is an old Excel workbook, or has a password. Save it as XLSX or CSV.</source>
        <translation>%1 是旧版 Excel 工作簿，或设有密码。请另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have three decimals, or grouped thousands. Write it without grouping.</source>
        <translation>“%1”既可能是三位小数，也可能带有千位分隔符。请勿使用千位分隔符。</translation>
    </message>
    <message>
        <source>it is empty, and needs a number.</source>
        <translation>内容为空，需要填写数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number.</source>
        <translation>“%1”不是有限数值。</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <translation>%1，%2 列</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be minutes and seconds, or hours and minutes. Write all three parts; or, for a table, give --time-format mm:ss or hh:mm.</source>
        <translation>“%1”既可能是分和秒，也可能是时和分。请写全时、分、秒；对于表格，也可将 --time-format 设为 mm:ss 或 hh:mm。</translation>
    </message>
    <message>
        <source>in &quot;%1&quot; either the day or the month could be first. Write dates as 2026-12-25.</source>
        <translation>无法确定“%1”中是日在前还是月在前。请将日期写成 2026-12-25 的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write seconds, or 1m30s, or 00:01:30.</source>
        <translation>“%1”不是时间。请写成秒数，或 1m30s、00:01:30 的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not within 0 to 30 days of the scenario&apos;s start, %2.</source>
        <translation>“%1”不在想定开始时间（%2）之后的 0 至 30 天内。</translation>
    </message>
    <message>
        <source>it could not be projected onto the terrain: %1.</source>
        <translation>无法投影到地形上：%1。</translation>
    </message>
    <message>
        <source>no way is known from %1 to %2.</source>
        <translation>没有从 %1 到 %2 的已知转换方法。</translation>
    </message>
    <message>
        <source>The coordinate system &quot;%1&quot; cannot be placed on Earth: %2.</source>
        <translation>无法将坐标系“%1”定位到地球上：%2。</translation>
    </message>
    <message>
        <source>Local metres</source>
        <translation>局部坐标（米）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an angle such as 46.9 or 46°54&apos;00&quot;N.</source>
        <translation>“%1”不是形如 46.9 或 46°54&apos;00&quot;N 的角度。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an MGRS reference such as 11T QM 22402 98191.</source>
        <translation>“%1”不是形如 11T QM 22402 98191 的 MGRS 坐标。</translation>
    </message>
    <message>
        <source>no reason was given</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translation>%1：文件不存在。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>%1: you have no permission to read it.</source>
        <translation>%1：没有读取权限。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2: %3.</source>
        <translation>无法将 %1 作为%2读取：%3。</translation>
    </message>
    <message>
        <source>its format is unknown</source>
        <translation>格式未知</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a coordinate system. Give a code such as EPSG:32611.</source>
        <translation>“%1”不是坐标系。请给出形如 EPSG:32611 的代码。</translation>
    </message>
    <message>
        <source>it refers to a network address, which is never followed</source>
        <translation>它引用了网络地址，而本程序从不访问此类地址</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 1024x768, with sides of 1 to 8,192.</source>
        <translation>“%1”不是形如 1024x768 且边长为 1 至 8,192 的尺寸。</translation>
    </message>
    <message>
        <source>Full resolution draws at most 4,097 x 4,097 samples, and this terrain has %L1 x %L2. Use ROAM.</source>
        <translation>全分辨率最多绘制 4,097 x 4,097 个采样点，而此地形有 %L1 x %L2 个。请使用 ROAM。</translation>
    </message>
    <message>
        <source>Another event already has the id %1.</source>
        <translation>已有其他事件使用了 ID %1。</translation>
    </message>
    <message>
        <source>A scenario holds at most %L1 actors, props and zones, and this would make %L2.</source>
        <translation>一个想定最多包含 %L1 个实体、道具和触发区，而此操作将使其达到 %L2 个。</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>事件 %1</translation>
    </message>
    <message>
        <source>A scenario holds at most 1,000,000 events, and this would make %L1.</source>
        <translation>一个想定最多包含 1,000,000 个事件，而此操作将使其达到 %L1 个。</translation>
    </message>
    <message>
        <source>%1 is %L2 to %L3, not %L4.</source>
        <translation>%1 应为 %L2 至 %L3，不能是 %L4。</translation>
    </message>
    <message>
        <source>a %1 cannot move. Make it a prop, with no goal.</source>
        <translation>%1 无法移动。请将其设为道具，且不设目的地。</translation>
    </message>
    <message>
        <source>Another actor, prop or zone has the id %1.</source>
        <translation>已有其他实体、道具或触发区使用了 ID %1。</translation>
    </message>
    <message>
        <source>%1 uses the model %2. Delete it, or change its kind, first.</source>
        <translation>%1 正在使用模型 %2。请先将其删除，或更改其种类。</translation>
    </message>
    <message>
        <source>a burst needs a yield.</source>
        <translation>大爆炸需要指定当量。</translation>
    </message>
    <message>
        <source>a yield is above 0 kg and digs a radius of at most 2 km; %1 does not.</source>
        <translation>当量应大于 0 kg，且成坑半径不超过 2 km；%1 不符合要求。</translation>
    </message>
    <message>
        <source>a radius is 0.25 m to 2 km, not %1.</source>
        <translation>半径应为 0.25 m 至 2 km，不能是 %1。</translation>
    </message>
    <message>
        <source>a depth is above 0 m and at most 2 km, not %1.</source>
        <translation>深度应大于 0 m 且不超过 2 km，不能是 %1。</translation>
    </message>
    <message>
        <source>turbulence is 0 to 2, not %1.</source>
        <translation>湍流强度应为 0 至 2，不能是 %1。</translation>
    </message>
    <message>
        <source>a burst throws 0 to 100,000 pieces of debris.</source>
        <translation>大爆炸抛出的碎片应为 0 至 100,000 块。</translation>
    </message>
    <message>
        <source>smoke burns for more than 0 s and at most 30 days, not %1 s.</source>
        <translation>发烟时长应大于 0 s 且不超过 30 天，不能是 %1 s。</translation>
    </message>
    <message>
        <source>a %1 needs an end.</source>
        <translation>%1 需要指定终点。</translation>
    </message>
    <message>
        <source>a line is at most 2,000 times as long as it is wide. Make it in parts.</source>
        <translation>线的长度最多为宽度的 2,000 倍。请分段创建。</translation>
    </message>
    <message>
        <source>an id is one word, since lists of ids have spaces between; &quot;%1&quot; is not.</source>
        <translation>ID 列表以空格分隔，因此 ID 必须是不含空格的一个词；“%1”不符合要求。</translation>
    </message>
    <message>
        <source>%1, %2 is off the terrain, which spans x %3 to %4 and y %5 to %6.</source>
        <translation>%1, %2 在地形之外。地形范围为 x %3 至 %4，y %5 至 %6。</translation>
    </message>
    <message>
        <source>a height above the ground is 0 m or more, not %1.</source>
        <translation>离地高度应不小于 0 m，不能是 %1。</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>弹坑</translation>
    </message>
    <message>
        <source>Trench</source>
        <translation>壕沟</translation>
    </message>
    <message>
        <source>Berm</source>
        <translation>土堤</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>回填</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>大爆炸</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟幕</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>卡车</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>坦克</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>士兵</translation>
    </message>
    <message>
        <source>Hut</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>帐篷</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>Mast</source>
        <translation>桅杆</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>伪装网</translation>
    </message>
    <message>
        <source>Awning</source>
        <translation>遮棚</translation>
    </message>
    <message>
        <source>%1 never happens: %2</source>
        <translation>%1 永远不会发生：%2</translation>
    </message>
    <message>
        <source>it comes after %1, and no event has that id.</source>
        <translation>其前置事件为 %1，但没有事件使用该 ID。</translation>
    </message>
    <message>
        <source>it is in, or waits for, a cycle of events that come after each other.</source>
        <translation>它处于互为前置的事件循环中，或在等待这样的循环。</translation>
    </message>
    <message>
        <source>it would come more than 30 days after the start.</source>
        <translation>其发生时间将晚于开始后 30 天。</translation>
    </message>
    <message>
        <source>it comes after %1, which is disabled or never happens.</source>
        <translation>其前置事件 %1 已禁用或永远不会发生。</translation>
    </message>
    <message>
        <source>%1 covers no part of the terrain.</source>
        <translation>%1 未覆盖地形的任何部分。</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>已忽略 %1：%2</translation>
    </message>
    <message>
        <source>The rule %1 cannot run: %2</source>
        <translation>规则 %1 无法执行：%2</translation>
    </message>
    <message>
        <source>The camera %1 goes with %2, and no actor has that id.</source>
        <translation>相机 %1 绑定到 %2，但没有实体使用该 ID。</translation>
    </message>
    <message>
        <source>Erasure %1</source>
        <translation>擦除 %1</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not filled in.</source>
        <translation>“%1”尚未填写完整。</translation>
    </message>
    <message>
        <source>no rule radios &quot;%1&quot;.</source>
        <translation>没有任何规则会通报“%1”。</translation>
    </message>
    <message>
        <source>no event has the id %1.</source>
        <translation>没有 ID 为 %1 的事件。</translation>
    </message>
    <message>
        <source>the event %1 is not held, so it happens at its own time.</source>
        <translation>事件 %1 不是待命事件，会按自身的时间发生。</translation>
    </message>
    <message>
        <source>no zone or prop has the id %1.</source>
        <translation>没有 ID 为 %1 的触发区或道具。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %L2 to %L3 %4.</source>
        <translation>“%1”的取值范围为 %L2 至 %L3 %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Any actor</source>
        <translation>任意实体</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>%1阵营</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>编组 %1</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>不执行任何动作</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>，然后</translation>
    </message>
    <message>
        <source>%1: when %2, %3.</source>
        <translation>%1：一旦%2，则%3。</translation>
    </message>
    <message>
        <source>%1: when %2, if %3, %4.</source>
        <translation>%1：一旦%2，且%3，则%4。</translation>
    </message>
    <message>
        <source> and </source>
        <translation>，且</translation>
    </message>
    <message>
        <source>no actor follows it.</source>
        <translation>没有适用此规则的实体。</translation>
    </message>
    <message>
        <source>it has nothing to do.</source>
        <translation>没有可执行的动作。</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>The scenario has none.</source>
        <translation>此想定中一个也没有。</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>No take is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的推演记录。</translation>
    </message>
    <message>
        <source>No camera is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的相机。</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>记录 %1</translation>
    </message>
    <message>
        <source>Another take is already named &quot;%1&quot;.</source>
        <translation>已有名为“%1”的推演记录。</translation>
    </message>
    <message>
        <source>Any other</source>
        <translation>其他弹药</translation>
    </message>
    <message>
        <source>Guided</source>
        <translation>制导弹药</translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation>弹道弹药</translation>
    </message>
    <message>
        <source>Fixed: bombs and mines</source>
        <translation>固定式：炸弹和地雷</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>人员杀伤弹药</translation>
    </message>
    <message>
        <source>a munition&apos;s yield is 0 kg to 1 Mt.</source>
        <translation>弹药的当量应为 0 kg 至 1 Mt。</translation>
    </message>
    <message>
        <source>these events would wait for each other in a cycle: %1.</source>
        <translation>这些事件将相互循环等待：%1。</translation>
    </message>
    <message>
        <source> after </source>
        <translation> 等待 </translation>
    </message>
    <message>
        <source>it comes after &quot;%1&quot;, and no event has that id.</source>
        <translation>其前置事件为“%1”，但没有事件使用该 ID。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>the clock reaches %2</source>
        <translation>时钟到达 %2</translation>
    </message>
    <message>
        <source>the event %1 happens</source>
        <translation>发生事件 %1</translation>
    </message>
    <message>
        <source>it finds a crater in its way</source>
        <translation>发现弹坑挡路</translation>
    </message>
    <message>
        <source>it sees an enemy</source>
        <translation>发现敌人</translation>
    </message>
    <message>
        <source>it hears %1</source>
        <translation>收到消息%1</translation>
    </message>
    <message>
        <source>it enters %1</source>
        <translation>进入 %1</translation>
    </message>
    <message>
        <source>it leaves %1</source>
        <translation>离开 %1</translation>
    </message>
    <message>
        <source>it arrives</source>
        <translation>到达目的地</translation>
    </message>
    <message>
        <source>it finds no way</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>a blast damages it</source>
        <translation>被爆炸损伤</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <translation>位于 %1 内</translation>
    </message>
    <message>
        <source>it is outside %1</source>
        <translation>位于 %1 外</translation>
    </message>
    <message>
        <source>the clock is past %2</source>
        <translation>时钟已过 %2</translation>
    </message>
    <message>
        <source>the clock is short of %2</source>
        <translation>时钟未到 %2</translation>
    </message>
    <message>
        <source>it knows of an enemy within %2</source>
        <translation>已知 %2 内有敌人</translation>
    </message>
    <message>
        <source>it knows of no enemy within %2</source>
        <translation>未获知 %2 内有敌人</translation>
    </message>
    <message>
        <source>it has heard %1</source>
        <translation>曾收到消息%1</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>自身已受损</translation>
    </message>
    <message>
        <source>it leads its group</source>
        <translation>自身为编组领队</translation>
    </message>
    <message>
        <source>radio %1</source>
        <translation>用电台通报%1</translation>
    </message>
    <message>
        <source>halt</source>
        <translation>停止前进</translation>
    </message>
    <message>
        <source>wait for %2</source>
        <translation>等待 %2</translation>
    </message>
    <message>
        <source>go on with the route</source>
        <translation>继续沿路线行进</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>前往 %1</translation>
    </message>
    <message>
        <source>start the route again</source>
        <translation>从头沿路线行进</translation>
    </message>
    <message>
        <source>keep to %2</source>
        <translation>限速 %2</translation>
    </message>
    <message>
        <source>halt the group</source>
        <translation>令编组停止前进</translation>
    </message>
    <message>
        <source>scatter the group by %2</source>
        <translation>令编组疏散 %2</translation>
    </message>
    <message>
        <source>go on in convoy</source>
        <translation>以纵队继续行进</translation>
    </message>
    <message>
        <source>strike the nearest enemy with %2</source>
        <translation>以 %2 当量打击最近的敌人</translation>
    </message>
    <message>
        <source>strike %1 with %2</source>
        <translation>以 %2 当量打击 %1</translation>
    </message>
    <message>
        <source>lay smoke for %2</source>
        <translation>施放烟幕 %2</translation>
    </message>
    <message>
        <source>set off the held event %1</source>
        <translation>触发待命事件 %1</translation>
    </message>
    <message>
        <source>the scenario&apos;s settings</source>
        <translation>想定设置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2</source>
        <translation>%2 中的“%1”</translation>
    </message>
    <message>
        <source>its folder is missing, or you have no permission</source>
        <translation>所在文件夹不存在，或没有权限</translation>
    </message>
    <message>
        <source>%1 is already in an exercise, in another program. Each station needs a file of its own.</source>
        <translation>%1 已在另一个程序中参加演练。每个站点须使用单独的文件。</translation>
    </message>
    <message>
        <source>No exercise named &quot;%1&quot; is shared at %2.</source>
        <translation>%2 上没有共享名为“%1”的演练。</translation>
    </message>
    <message>
        <source>%1 is not a copy of this exercise, and is left as it is. Join with a new file.</source>
        <translation>%1 不是此演练的副本，未作改动。请使用新文件加入。</translation>
    </message>
    <message>
        <source>This station&apos;s ground differs from the host&apos;s.</source>
        <translation>本站点的地面与主站不一致。</translation>
    </message>
    <message>
        <source>It has taken the host&apos;s patches in place of its own.</source>
        <translation>已改用主站的地形补丁。</translation>
    </message>
    <message>
        <source>It will be compared again after the present changes.</source>
        <translation>当前的更改完成后将再次比对。</translation>
    </message>
    <message>
        <source>No patch explains that. Are both the same version of TerraStage?</source>
        <translation>差异并非来自地形补丁。两端的 TerraStage 版本是否相同？</translation>
    </message>
    <message>
        <source>DIS traffic is recorded in the take &quot;%1&quot;.</source>
        <translation>DIS 数据将记入推演记录“%1”。</translation>
    </message>
    <message>
        <source>Some datagrams are not whole PDUs of DIS 5, 6 or 7, and are passed over.</source>
        <translation>部分数据报不是完整的 DIS 5、6 或 7 PDU，已忽略。</translation>
    </message>
    <message>
        <source>DIS of exercise %1 is passed over, since this gateway is in exercise %2.</source>
        <translation>已忽略演练 %1 的 DIS 数据，因为此网关属于演练 %2。</translation>
    </message>
    <message>
        <source>DIS from site %1, application %2 is taken for this exercise&apos;s own, and passed over.</source>
        <translation>来自站点号 %1、应用号 %2 的 DIS 数据被视为本演练自身发出的，已忽略。</translation>
    </message>
    <message>
        <source>DIS came faster than it was read, and some was lost. Raise the system&apos;s net.core.rmem_max.</source>
        <translation>DIS 数据到达过快，来不及读取，部分已丢失。请调大系统的 net.core.rmem_max。</translation>
    </message>
    <message>
        <source>Some DIS traffic is off this terrain, and is passed over.</source>
        <translation>部分 DIS 数据在此地形之外，已忽略。</translation>
    </message>
    <message>
        <source>The take is full, or some DIS values are out of range. Start a new take to record more.</source>
        <translation>推演记录已满，或部分 DIS 数值超出范围。如需继续记录，请新建推演记录。</translation>
    </message>
    <message>
        <source>PDUs sent: %L1.</source>
        <translation>已发送 PDU：%L1 个。</translation>
    </message>
    <message>
        <source>PDUs heard: %L1.</source>
        <translation>已接收 PDU：%L1 个。</translation>
    </message>
    <message>
        <source>Lost: %L1.</source>
        <translation>丢失：%L1 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HOST:PORT, such as 127.0.0.1:3000.</source>
        <translation>“%1”不符合 HOST:PORT 格式，如 127.0.0.1:3000。</translation>
    </message>
    <message>
        <source>%1 cannot be found: %2.</source>
        <translation>找不到 %1：%2。</translation>
    </message>
    <message>
        <source>DIS cannot be heard on %1: %2.</source>
        <translation>无法在 %1 上监听 DIS：%2。</translation>
    </message>
    <message>
        <source>DIS cannot be sent to port 0.</source>
        <translation>无法向端口 0 发送 DIS。</translation>
    </message>
    <message>
        <source>DIS could not be sent: %1.</source>
        <translation>无法发送 DIS：%1。</translation>
    </message>
    <message>
        <source>The host has no ground to give yet.</source>
        <translation>主站暂时没有可提供的地面。</translation>
    </message>
    <message>
        <source>The host&apos;s ground did not arrive whole.</source>
        <translation>未能完整接收主站的地面。</translation>
    </message>
    <message>
        <source>This station has left the exercise, and keeps its work.</source>
        <translation>本站点已退出演练，工作内容仍然保留。</translation>
    </message>
    <message>
        <source>The server no longer takes this token.</source>
        <translation>服务器不再接受此令牌。</translation>
    </message>
    <message>
        <source>The server holds another exercise under this name.</source>
        <translation>服务器上使用此名称的是另一个演练。</translation>
    </message>
    <message>
        <source>The server has lost the exercise, and waits for its host.</source>
        <translation>服务器已丢失该演练，正在等待主站。</translation>
    </message>
    <message>
        <source>The server has lost entries of the log: %L1. They are put back from this station&apos;s copy.</source>
        <translation>服务器丢失了 %L1 条日志条目，将从本站点的副本补回。</translation>
    </message>
    <message>
        <source>The server has lost part of the log. Have the host leave, and share again.</source>
        <translation>服务器丢失了部分日志。请让主站退出后重新共享。</translation>
    </message>
    <message>
        <source>The exercise is shared by another version of TerraStage, in protocol %1, and this one speaks %2. Use the same version on every station.</source>
        <translation>该演练由其他版本的 TerraStage 以协议 %1 共享，而当前版本使用协议 %2。请在所有站点上使用相同的版本。</translation>
    </message>
    <message>
        <source>That is not the exercise&apos;s token.</source>
        <translation>这不是该演练的令牌。</translation>
    </message>
    <message>
        <source>Join again to go on from where the terrain stopped.</source>
        <translation>重新加入即可从中断处继续获取地形。</translation>
    </message>
    <message>
        <source>The terrain arrived damaged. Join again to fetch it afresh.</source>
        <translation>收到的地形已损坏。请再次加入以重新获取。</translation>
    </message>
    <message>
        <source>An exercise&apos;s name is up to 40 ASCII letters, digits and hyphens; &quot;%1&quot; is not.</source>
        <translation>演练名称最多由 40 个 ASCII 字母、数字和连字符组成；“%1”不符合要求。</translation>
    </message>
    <message>
        <source>An exercise always has a token. Ask whoever shares it.</source>
        <translation>每个演练都有令牌。请向共享者索取。</translation>
    </message>
    <message>
        <source>A token is up to 200 ASCII characters, with no spaces.</source>
        <translation>令牌最多由 200 个 ASCII 字符组成，且不含空格。</translation>
    </message>
    <message>
        <source>A certificate and its key are given together.</source>
        <translation>证书及其私钥必须同时提供。</translation>
    </message>
    <message>
        <source>The server does not answer. It needs JetStream, and a cluster needs most of its servers.</source>
        <translation>服务器无响应。服务器须启用 JetStream，集群则须有多数服务器在线。</translation>
    </message>
    <message>
        <source>The server says: %1.</source>
        <translation>服务器返回：%1。</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>%1 refuses this token, or these credentials.</source>
        <translation>%1 拒绝了此令牌或凭据。</translation>
    </message>
    <message>
        <source>No server answers at %1. Is the exercise shared, and beyond its own machine?</source>
        <translation>%1 上没有服务器响应。演练是否已共享，并允许其他计算机接入？</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>The host does not answer.</source>
        <translation>主站无响应。</translation>
    </message>
    <message>
        <source>Port %1 is in use. Choose another, or share through the server that is there.</source>
        <translation>端口 %1 已被占用。请选择其他端口，或通过该端口上已有的服务器共享。</translation>
    </message>
    <message>
        <source>nats-server did not start: %1</source>
        <translation>nats-server 未能启动：%1</translation>
    </message>
    <message>
        <source>Sharing needs the program nats-server. Install the package of that name.</source>
        <translation>共享需要 nats-server 程序。请安装同名软件包。</translation>
    </message>
    <message>
        <source>The server&apos;s settings could not be written: %1.</source>
        <translation>无法写入服务器设置：%1。</translation>
    </message>
    <message>
        <source>What was fetched could not be kept: %1.</source>
        <translation>无法保存已获取的内容：%1。</translation>
    </message>
    <message>
        <source>This scenario holds entries of the log that the server lacks, and no copy of them. Join with a new file, or share a copy of this one as a new exercise.</source>
        <translation>此想定含有服务器所缺少的日志条目，但没有这些条目的副本。请使用新文件加入，或将此文件的副本作为新演练共享。</translation>
    </message>
    <message>
        <source>Replay and the DAG gave different ground.</source>
        <translation>重放与 DAG 得到的地面不一致。</translation>
    </message>
    <message>
        <source>Extraction, ms</source>
        <translation>提取耗时（ms）</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>DAG</source>
        <translation>DAG</translation>
    </message>
    <message>
        <source>DAG, folded beforehand</source>
        <translation>DAG（预先合并）</translation>
    </message>
    <message>
        <source>The DAG takes %L1 times as long as replay, or %L2 times where it was folded beforehand.</source>
        <translation>DAG 的耗时是重放的 %L1 倍，预先合并时为 %L2 倍。</translation>
    </message>
    <message>
        <source>Extraction against regions, with 5 changes</source>
        <translation>提取耗时与区域数的关系（5 次变更）</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Extraction against changes, with 6 regions</source>
        <translation>提取耗时与变更次数的关系（6 个区域）</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更次数</translation>
    </message>
    <message>
        <source>it ends early, and more rows follow.</source>
        <translation>此行提前结束，但其后还有其他行。</translation>
    </message>
    <message>
        <source>%1 has no frames.</source>
        <translation>%1 中没有帧。</translation>
    </message>
    <message>
        <source>no frame takes %1 ms.</source>
        <translation>帧时间不可能是 %1 ms。</translation>
    </message>
    <message>
        <source>This log samples a frame every %L1 ms, and not every frame. Its figures are those of the samples, and miss the spikes between them.</source>
        <translation>此日志每隔 %L1 ms 采样一帧，并未记录每一帧。统计结果仅反映这些样本，不含样本之间的尖峰。</translation>
    </message>
    <message>
        <source>The frames of %L1 swap chains are taken together.</source>
        <translation>已将 %L1 条交换链的帧合并统计。</translation>
    </message>
    <message>
        <source>The log&apos;s last row is cut short, and was left out.</source>
        <translation>日志的最后一行不完整，已忽略。</translation>
    </message>
    <message>
        <source>it has several processes. Choose one with --process, by its name or number: %1.</source>
        <translation>其中有多个进程。请用 --process 按进程名或进程号选择一个：%1。</translation>
    </message>
    <message>
        <source>it has no process %1. It has: %2.</source>
        <translation>其中没有进程 %1。现有：%2。</translation>
    </message>
    <message>
        <source>%L1 processes have this name, and are taken together. --process also takes a number.</source>
        <translation>有 %L1 个进程使用此名称，已合并统计。--process 也可以指定进程号。</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>整帧</translation>
    </message>
    <message>
        <source>%1, frame %L2</source>
        <translation>%1，第 %L2 帧</translation>
    </message>
    <message>
        <source>%L1 ms, %L2 fps</source>
        <translation>%L1 ms，%L2 fps</translation>
    </message>
    <message>
        <source>, at %1</source>
        <translation>，时间 %1</translation>
    </message>
    <message>
        <source>, %L1 triangles</source>
        <translation>，%L1 个三角形</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>Dropped by the card&apos;s feed: %L1</source>
        <translation>注入卡馈送丢帧：%L1</translation>
    </message>
    <message>
        <source>Frame time, ms</source>
        <translation>帧时间（ms）</translation>
    </message>
    <message>
        <source>Wall time, s</source>
        <translation>实际时间（s）</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Scenario time, s</source>
        <translation>想定时间（s）</translation>
    </message>
    <message>
        <source>Frames/s</source>
        <translation>帧/秒</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形数</translation>
    </message>
    <message>
        <source>Frames, %</source>
        <translation>帧占比（%）</translation>
    </message>
    <message>
        <source>Frames that are no slower, %</source>
        <translation>累计帧占比（%）</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation>事件：%1</translation>
    </message>
    <message>
        <source>%1: %L2 % of frames take at most %L3 ms</source>
        <translation>%1：%L2 % 的帧耗时不超过 %L3 ms</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>How many have a frame time</source>
        <translation>记有帧时间的帧数</translation>
    </message>
    <message>
        <source>Average, fps</source>
        <translation>平均帧率（fps）</translation>
    </message>
    <message>
        <source>The frames over their total time</source>
        <translation>帧数除以总时间</translation>
    </message>
    <message>
        <source>1 % low, mean</source>
        <translation>1% 低帧（均值）</translation>
    </message>
    <message>
        <source>The rate from the mean time of the slowest 1 % of frames, their count rounded up</source>
        <translation>按最慢的 1% 帧（帧数向上取整）的平均耗时算出的帧率</translation>
    </message>
    <message>
        <source>1 % low, percentile</source>
        <translation>1% 低帧（百分位）</translation>
    </message>
    <message>
        <source>The rate of the fastest frame among that slowest 1 %</source>
        <translation>最慢的 1% 帧中最快一帧的帧率</translation>
    </message>
    <message>
        <source>1 % low, by time</source>
        <translation>1% 低帧（按时间）</translation>
    </message>
    <message>
        <source>The rate of the frame at which the slowest frames have filled 1 % of the time</source>
        <translation>从最慢的帧起累计，耗时达到总时间 1% 时那一帧的帧率</translation>
    </message>
    <message>
        <source>Median, ms</source>
        <translation>中位数（ms）</translation>
    </message>
    <message>
        <source>The middle frame time, or the mean of the middle two</source>
        <translation>居中的帧时间，或居中两帧的平均值</translation>
    </message>
    <message>
        <source>Slowest, ms</source>
        <translation>最慢（ms）</translation>
    </message>
    <message>
        <source>The longest frame time</source>
        <translation>最长的帧时间</translation>
    </message>
    <message>
        <source>The mean number in view</source>
        <translation>视野内的平均数量</translation>
    </message>
    <message>
        <source>Detail, ms</source>
        <translation>细节层次（ms）</translation>
    </message>
    <message>
        <source>The mean time of ROAM, Loop and shading pages</source>
        <translation>ROAM、Loop 和着色页的平均耗时</translation>
    </message>
    <message>
        <source>Drawing, ms</source>
        <translation>绘制（ms）</translation>
    </message>
    <message>
        <source>The mean time from uploading the mesh until the picture is finished, effects included</source>
        <translation>从上传网格到画面完成的平均耗时，含特效</translation>
    </message>
    <message>
        <source>Card drops</source>
        <translation>注入卡丢帧</translation>
    </message>
    <message>
        <source>How many frames the feed dropped meanwhile</source>
        <translation>在此期间馈送丢弃的帧数</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>ROAM</source>
        <translation>ROAM</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Read-back</source>
        <translation>回读</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>注入卡</translation>
    </message>
    <message>
        <source>soil</source>
        <translation>土壤</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>沙地</translation>
    </message>
    <message>
        <source>clay</source>
        <translation>黏土</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>沼泽</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>积雪</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水体</translation>
    </message>
    <message>
        <source>Fractal ground has 2 to 32,768 samples a side, not %1.</source>
        <translation>分形地面每边的采样点数应为 2 至 32,768，不能是 %1。</translation>
    </message>
    <message>
        <source>A cell is 0.01 to 10,000 m wide, not %1.</source>
        <translation>像元大小应为 0.01 至 10,000 m，不能是 %1。</translation>
    </message>
    <message>
        <source>West wood</source>
        <translation>西侧树林</translation>
    </message>
    <message>
        <source>East wood</source>
        <translation>东侧树林</translation>
    </message>
    <message>
        <source>Salt marsh</source>
        <translation>盐沼</translation>
    </message>
    <message>
        <source>Pasture</source>
        <translation>牧场</translation>
    </message>
    <message>
        <source>Ploughed field</source>
        <translation>翻耕地</translation>
    </message>
    <message>
        <source>Valley road</source>
        <translation>山谷公路</translation>
    </message>
    <message>
        <source>Ranging round, short</source>
        <translation>试射（近弹）</translation>
    </message>
    <message>
        <source>Ranging round, long</source>
        <translation>试射（远弹）</translation>
    </message>
    <message>
        <source>Barrage on the road</source>
        <translation>对公路的弹幕射击</translation>
    </message>
    <message>
        <source>Ammunition dump</source>
        <translation>弹药堆积所</translation>
    </message>
    <message>
        <source>Secondary explosion</source>
        <translation>二次爆炸</translation>
    </message>
    <message>
        <source>Fire trench</source>
        <translation>射击壕沟</translation>
    </message>
    <message>
        <source>Vehicle berm</source>
        <translation>车辆掩护土堤</translation>
    </message>
    <message>
        <source>Road demolition, on order</source>
        <translation>道路爆破（按命令实施）</translation>
    </message>
    <message>
        <source>Depot up the valley</source>
        <translation>山谷深处的仓库</translation>
    </message>
    <message>
        <source>Smoke screen</source>
        <translation>遮蔽烟幕</translation>
    </message>
    <message>
        <source>The dump burns</source>
        <translation>堆积所起火</translation>
    </message>
    <message>
        <source>Lead truck</source>
        <translation>头车</translation>
    </message>
    <message>
        <source>road cut</source>
        <translation>道路中断</translation>
    </message>
    <message>
        <source>Observation post</source>
        <translation>观察所</translation>
    </message>
    <message>
        <source>Approach from the sea</source>
        <translation>从海上接近</translation>
    </message>
    <message>
        <source>Behind the convoy</source>
        <translation>车队后方</translation>
    </message>
    <message>
        <source>After the barrage</source>
        <translation>弹幕射击之后</translation>
    </message>
    <message>
        <source>The road is cut</source>
        <translation>道路被切断</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>可通视</translation>
    </message>
    <message>
        <source>Blocked by smoke after %L1 m</source>
        <translation>在 %L1 m 处被烟幕遮挡</translation>
    </message>
    <message>
        <source>Blocked after %L1 m</source>
        <translation>在 %L1 m 处被遮挡</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Locked regions are not deleted.</source>
        <translation>锁定的区域不会被删除。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste at the pointer and the playhead</source>
        <translation>粘贴到指针和播放头处</translation>
    </message>
    <message>
        <source>Select all events</source>
        <translation>选择所有事件</translation>
    </message>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>取消操作或取消选择</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Held for the instructor</source>
        <translation>待命，由教员触发</translation>
    </message>
    <message>
        <source>Unchain</source>
        <translation>解除串联</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Cut in red, and fill in blue</source>
        <translation>红色为挖方，蓝色为填方</translation>
    </message>
    <message>
        <source>Picture of the view</source>
        <translation>当前视图的图像</translation>
    </message>
    <message>
        <source>Pictures (*.png *.bmp)</source>
        <translation>图像 (*.png *.bmp)</translation>
    </message>
    <message>
        <source>Clip…</source>
        <translation>视频片段…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Vector files (*.geojson *.shp *.gpkg *.kml)</source>
        <translation>矢量文件 (*.geojson *.shp *.gpkg *.kml)</translation>
    </message>
    <message>
        <source>Ground at the playhead</source>
        <translation>播放头时刻的地面</translation>
    </message>
    <message>
        <source>GeoTIFF (*.tif)</source>
        <translation>GeoTIFF (*.tif)</translation>
    </message>
    <message>
        <source>Mesh of the view</source>
        <translation>当前视图的网格</translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation>Wavefront OBJ (*.obj)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Scenarios (*.gpkg)</source>
        <translation>想定 (*.gpkg)</translation>
    </message>
    <message>
        <source>Import actors</source>
        <translation>导入实体</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>New from elevation files</source>
        <translation>从高程文件新建</translation>
    </message>
    <message>
        <source>From elevation files…</source>
        <translation>基于高程文件…</translation>
    </message>
    <message>
        <source>On fractal ground…</source>
        <translation>基于分形地面…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.ods)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx *.ods)</translation>
    </message>
    <message>
        <source>Actors and props</source>
        <translation>实体和道具</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>模型 (*.%1)</translation>
    </message>
    <message>
        <source>Regions or land cover</source>
        <translation>区域或地表覆盖</translation>
    </message>
    <message>
        <source>DIS capture</source>
        <translation>DIS 抓包文件</translation>
    </message>
    <message>
        <source>Captures (*.pcap *.pcapng *.cap)</source>
        <translation>抓包文件 (*.pcap *.pcapng *.cap)</translation>
    </message>
    <message>
        <source>Munitions</source>
        <translation>弹药</translation>
    </message>
    <message>
        <source>Import munitions</source>
        <translation>导入弹药</translation>
    </message>
    <message>
        <source>Aerial picture</source>
        <translation>航空影像</translation>
    </message>
    <message>
        <source>Drape a picture</source>
        <translation>叠加影像</translation>
    </message>
    <message>
        <source>Puffs for cartoon smoke</source>
        <translation>卡通烟幕的烟团</translation>
    </message>
    <message>
        <source>Pictures (*.png *.tif *.tiff)</source>
        <translation>图像 (*.png *.tif *.tiff)</translation>
    </message>
    <message>
        <source>Replace the puffs</source>
        <translation>替换烟团</translation>
    </message>
    <message>
        <source>Switch to the Author workspace to import.</source>
        <translation>请切换到“编导”工作区再导入。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom to the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Orbit; with Ctrl, look around</source>
        <translation>环绕；按住 Ctrl 为环视</translation>
    </message>
    <message>
        <source>Middle or Shift+right drag</source>
        <translation>中键拖动或 Shift+右键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>W A S D, Q E</source>
        <translation>W A S D、Q E</translation>
    </message>
    <message>
        <source>Fly, and sink or rise; faster with Shift</source>
        <translation>飞行、下降或上升；按住 Shift 加速</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation>右键或中键拖动</translation>
    </message>
    <message>
        <source>Right double click</source>
        <translation>右键双击</translation>
    </message>
    <message>
        <source>Bring the viewport here</source>
        <translation>将视口移到此处</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Wheel, Ctrl+wheel</source>
        <translation>滚轮、Ctrl+滚轮</translation>
    </message>
    <message>
        <source>Scroll, zoom</source>
        <translation>滚动、缩放</translation>
    </message>
    <message>
        <source>Shift+drag from an event</source>
        <translation>按住 Shift 从事件拖出</translation>
    </message>
    <message>
        <source>Chain another after it</source>
        <translation>在其后串联另一事件</translation>
    </message>
    <message>
        <source>Shift, while dragging</source>
        <translation>拖动时按住 Shift</translation>
    </message>
    <message>
        <source>Do not snap</source>
        <translation>不吸附</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Go to an event, or show them all</source>
        <translation>转到事件，或显示全部事件</translation>
    </message>
    <message>
        <source>Any view, with no mouse</source>
        <translation>任意视图（不用鼠标）</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>快捷键与鼠标操作</translation>
    </message>
    <message>
        <source>About TerraStage</source>
        <translation>关于 TerraStage</translation>
    </message>
    <message>
        <source>TerraStage %1, a terrain scenario editor.
Built with Qt %2 and GDAL.</source>
        <translation>TerraStage %1，地形想定编辑器。
基于 Qt %2 和 GDAL 构建。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放/暂停</translation>
    </message>
    <message>
        <source>Play backwards, faster each time</source>
        <translation>倒放（连按加速）</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play forwards, faster each time</source>
        <translation>正放（连按加速）</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>转到开头</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>A second back</source>
        <translation>后退一秒</translation>
    </message>
    <message>
        <source>A second on</source>
        <translation>前进一秒</translation>
    </message>
    <message>
        <source>Drive the actor</source>
        <translation>驾驶实体</translation>
    </message>
    <message>
        <source>Ride on the actor</source>
        <translation>搭乘实体</translation>
    </message>
    <message>
        <source>Chase the actor</source>
        <translation>尾随实体</translation>
    </message>
    <message>
        <source>Track the actor from here</source>
        <translation>从此处跟踪实体</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Fire now</source>
        <translation>立即触发</translation>
    </message>
    <message>
        <source>New take</source>
        <translation>新建记录</translation>
    </message>
    <message>
        <source>Feed the card</source>
        <translation>向注入卡馈送</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>聚焦所选对象</translation>
    </message>
    <message>
        <source>Frame the whole terrain</source>
        <translation>显示整个地形</translation>
    </message>
    <message>
        <source>Go to its place and time</source>
        <translation>转到其位置和时间</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>Creases</source>
        <translation>折痕</translation>
    </message>
    <message>
        <source>Region outlines</source>
        <translation>区域轮廓</translation>
    </message>
    <message>
        <source>Event footprints</source>
        <translation>事件影响范围</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等高线</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>格网</translation>
    </message>
    <message>
        <source>Passability</source>
        <translation>通行性</translation>
    </message>
    <message>
        <source>Symbols, routes and zones</source>
        <translation>符号、路线和触发区</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>%L1% damaged</source>
        <translation>受损 %L1%</translation>
    </message>
    <message>
        <source>Unharmed</source>
        <translation>完好</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>行动日志</translation>
    </message>
    <message>
        <source>What it sensed is blue, what it decided amber, and what it did white. Click a time to go there.</source>
        <translation>蓝色为感知，琥珀色为决策，白色为行动。单击时间可跳转到该时刻。</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驾驶</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>搭乘</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>尾随</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>交还控制</translation>
    </message>
    <message>
        <source>W, A, S and D or the arrows drive, E strikes, Esc hands back.</source>
        <translation>W、A、S、D 或方向键驾驶，E 打击，Esc 交还控制。</translation>
    </message>
    <message>
        <source>Select an actor to see what it sensed and why it acted, or to drive it.</source>
        <translation>选择一个实体，可查看其感知内容和行动原因，或驾驶它。</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>谓词</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>There is none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Change properties</source>
        <translation>更改属性</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>渲染比例</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>On a level road</source>
        <translation>在平坦道路上的速度</translation>
    </message>
    <message>
        <source>Sets off at</source>
        <translation>出发时间</translation>
    </message>
    <message>
        <source>Add waypoints</source>
        <translation>添加路径点</translation>
    </message>
    <message>
        <source>Clear route</source>
        <translation>清除路线</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>视距</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>Radio range</source>
        <translation>通信距离</translation>
    </message>
    <message>
        <source>Radio delay</source>
        <translation>通信延迟</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝方</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿方</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄方</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>阵营</translation>
    </message>
    <message>
        <source>Actors of different sides are enemies, unless one is neutral</source>
        <translation>不同阵营的实体互为敌人，除非其中一方为 neutral（中立）</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>编组</translation>
    </message>
    <message>
        <source>A group keeps convoy. Members with no route of their own take the leader&apos;s</source>
        <translation>编组以纵队行进。没有自己路线的成员沿用领队的路线</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Selected: %L1 actors, props or zones</source>
        <translation>已选：%L1 个实体、道具或触发区</translation>
    </message>
    <message>
        <source>Selected: Actor</source>
        <translation>已选：实体</translation>
    </message>
    <message>
        <source>Selected: Prop</source>
        <translation>已选：道具</translation>
    </message>
    <message>
        <source>Selected: Zone</source>
        <translation>已选：触发区</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Click an actor, then each of its waypoints. Double-click or Enter ends the route.</source>
        <translation>单击一个实体，再依次单击各路径点。双击或按 Enter 结束路线。</translation>
    </message>
    <message>
        <source>Add waypoint</source>
        <translation>添加路径点</translation>
    </message>
    <message>
        <source>Click to place an actor at time 0, or drag to turn it too. Then give it a route.</source>
        <translation>单击放置实体（0 时刻的位置），拖动可同时调整朝向。然后为其指定路线。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>触发区</translation>
    </message>
    <message>
        <source>Drag from a zone&apos;s middle to its rim. Rules say what entering it sets off.</source>
        <translation>从触发区的中心拖到边缘。进入后触发什么由规则决定。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Drag a model onto the ground, in the viewport or on the map.</source>
        <translation>将模型拖到视口或地图中的地面上。</translation>
    </message>
    <message>
        <source>Remove model</source>
        <translation>移除模型</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>%L1 × %L2 m, %L3 m high, %L4 triangles</source>
        <translation>%L1 × %L2 m，高 %L3 m，%L4 个三角形</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>There is no preview, since Qt3D&apos;s renderer is not installed.</source>
        <translation>未安装 Qt3D 渲染器，无法预览。</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置 %1</translation>
    </message>
    <message>
        <source>Another rule has the name %1.</source>
        <translation>已有名为 %1 的规则。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>执行者</translation>
    </message>
    <message>
        <source>Runs</source>
        <comment>how often</comment>
        <translation>执行次数</translation>
    </message>
    <message>
        <source>Once in all</source>
        <translation>总共一次</translation>
    </message>
    <message>
        <source>Once for each</source>
        <translation>每个实体一次</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>每次</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>When</source>
        <translation>一旦</translation>
    </message>
    <message>
        <source>If</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>and</source>
        <translation>并且</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>It cannot run: %1</source>
        <translation>无法执行：%1</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Switch rule</source>
        <translation>启用/禁用规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Switch it off or on</source>
        <translation>启用或禁用</translation>
    </message>
    <message>
        <source>A rule says what actors do when something happens to them.</source>
        <translation>规则规定实体在遇到某种情况时如何行动。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Delete rule</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>Export a clip</source>
        <translation>导出视频片段</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The viewport&apos;s</source>
        <translation>视口相机</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Videos (*.mp4 *.mkv)</source>
        <translation>视频 (*.mp4 *.mkv)</translation>
    </message>
    <message>
        <source>A clip must end after it starts.</source>
        <translation>片段的结束时间必须晚于开始时间。</translation>
    </message>
    <message>
        <source>%L1 frames</source>
        <translation>%L1 帧</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>New scenario from %1</source>
        <translation>从 %1 新建想定</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%L1 files, as one</source>
        <translation>%L1 个文件，合为一体</translation>
    </message>
    <message>
        <source>System</source>
        <translation>坐标系</translation>
    </message>
    <message>
        <source>Heights in</source>
        <translation>原始单位</translation>
    </message>
    <message>
        <source>Voids</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>%L1 %, in magenta; they are filled</source>
        <translation>%L1 %，以品红色显示，将被填补</translation>
    </message>
    <message>
        <source>None seen</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>波段</translation>
    </message>
    <message>
        <source>Use system</source>
        <translation>指定坐标系</translation>
    </message>
    <message>
        <source>The file&apos;s own, or EPSG:32611</source>
        <translation>文件自带，或如 EPSG:32611</translation>
    </message>
    <message>
        <source>Height unit</source>
        <translation>高程单位</translation>
    </message>
    <message>
        <source>The file&apos;s own</source>
        <translation>文件自带</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>像元大小</translation>
    </message>
    <message>
        <source>Values are</source>
        <translation>数值含义</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高程</translation>
    </message>
    <message>
        <source>A height map&apos;s greys</source>
        <translation>高度图灰度</translation>
    </message>
    <message>
        <source>Terrain-RGB colours</source>
        <translation>Terrain-RGB 颜色</translation>
    </message>
    <message>
        <source>Terrarium colours</source>
        <translation>Terrarium 颜色</translation>
    </message>
    <message>
        <source>Black is</source>
        <translation>黑色对应</translation>
    </message>
    <message>
        <source>White is</source>
        <translation>白色对应</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>无预览</translation>
    </message>
    <message>
        <source>The scenario will be %1 × %2: %L3 × %L4 samples, %5 apart, in %6.</source>
        <translation>想定范围将为 %1 × %2：%L3 × %L4 个采样点，间距 %5，坐标系为 %6。</translation>
    </message>
    <message>
        <source>is</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Import events from %1</source>
        <translation>从 %1 导入事件</translation>
    </message>
    <message>
        <source>05:30 means</source>
        <translation>05:30 表示</translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>分和秒</translation>
    </message>
    <message>
        <source>Hours and minutes</source>
        <translation>时和分</translation>
    </message>
    <message>
        <source>Times are</source>
        <translation>时间含义</translation>
    </message>
    <message>
        <source>Since the start</source>
        <translation>自开始起计时</translation>
    </message>
    <message>
        <source>Times of day</source>
        <translation>一天中的时刻</translation>
    </message>
    <message>
        <source>Say above each column what it holds. Red rows cannot be read; point at one to see why. Nothing is imported until all can.</source>
        <translation>请在每列上方指定其含义。红色的行无法读取，将指针移到该行可查看原因。所有行都能读取后才可导入。</translation>
    </message>
    <message>
        <source>Import events</source>
        <translation>导入事件</translation>
    </message>
    <message>
        <source>(a note)</source>
        <translation>（备注）</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Pictures (*.png *.svg)</source>
        <translation>图像 (*.png *.svg)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>New scenario on fractal ground</source>
        <translation>基于分形地面新建想定</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>of a square</comment>
        <translation>边长</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>个采样点</translation>
    </message>
    <message>
        <source>Fractal ground</source>
        <translation>分形地面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>The classes become land cover, under all painted regions.</source>
        <translation>各类别将成为地表覆盖，位于所有涂绘区域之下。</translation>
    </message>
    <message>
        <source>The shapes become regions, on top of the others.</source>
        <translation>各图形将成为区域，位于其他区域之上。</translation>
    </message>
    <message>
        <source>Material from</source>
        <translation>材质来源</translation>
    </message>
    <message>
        <source>One for all</source>
        <translation>统一指定</translation>
    </message>
    <message>
        <source>Width of lines</source>
        <translation>线宽</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Leave unpainted</source>
        <translation>不涂绘</translation>
    </message>
    <message>
        <source>Choose a material for at least one value.</source>
        <translation>请至少为一个值选择材质。</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Press M to keep the time and the view.</source>
        <translation>按 M 键记下当前时间和视图。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>still</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>%L1 keys</source>
        <translation>%L1 个关键帧</translation>
    </message>
    <message>
        <source>Add keeps this view under a name. Keys at other times make it a path.</source>
        <translation>单击“添加”可命名并保存当前视图。在其他时刻设置关键帧即可形成路径。</translation>
    </message>
    <message>
        <source>Cameras are made in the Author workspace.</source>
        <translation>相机需在“编导”工作区中创建。</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>设置关键帧</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>移除关键帧</translation>
    </message>
    <message>
        <source>Set key puts this view on the chosen camera&apos;s path at the playhead. Remove key takes away the key nearest to it.</source>
        <translation>“设置关键帧”在播放头处将当前视图加入所选相机的路径。“移除关键帧”移除离播放头最近的关键帧。</translation>
    </message>
    <message>
        <source>Change camera</source>
        <translation>更改相机</translation>
    </message>
    <message>
        <source>Goes with</source>
        <translation>绑定实体</translation>
    </message>
    <message>
        <source>No actor</source>
        <translation>不绑定</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>绑定方式</translation>
    </message>
    <message>
        <source>Rides on it</source>
        <translation>搭乘</translation>
    </message>
    <message>
        <source>Chases it</source>
        <translation>尾随</translation>
    </message>
    <message>
        <source>Turns to track it</source>
        <translation>原地跟踪</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>相机 %1</translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation>添加相机</translation>
    </message>
    <message>
        <source>A camera needs a name that no other has.</source>
        <translation>相机需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>Rename camera</source>
        <translation>重命名相机</translation>
    </message>
    <message>
        <source>Delete camera</source>
        <translation>删除相机</translation>
    </message>
    <message>
        <source>Set camera key</source>
        <translation>设置相机关键帧</translation>
    </message>
    <message>
        <source>Remove camera key</source>
        <translation>移除相机关键帧</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Use the playhead&apos;s time</source>
        <translation>使用播放头时刻</translation>
    </message>
    <message>
        <source>Show cut and fill</source>
        <translation>显示挖填方</translation>
    </message>
    <message>
        <source>%L1 m³, up to %L2 m</source>
        <translation>%L1 m³，最大 %L2 m</translation>
    </message>
    <message>
        <source>Cut (red)</source>
        <translation>挖方（红）</translation>
    </message>
    <message>
        <source>Fill (blue)</source>
        <translation>填方（蓝）</translation>
    </message>
    <message>
        <source>Drag a line with the Measure tool (U).</source>
        <translation>请用“测量”工具（U）拖出一条线。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>观察点高度</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目标高度</translation>
    </message>
    <message>
        <source>History of a spot</source>
        <translation>地点历史</translation>
    </message>
    <message>
        <source>No event has changed it so far.</source>
        <translation>到目前为止，没有事件改变过此处。</translation>
    </message>
    <message>
        <source>Click the ground with the Inspect tool (I).</source>
        <translation>请用“查看”工具（I）单击地面。</translation>
    </message>
    <message>
        <source>%1, %L2 m, %3</source>
        <translation>%1，%L2 m，%3</translation>
    </message>
    <message>
        <source>−%L1 m</source>
        <translation>−%L1 m</translation>
    </message>
    <message>
        <source>+%L1 m</source>
        <translation>+%L1 m</translation>
    </message>
    <message>
        <source>Fuel dump, 1 t</source>
        <translation>油料堆积所，1 t</translation>
    </message>
    <message>
        <source>Depot, 100 t</source>
        <translation>仓库，100 t</translation>
    </message>
    <message>
        <source>1 kt, surface</source>
        <translation>1 kt，地爆</translation>
    </message>
    <message>
        <source>20 kt, surface</source>
        <translation>20 kt，地爆</translation>
    </message>
    <message>
        <source>20 kt, air</source>
        <translation>20 kt，空爆</translation>
    </message>
    <message>
        <source>1 Mt, air</source>
        <translation>1 Mt，空爆</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>自然色</translation>
    </message>
    <message>
        <source>Use the natural colour</source>
        <translation>使用自然色</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>湍流强度</translation>
    </message>
    <message>
        <source>1 is usual</source>
        <translation>通常为 1</translation>
    </message>
    <message>
        <source>The fireball is %1 across. The shock reaches %2 after %L3 s, and fades by %4. The cloud lasts %L5 s.</source>
        <translation>火球直径 %1。冲击波在 %L3 s 后到达 %2 处，至 %4 处消散。烟云持续 %L5 s。</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>当量</translation>
    </message>
    <message>
        <source>Burst height</source>
        <translation>爆高</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>块</translation>
    </message>
    <message>
        <source>To suit the yield</source>
        <translation>根据当量确定</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>绘制风格</translation>
    </message>
    <message>
        <source>Cartoon puffs</source>
        <translation>卡通烟团</translation>
    </message>
    <message>
        <source>Realistic smoke</source>
        <translation>写实烟幕</translation>
    </message>
    <message>
        <source>Of the screen near its source. It widens downwind</source>
        <translation>烟幕在烟源附近的半径，向下风方向逐渐变宽</translation>
    </message>
    <message>
        <source>Burns for</source>
        <translation>发烟时长</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风速</translation>
    </message>
    <message>
        <source>Blows from</source>
        <translation>风向</translation>
    </message>
    <message>
        <source>What goes out</source>
        <translation>输出画面</translation>
    </message>
    <message>
        <source>%L1 sent, %L2 dropped, %L3 fps</source>
        <translation>已发送 %L1 帧，丢弃 %L2 帧，%L3 fps</translation>
    </message>
    <message>
        <source>99 % within %L1 ms of their pose</source>
        <translation>99% 的帧延迟不超过 %L1 ms</translation>
    </message>
    <message>
        <source>The card has shown %L1</source>
        <translation>注入卡已显示 %L1 帧</translation>
    </message>
    <message>
        <source>Last drop: %1</source>
        <translation>最近丢帧：%1</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>An RTP stream</source>
        <translation>RTP 流</translation>
    </message>
    <message>
        <source>Record the feed</source>
        <translation>录制馈送</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Look for devices again</source>
        <translation>重新查找设备</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>The reference design</source>
        <translation>参考设计</translation>
    </message>
    <message>
        <source>Card profile</source>
        <translation>注入卡配置文件</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>DVI</source>
        <translation>DVI</translation>
    </message>
    <message>
        <source>Camera Link</source>
        <translation>Camera Link</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>To suit the picture</source>
        <translation>根据画面确定</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>放置方式</translation>
    </message>
    <message>
        <source>Scaled to fit</source>
        <translation>缩放以适应</translation>
    </message>
    <message>
        <source>Pixel for pixel</source>
        <translation>点对点</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>打包方式</translation>
    </message>
    <message>
        <source>The profile&apos;s first</source>
        <translation>配置文件中的第一种</translation>
    </message>
    <message>
        <source>Send its camera round through PCIe</source>
        <translation>经 PCIe 回环转发相机输入</translation>
    </message>
    <message>
        <source>Reads the Camera Link bank back, and feeds that in place of the scene</source>
        <translation>回读 Camera Link 存储区，并用其替代场景进行馈送</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Makes the emulated card fail, for practice. Faults of the driver, the permission, the identity or another user show at the next start</source>
        <translation>使仿真卡出现故障，供练习使用。驱动程序、权限、标识或占用方面的故障在下次启动时才会出现</translation>
    </message>
    <message>
        <source>Start the feed</source>
        <translation>开始馈送</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Follows the viewport</source>
        <translation>跟随视口</translation>
    </message>
    <message>
        <source>Keeps its own clock</source>
        <translation>使用独立时钟</translation>
    </message>
    <message>
        <source>Is held</source>
        <translation>定格</translation>
    </message>
    <message>
        <source>With its own clock, or held, the trainees do not see you scrub and look around</source>
        <translation>使用独立时钟或定格时，受训人员不会看到您拖动时间轴和环视</translation>
    </message>
    <message>
        <source>Its time</source>
        <translation>画面时间</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>信号源</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>Which of the card&apos;s two banks goes out</source>
        <translation>输出注入卡两个存储区中的哪一个</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>The camera&apos;s</source>
        <translation>与相机一致</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素格式</translation>
    </message>
    <message>
        <source>8-bit grey</source>
        <translation>8 位灰度</translation>
    </message>
    <message>
        <source>16-bit grey</source>
        <translation>16 位灰度</translation>
    </message>
    <message>
        <source>24-bit colour</source>
        <translation>24 位彩色</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Keep the pixel error</source>
        <translation>保持像素误差</translation>
    </message>
    <message>
        <source>Otherwise the mesh gets coarser while frames are close to being late</source>
        <translation>否则，帧即将超时时网格会变粗</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Time code</source>
        <translation>时间码</translation>
    </message>
    <message>
        <source>Frame counter</source>
        <translation>帧计数器</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>测试图案</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>位姿</translation>
    </message>
    <message>
        <source>A table or a pipe</source>
        <translation>表格或管道</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx *.ods)</source>
        <translation>表格 (*.csv *.tsv *.xlsx *.ods)</translation>
    </message>
    <message>
        <source>Rows of time,x,y,z,yaw,pitch,roll,fov, by which the equipment under test steers the camera</source>
        <translation>每行为 time,x,y,z,yaw,pitch,roll,fov，被测设备借此控制相机</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>发送到</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Log the feed</source>
        <translation>记录馈送日志</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>硬度</translation>
    </message>
    <message>
        <source>× soil</source>
        <translation>× 土壤</translation>
    </message>
    <message>
        <source>It takes this many times the charge to dig as large a crater as in soil</source>
        <translation>炸出与土壤中同样大小的弹坑所需装药量的倍数</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>kg/m³</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>通行性</translation>
    </message>
    <message>
        <source>× road speed</source>
        <translation>× 道路速度</translation>
    </message>
    <message>
        <source>Emissivity</source>
        <translation>发射率</translation>
    </message>
    <message>
        <source>In the infrared, from 0 to 1</source>
        <translation>红外波段，0 到 1</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>荒野</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>开阔地</translation>
    </message>
    <message>
        <source>Stony</source>
        <translation>多石</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>光滑</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>New from this…</source>
        <translation>以此新建…</translation>
    </message>
    <message>
        <source>New material</source>
        <translation>新建材质</translation>
    </message>
    <message>
        <source>There is already a material named %1.</source>
        <translation>已有名为 %1 的材质。</translation>
    </message>
    <message>
        <source>held</source>
        <translation>待命</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>never</source>
        <translation>不会发生</translation>
    </message>
    <message>
        <source>Stage events with the tools, or import a table of them.</source>
        <translation>使用工具布置事件，或导入事件表。</translation>
    </message>
    <message>
        <source>Rename region</source>
        <translation>重命名区域</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>锁定或解锁</translation>
    </message>
    <message>
        <source>Paint regions with the tools, or import them. The top one lies on top.</source>
        <translation>使用工具涂绘区域，或导入区域。列表中靠上的区域位于上层。</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>参演对象</translation>
    </message>
    <message>
        <source>Place actors, props and zones with the tools, or drag them from the Library.</source>
        <translation>使用工具放置实体、道具和触发区，或从“模型库”拖入。</translation>
    </message>
    <message>
        <source>Events (%L1)</source>
        <translation>事件 (%L1)</translation>
    </message>
    <message>
        <source>Regions (%L1)</source>
        <translation>区域 (%L1)</translation>
    </message>
    <message>
        <source>Cast (%L1)</source>
        <translation>参演对象 (%L1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题 (%L1)</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>of the ground</comment>
        <translation>剖面</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>dashed: before</source>
        <translation>虚线：之前</translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation>长 %1</translation>
    </message>
    <message>
        <source>On water it digs no crater.</source>
        <translation>在水面上不会形成弹坑。</translation>
    </message>
    <message>
        <source>It is too high to dig a crater.</source>
        <translation>爆高过大，不会形成弹坑。</translation>
    </message>
    <message>
        <source>In %1 it digs a radius of %L2 m, %L3 m deep.</source>
        <translation>在%1中形成半径 %L2 m、深 %L3 m 的弹坑。</translation>
    </message>
    <message>
        <source>After</source>
        <comment>other events</comment>
        <translation>前置事件</translation>
    </message>
    <message>
        <source>Ids of other events</source>
        <translation>其他事件的 ID</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Change region</source>
        <translation>更改区域</translation>
    </message>
    <message>
        <source>Change scenario</source>
        <translation>更改想定</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a date and a time</comment>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>The local date and time of time 0, which set the sun</source>
        <translation>0 时刻的当地日期和时间，决定太阳的位置</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>海平面</translation>
    </message>
    <message>
        <source>Change event</source>
        <translation>更改事件</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>成像方式</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见光</translation>
    </message>
    <message>
        <source>Night vision</source>
        <translation>夜视</translation>
    </message>
    <message>
        <source>Rename event</source>
        <translation>重命名事件</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选：%1</translation>
    </message>
    <message>
        <source>Selected: %L1 events</source>
        <translation>已选：%L1 个事件</translation>
    </message>
    <message>
        <source>Selected: Region</source>
        <translation>已选：区域</translation>
    </message>
    <message>
        <source>Selected: %L1 regions</source>
        <translation>已选：%L1 个区域</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Drag a corner to move it. Double-click an edge to add a corner, and a corner to remove it.</source>
        <translation>拖动顶点可移动它。双击边可添加顶点，双击顶点可将其移除。</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>想定</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样点</translation>
    </message>
    <message>
        <source>%L1 × %L2, %3 apart</source>
        <translation>%L1 × %L2，间距 %3</translation>
    </message>
    <message>
        <source>%L1 to %L2 m</source>
        <translation>%L1 至 %L2 m</translation>
    </message>
    <message>
        <source>Remove the land cover</source>
        <translation>移除地表覆盖</translation>
    </message>
    <message>
        <source>Remove land cover</source>
        <translation>移除地表覆盖</translation>
    </message>
    <message>
        <source>Remove the draped picture</source>
        <translation>移除叠加的影像</translation>
    </message>
    <message>
        <source>Remove picture</source>
        <translation>移除影像</translation>
    </message>
    <message>
        <source>Use the built-in smoke puffs</source>
        <translation>使用内置烟团</translation>
    </message>
    <message>
        <source>Remove puffs</source>
        <translation>移除烟团</translation>
    </message>
    <message>
        <source>Held events</source>
        <translation>待命事件</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>No event is held.</source>
        <translation>没有待命事件。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Delete take</source>
        <translation>删除记录</translation>
    </message>
    <message>
        <source>Rename take</source>
        <translation>重命名记录</translation>
    </message>
    <message>
        <source>Pixel error</source>
        <translation>像素误差</translation>
    </message>
    <message>
        <source>How far any sample in view may be drawn from its place</source>
        <translation>视野内采样点绘制位置的最大允许偏差</translation>
    </message>
    <message>
        <source>Lmax</source>
        <translation>Lmax</translation>
    </message>
    <message>
        <source>The bintree&apos;s greatest depth. Craters go as deep as they need</source>
        <translation>二叉树的最大深度。弹坑按需细分，不受此限</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>个三角形</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Before Loop. It outranks the pixel error</source>
        <translation>按 Loop 细分前计，优先于像素误差</translation>
    </message>
    <message>
        <source>Hold a frame rate</source>
        <translation>保持帧率</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>级数</translation>
    </message>
    <message>
        <source>xi</source>
        <translation>xi</translation>
    </message>
    <message>
        <source>kb</source>
        <translation>kb</translation>
    </message>
    <message>
        <source>/m</source>
        <translation>/m</translation>
    </message>
    <message>
        <source>kc</source>
        <translation>kc</translation>
    </message>
    <message>
        <source>Crease angle</source>
        <translation>折痕角</translation>
    </message>
    <message>
        <source>The paper&apos;s raw rule</source>
        <translation>论文的原始规则</translation>
    </message>
    <message>
        <source>Lets the surface leave the data, so the pixel error no longer holds</source>
        <translation>允许曲面偏离原始数据，因此不再保证像素误差</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>画质</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All but clouds</source>
        <translation>除烟云外全部</translation>
    </message>
    <message>
        <source>In the viewport. The feed always has them all</source>
        <translation>仅影响视口。馈送始终包含全部特效</translation>
    </message>
    <message>
        <source>Shadows of actors and props</source>
        <translation>实体和道具的阴影</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>ROAM + Loop</source>
        <translation>ROAM + Loop</translation>
    </message>
    <message>
        <source>Every sample</source>
        <translation>全部采样点</translation>
    </message>
    <message>
        <source>A hue for each ROAM depth, paler for each Loop level</source>
        <translation>每级 ROAM 深度使用一种色相，Loop 级数越高颜色越浅</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Shallow ROAM</source>
        <translation>浅层 ROAM</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Autosave failed, so a crash would lose unsaved work. %1</source>
        <translation>自动保存失败，程序一旦崩溃将丢失未保存的更改。%1</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Save to write it again.</source>
        <translation>%1 已被移动或删除。保存即可重新写入。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Reload, and drop changes made here</source>
        <translation>重新加载并放弃此处的更改</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Making %1</source>
        <translation>正在创建 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Unsaved work on %1 can be recovered.</source>
        <translation>%1 有未保存的更改可以恢复。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>%1 was not closed properly. Its unsaved work was kept at %2.</source>
        <translation>%1 上次未正常关闭。未保存的更改已于 %2 自动保存。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Recovered scenario</source>
        <translation>已恢复的想定</translation>
    </message>
    <message>
        <source>A scenario that was never saved was kept at %1.</source>
        <translation>有一个从未保存过的想定，已于 %1 自动保存。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>%1 exists, so this feed writes %2.</source>
        <translation>%1 已存在，本次馈送将写入 %2。</translation>
    </message>
    <message>
        <source>Nothing has got through for %L1 s</source>
        <translation>已有 %L1 s 未送出任何帧</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>馈送</translation>
    </message>
    <message>
        <source>%1: a chart&apos;s name ends in .png or .svg.</source>
        <translation>%1：图表文件名须以 .png 或 .svg 结尾。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Those that differ from the defaults</source>
        <translation>与默认值不同的设置</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>渲染器</translation>
    </message>
    <message>
        <source>Frame chart</source>
        <translation>帧图表</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧时间</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>各阶段</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>百分位数</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>实际时间</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>帧号</translation>
    </message>
    <message>
        <source>Scenario time</source>
        <translation>想定时间</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图像…</translation>
    </message>
    <message>
        <source>The wheel zooms and a right drag pans. A drag selects frames for the statistics, and a click goes to one.</source>
        <translation>滚轮缩放，右键拖动平移。拖动可选择要统计的帧，单击可转到某一帧。</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s log, which has no scenario time to plot.</source>
        <translation>%1 是其他程序的日志，没有可绘制的想定时间。</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s log, which has no times or cameras to go to.</source>
        <translation>%1 是其他程序的日志，没有可跳转的时间或相机。</translation>
    </message>
    <message>
        <source>%1 was drawn on another terrain. Open its scenario to go there.</source>
        <translation>%1 是在另一地形上绘制的。请打开对应的想定再跳转。</translation>
    </message>
    <message>
        <source>Export the frames of %1</source>
        <translation>导出 %1 的帧</translation>
    </message>
    <message>
        <source>The size, the settings or the scenario changed during this run. The last ones are given.</source>
        <translation>本次测量期间，尺寸、设置或想定发生过变化。此处给出的是最后的值。</translation>
    </message>
    <message>
        <source>Keeping %1</source>
        <translation>正在保留 %1</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>正在删除 %1</translation>
    </message>
    <message>
        <source>The run %1 is deleted.</source>
        <translation>已删除测量记录 %1。</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Reading the kept runs</source>
        <translation>正在读取已保留的测量记录</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>测量记录 %1</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>馈送 %1</translation>
    </message>
    <message>
        <source>Nothing was drawn, so there is no run. Play, or move the camera, while recording.</source>
        <translation>未绘制任何帧，因此没有测量记录。请在录制期间播放或移动相机。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>测量记录</translation>
    </message>
    <message>
        <source>Show or hide its curve</source>
        <translation>显示或隐藏其曲线</translation>
    </message>
    <message>
        <source>live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Recording. Play, or move the camera.</source>
        <translation>正在录制。请播放或移动相机。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Load reads our logs, PresentMon&apos;s, CapFrameX&apos;s and MangoHud&apos;s</source>
        <translation>“加载”可读取本程序、PresentMon、CapFrameX 和 MangoHud 的日志</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>A kept run is here again after a restart</source>
        <translation>已保留的测量记录在重启后仍然存在</translation>
    </message>
    <message>
        <source>Clear the live curves</source>
        <translation>清除实时曲线</translation>
    </message>
    <message>
        <source>Load frame logs</source>
        <translation>加载帧日志</translation>
    </message>
    <message>
        <source>Sweep chart</source>
        <translation>参数扫描图表</translation>
    </message>
    <message>
        <source>Sweep table</source>
        <translation>参数扫描表格</translation>
    </message>
    <message>
        <source>Choose a setting and its values, or one of the papers&apos; experiments, and press Start.</source>
        <translation>选择一项设置及其取值，或论文中的某项实验，然后单击“开始”。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Paper: %1</source>
        <translation>论文：%1</translation>
    </message>
    <message>
        <source>The low tour</source>
        <translation>低空巡游</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>扫描项</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>For each whole flight</source>
        <translation>每次完整飞行的帧数</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Before any event</source>
        <translation>所有事件之前</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>触发</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Bookmarked %1: %2</source>
        <translation>已在 %1 添加书签：%2</translation>
    </message>
    <message>
        <source>Change bookmark</source>
        <translation>更改书签</translation>
    </message>
    <message>
        <source>Delete bookmark</source>
        <translation>删除书签</translation>
    </message>
    <message>
        <source>DIS gateway</source>
        <translation>DIS 网关</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>监听地址</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>不启用</translation>
    </message>
    <message>
        <source>0.0.0.0:3000 hears broadcasts; a multicast address joins its group</source>
        <translation>0.0.0.0:3000 可接收广播；填写组播地址则加入该组播组</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Version sent</source>
        <translation>发送版本</translation>
    </message>
    <message>
        <source>Our site</source>
        <translation>本方站点号</translation>
    </message>
    <message>
        <source>Our application</source>
        <translation>本方应用号</translation>
    </message>
    <message>
        <source>Give an address to listen on or to send to, as HOST:PORT.</source>
        <translation>请按 HOST:PORT 格式填写监听地址或发送地址。</translation>
    </message>
    <message>
        <source>What is heard is recorded in the take, at the playhead&apos;s time. Keep the clock running.</source>
        <translation>收到的数据将按播放头时刻记入推演记录。请保持时钟运行。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Kind, domain, country, category, subcategory, specific and extra</source>
        <translation>种类、领域、国家、类别、子类别、特定型号和附加信息</translation>
    </message>
    <message>
        <source>Digs nothing</source>
        <translation>不成坑</translation>
    </message>
    <message>
        <source>Change munitions</source>
        <translation>更改弹药</translation>
    </message>
    <message>
        <source>New munition</source>
        <translation>新弹药</translation>
    </message>
    <message>
        <source>Import a DIS capture</source>
        <translation>导入 DIS 抓包文件</translation>
    </message>
    <message>
        <source>The only one</source>
        <translation>唯一的演练</translation>
    </message>
    <message>
        <source>Import a capture</source>
        <translation>导入抓包文件</translation>
    </message>
    <message>
        <source>Some changes have not reached the exercise. If they are saved, they are sent on joining again.</source>
        <translation>部分更改尚未同步到演练。保存后，这些更改将在再次加入时发送。</translation>
    </message>
    <message>
        <source>This station now keeps its own time, apart from %1.</source>
        <translation>本站点现在使用独立时间，不再跟随 %1。</translation>
    </message>
    <message>
        <source>Follow again</source>
        <translation>恢复跟随</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共享…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>加入…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出演练</translation>
    </message>
    <message>
        <source>Lead the clock</source>
        <translation>主控时钟</translation>
    </message>
    <message>
        <source>Follow the leader&apos;s clock</source>
        <translation>跟随主控时钟</translation>
    </message>
    <message>
        <source>Open a DIS gateway…</source>
        <translation>打开 DIS 网关…</translation>
    </message>
    <message>
        <source>Close the gateway</source>
        <translation>关闭网关</translation>
    </message>
    <message>
        <source>Munitions…</source>
        <translation>弹药…</translation>
    </message>
    <message>
        <source>Where a server holds several</source>
        <translation>服务器上有多个演练时填写</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>凭据</translation>
    </message>
    <message>
        <source>TLS authority</source>
        <translation>TLS 根证书</translation>
    </message>
    <message>
        <source>TLS certificate</source>
        <translation>TLS 证书</translation>
    </message>
    <message>
        <source>TLS key</source>
        <translation>TLS 私钥</translation>
    </message>
    <message>
        <source>A file, if the server needs one</source>
        <translation>服务器需要时，请指定文件</translation>
    </message>
    <message>
        <source>Share this exercise</source>
        <translation>共享此演练</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>This station</source>
        <translation>本站点</translation>
    </message>
    <message>
        <source>With</source>
        <translation>共享范围</translation>
    </message>
    <message>
        <source>This machine only</source>
        <translation>仅本机</translation>
    </message>
    <message>
        <source>Any machine that can reach this one</source>
        <translation>能访问本机的任何计算机</translation>
    </message>
    <message>
        <source>Those on an existing NATS server</source>
        <translation>现有 NATS 服务器上的站点</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Any that is free</source>
        <translation>任意空闲端口</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Made up for you</source>
        <translation>自动生成</translation>
    </message>
    <message>
        <source>Whoever has the token can change the exercise. It travels unencrypted, so keep to a network that you trust.</source>
        <translation>持有令牌的任何人都能更改演练。令牌以明文传输，请仅在可信网络中使用。</translation>
    </message>
    <message>
        <source>The scenario is saved, and a folder beside it keeps the exercise&apos;s log.</source>
        <translation>想定将被保存，演练日志存放在其旁边的文件夹中。</translation>
    </message>
    <message>
        <source>Join an exercise</source>
        <translation>加入演练</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>From whoever shares it</source>
        <translation>向共享者索取</translation>
    </message>
    <message>
        <source>Its copy</source>
        <translation>本地副本</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Show the present ground first, while its history is dug</source>
        <translation>计算地形历史期间，先显示当前地面</translation>
    </message>
    <message>
        <source>The server needs more</source>
        <translation>服务器需要更多设置</translation>
    </message>
    <message>
        <source>A new file, or this station&apos;s earlier copy</source>
        <translation>新文件，或本站点以前的副本</translation>
    </message>
    <message>
        <source>Name a file for this station&apos;s copy.</source>
        <translation>请为本站点的副本指定一个文件。</translation>
    </message>
    <message>
        <source>This copy is brought up to date, and what was changed in it is sent.</source>
        <translation>此副本将更新到最新，其中的更改也将发送出去。</translation>
    </message>
    <message>
        <source>The terrain is fetched once, into a new file.</source>
        <translation>地形只需获取一次，将存入新文件。</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>This station works alone.</source>
        <translation>本站点正在单机工作。</translation>
    </message>
    <message>
        <source>DIS: %1</source>
        <translation>DIS：%1</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>主控</translation>
    </message>
    <message>
        <source>Copy token</source>
        <translation>复制令牌</translation>
    </message>
    <message>
        <source>Cut off from the server. Changes waiting: %L1.</source>
        <translation>已与服务器断开。待发送的更改：%L1 项。</translation>
    </message>
    <message>
        <source>%1, leads</source>
        <translation>%1（主控）</translation>
    </message>
    <message>
        <source>%L1 behind</source>
        <translation>落后 %L1 条</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主站</translation>
    </message>
    <message>
        <source>other ground</source>
        <translation>地面不一致</translation>
    </message>
    <message>
        <source>same ground</source>
        <translation>地面一致</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>已同步</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation>%1 %2，时间 %3</translation>
    </message>
    <message>
        <source>%L1 s after %2</source>
        <translation>%2 之后 %L1 s</translation>
    </message>
    <message>
        <source>Set off by %1</source>
        <translation>由 %1 触发</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Held for the instructor to fire</source>
        <translation>待命，由教员触发</translation>
    </message>
    <message>
        <source>Waits for an event that has not happened</source>
        <translation>正在等待尚未发生的事件</translation>
    </message>
    <message>
        <source>Never happens: see Problems</source>
        <translation>永远不会发生：请查看“问题”</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>关系图</translation>
    </message>
    <message>
        <source>Events, and what each depends on, show here.</source>
        <translation>此处显示事件及其依赖关系。</translation>
    </message>
    <message>
        <source>triggers</source>
        <translation>触发</translation>
    </message>
    <message>
        <source>is dug into by</source>
        <translation>被后者挖到</translation>
    </message>
    <message>
        <source>the selection depends on</source>
        <translation>所选事件的上游</translation>
    </message>
    <message>
        <source>depends on the selection</source>
        <translation>所选事件的下游</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>串联</translation>
    </message>
    <message>
        <source>Move in time</source>
        <translation>调整时间</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Earthworks</source>
        <translation>土工作业</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>待命</translation>
    </message>
    <message>
        <source>By actors</source>
        <translation>实体引发</translation>
    </message>
    <message>
        <source>No events yet. Click on the ruler to choose a time, then use the Crater tool.</source>
        <translation>尚无事件。请单击标尺选择时间，然后使用“弹坑”工具。</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>弹幕射击</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>弹数</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>How far from the point or the line a round may fall</source>
        <translation>弹着点偏离该点或该线的最大距离</translation>
    </message>
    <message>
        <source>To suit the view</source>
        <translation>根据视图确定</translation>
    </message>
    <message>
        <source>0 keeps the brush the same size on the screen</source>
        <translation>0 表示画笔在屏幕上的大小保持不变</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag to paint the chosen material.</source>
        <translation>拖动以涂绘所选材质。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag to reveal the ground under all paint.</source>
        <translation>拖动以擦除所有涂绘，露出下方的地面。</translation>
    </message>
    <message>
        <source>Click to stage a crater at the playhead&apos;s time, or drag out its size.</source>
        <translation>单击在播放头时刻布置弹坑，或拖动以确定其大小。</translation>
    </message>
    <message>
        <source>Click or drag over a crater to fill it in at the playhead&apos;s time.</source>
        <translation>在弹坑上单击或拖动，在播放头时刻将其回填。</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Click the ground to see which events shaped it.</source>
        <translation>单击地面，查看哪些事件改变过此处。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Drag from an observer to a target for distance, profile and line of sight.</source>
        <translation>从观察点拖到目标，查看距离、剖面和通视情况。</translation>
    </message>
    <message>
        <source>Click to stage a large burst at the playhead&apos;s time, then play to see it.</source>
        <translation>单击在播放头时刻布置大爆炸，然后播放以查看效果。</translation>
    </message>
    <message>
        <source>Click to start a smoke screen at the playhead&apos;s time, then play to see it.</source>
        <translation>单击在播放头时刻施放烟幕，然后播放以查看效果。</translation>
    </message>
    <message>
        <source>%1 across: zoom in to see it</source>
        <translation>直径 %1：请放大查看</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Size from</source>
        <translation>大小依据</translation>
    </message>
    <message>
        <source>Radius and depth</source>
        <translation>半径和深度</translation>
    </message>
    <message>
        <source>Yield and material</source>
        <translation>当量和材质</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>油漆桶</translation>
    </message>
    <message>
        <source>Click to paint the connected ground of one material, within the circle.</source>
        <translation>单击以涂绘圆圈内材质相同且相连的地面。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>作用范围</translation>
    </message>
    <message>
        <source>The outline is traced on 640 samples across the circle, so a smaller one is more exact</source>
        <translation>轮廓按圆的直径方向 640 个采样点描出，因此圆越小越精确</translation>
    </message>
    <message>
        <source>Only on some slopes</source>
        <translation>限定坡度</translation>
    </message>
    <message>
        <source>Flattest</source>
        <translation>最缓</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>最陡</translation>
    </message>
    <message>
        <source>Only at some heights</source>
        <translation>限定高程</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Nothing was painted: no ground there passes the slope and height filters.</source>
        <translation>未涂绘任何内容：该处没有符合坡度和高程条件的地面。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Click each corner. Double-click, Enter or the first corner closes it.</source>
        <translation>依次单击各顶点。双击、按 Enter 或单击第一个顶点即可闭合。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Its sides run north and east.</source>
        <translation>从一角拖到对角。各边沿南北和东西方向。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click to select, and drag to move. Right drag orbits, middle drag pans, the wheel zooms.</source>
        <translation>单击选择，拖动移动。右键拖动环绕，中键拖动平移，滚轮缩放。</translation>
    </message>
    <message>
        <source>This actor has set off. Go to time 0 to move its start.</source>
        <translation>此实体已出发。如需移动其起点，请转到 0 时刻。</translation>
    </message>
    <message>
        <source>Change route</source>
        <translation>更改路线</translation>
    </message>
    <message>
        <source>Remove corner</source>
        <translation>移除顶点</translation>
    </message>
    <message>
        <source>Add corner</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Move waypoint</source>
        <translation>移动路径点</translation>
    </message>
    <message>
        <source>Move end</source>
        <translation>移动端点</translation>
    </message>
    <message>
        <source>Move corner</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>The card&apos;s camera</source>
        <translation>注入卡相机</translation>
    </message>
    <message>
        <source>Of TNT, such as 50 kg, 1.5 t, 20 kt or 1 Mt</source>
        <translation>TNT 当量，如 50 kg、1.5 t、20 kt 或 1 Mt</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Move the crosshair</source>
        <translation>移动十字准线</translation>
    </message>
    <message>
        <source>Shift+Space</source>
        <translation>Shift+空格</translation>
    </message>
    <message>
        <source>Click; twice for a double click</source>
        <translation>单击；连按两次为双击</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+回车</translation>
    </message>
    <message>
        <source>Start a drag, or end it</source>
        <translation>开始或结束拖动</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+方向键</translation>
    </message>
    <message>
        <source>Orbit or pan, as a right drag does</source>
        <translation>环绕或平移，同右键拖动</translation>
    </message>
    <message>
        <source>Turn the wheel</source>
        <translation>转动滚轮</translation>
    </message>
    <message>
        <source>%L1 km</source>
        <translation>%L1 km</translation>
    </message>
    <message>
        <source>%L1 m²</source>
        <translation>%L1 m²</translation>
    </message>
    <message>
        <source>%L1 ha</source>
        <translation>%L1 ha</translation>
    </message>
    <message>
        <source>%L1 km²</source>
        <translation>%L1 km²</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stations</source>
        <translation>站点(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言将在下次启动时切换。</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>%1[*] – TerraStage</source>
        <translation>%1[*] – TerraStage</translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>任务正在进行</translation>
    </message>
    <message>
        <source>%1 has not finished. Cancel it, and quit?</source>
        <translation>任务“%1”尚未完成。是否取消该任务并退出？</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Opening the scenario…</source>
        <translation>正在打开想定…</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>%L1 fps</source>
        <translation>%L1 fps</translation>
    </message>
    <message>
        <source>card: FAULT</source>
        <translation>注入卡：故障</translation>
    </message>
    <message>
        <source>card: off</source>
        <translation>注入卡：关闭</translation>
    </message>
    <message>
        <source>card: starting</source>
        <translation>注入卡：启动中</translation>
    </message>
    <message>
        <source>card: camera</source>
        <translation>注入卡：相机</translation>
    </message>
    <message>
        <source>card: held</source>
        <translation>注入卡：定格</translation>
    </message>
    <message>
        <source>card: live</source>
        <translation>注入卡：实时</translation>
    </message>
    <message>
        <source>stations: %L1</source>
        <translation>站点：%L1</translation>
    </message>
    <message>
        <source>stations: cut off</source>
        <translation>站点：已断开</translation>
    </message>
    <message>
        <source>DIS: open</source>
        <translation>DIS：已打开</translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation>播放头</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>播放控制</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>模型库</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>推演记录</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Injection</source>
        <translation>注入</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>编导</translation>
    </message>
    <message>
        <source>Instructor</source>
        <translation>教员</translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation>分析员</translation>
    </message>
    <message>
        <source>Reset this workspace</source>
        <translation>重置此工作区</translation>
    </message>
    <message>
        <source>Next panel</source>
        <translation>下一个面板</translation>
    </message>
    <message>
        <source>Previous panel</source>
        <translation>上一个面板</translation>
    </message>
    <message>
        <source>Float or dock this panel</source>
        <translation>浮动或停靠此面板</translation>
    </message>
    <message>
        <source>The card&apos;s profile has no mode &quot;%1&quot;. It has: %2.</source>
        <translation>注入卡配置文件中没有模式“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>A frame of %1 x %2 needs %L3 bytes, and a slot of the card holds %L4.</source>
        <translation>%1 x %2 的一帧需要 %L3 字节，而注入卡的一个帧槽只能容纳 %L4 字节。</translation>
    </message>
    <message>
        <source>The card does not show the slot that was committed. Check the profile&apos;s commit and shown_slot registers.</source>
        <translation>注入卡未显示已提交的帧槽。请检查配置文件中的 commit 和 shown_slot 寄存器。</translation>
    </message>
    <message>
        <source>The card is not being fed.</source>
        <translation>当前未向注入卡馈送。</translation>
    </message>
    <message>
        <source>The card&apos;s profile has no camera_link_bank.</source>
        <translation>注入卡配置文件中没有 camera_link_bank。</translation>
    </message>
    <message>
        <source>The card has no picture from its Camera Link input. Is the camera on?</source>
        <translation>注入卡的 Camera Link 输入没有画面。相机是否已开启？</translation>
    </message>
    <message>
        <source>it is in the format of a newer TerraStage.</source>
        <translation>其格式属于较新版本的 TerraStage。</translation>
    </message>
    <message>
        <source>%1 needs an offset of its own that is a multiple of 4.</source>
        <translation>%1 需要独占的偏移量，且须为 4 的倍数。</translation>
    </message>
    <message>
        <source>codes.source needs a code for pcie.</source>
        <translation>codes.source 需要 pcie 对应的代码。</translation>
    </message>
    <message>
        <source>%1 needs an address and slots that are multiples of 4096 bytes.</source>
        <translation>%1 的地址和帧槽大小须为 4096 字节的倍数。</translation>
    </message>
    <message>
        <source>the two banks overlap.</source>
        <translation>两个存储区相互重叠。</translation>
    </message>
    <message>
        <source>The card&apos;s profile has no %1 &quot;%2&quot;. It has: %3.</source>
        <translation>注入卡配置文件的 %1 中没有“%2”。现有：%3。</translation>
    </message>
    <message>
        <source>line %1: this is not JSON: %2.</source>
        <translation>第 %1 行：不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>the card&apos;s identity is 0x%1, and the profile expects 0x%2. Nothing was written to it. Choose the profile of this card&apos;s design.</source>
        <translation>注入卡的标识为 0x%1，而配置文件要求 0x%2。未向其写入任何内容。请选择与此卡设计相符的配置文件。</translation>
    </message>
    <message>
        <source>Install the udev rule 60-terrastage-xdma.rules, and join the group video.</source>
        <translation>请安装 udev 规则 60-terrastage-xdma.rules，并加入 video 用户组。</translation>
    </message>
    <message>
        <source>another program is feeding this card.</source>
        <translation>其他程序正在向此注入卡馈送。</translation>
    </message>
    <message>
        <source>there is no such device, since the XDMA driver is not loaded. Install it, and run: modprobe xdma</source>
        <translation>未加载 XDMA 驱动程序，因此没有该设备。请安装驱动程序，然后运行：modprobe xdma</translation>
    </message>
    <message>
        <source>the driver found the card, but no BAR for its registers. The FPGA design needs the AXI-Lite master interface.</source>
        <translation>驱动程序找到了注入卡，但未找到其寄存器的 BAR。FPGA 设计需要包含 AXI-Lite 主接口。</translation>
    </message>
    <message>
        <source>the XDMA driver is loaded, but found no such card, or none of its BARs. See dmesg, and restart after programming the FPGA.</source>
        <translation>XDMA 驱动程序已加载，但未找到该注入卡或其任何 BAR。请查看 dmesg，并在烧写 FPGA 后重启。</translation>
    </message>
    <message>
        <source>the register at 0x%1 cannot be read: %2.</source>
        <translation>无法读取 0x%1 处的寄存器：%2。</translation>
    </message>
    <message>
        <source>the card has gone from the bus. Check its seating and power, and whether its FPGA was reprogrammed.</source>
        <translation>注入卡已从总线上消失。请检查其是否插紧、供电是否正常，以及 FPGA 是否被重新烧写。</translation>
    </message>
    <message>
        <source>the register at 0x%1 cannot be written: %2.</source>
        <translation>无法写入 0x%1 处的寄存器：%2。</translation>
    </message>
    <message>
        <source>only %L1 of a frame&apos;s %L2 bytes were moved, so the frame was not used. See dmesg for the engine&apos;s error.</source>
        <translation>一帧共 %L2 字节，仅传输了 %L1 字节，因此未使用该帧。引擎的错误信息请查看 dmesg。</translation>
    </message>
    <message>
        <source>the transfer timed out (error %1). Check that the card has memory at the profile&apos;s addresses, and that its interrupts arrive.</source>
        <translation>传输超时（错误 %1）。请检查注入卡在配置文件所列地址上是否有内存，以及其中断能否送达。</translation>
    </message>
    <message>
        <source>the DMA engine is stuck busy. Reload the XDMA driver.</source>
        <translation>DMA 引擎卡在忙碌状态。请重新加载 XDMA 驱动程序。</translation>
    </message>
    <message>
        <source>the transfer failed: %1.</source>
        <translation>传输失败：%1。</translation>
    </message>
    <message>
        <source>no vertical sync comes from the card. Its output is not running, or the profile names another event.</source>
        <translation>未收到注入卡的垂直同步信号。其输出未运行，或配置文件指定了其他事件。</translation>
    </message>
    <message>
        <source>%1: you have no permission to use it. %2</source>
        <translation>%1：没有使用权限。%2</translation>
    </message>
    <message>
        <source>%1: another program is using it.</source>
        <translation>%1：其他程序正在使用它。</translation>
    </message>
    <message>
        <source>there is no such device.</source>
        <translation>设备不存在。</translation>
    </message>
    <message>
        <source>No driver</source>
        <translation>无驱动程序</translation>
    </message>
    <message>
        <source>No register BAR</source>
        <translation>无寄存器 BAR</translation>
    </message>
    <message>
        <source>No permission</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>Wrong identity</source>
        <translation>标识不符</translation>
    </message>
    <message>
        <source>In use elsewhere</source>
        <translation>已被占用</translation>
    </message>
    <message>
        <source>Engine stuck busy</source>
        <translation>引擎卡死</translation>
    </message>
    <message>
        <source>Short write</source>
        <translation>写入不完整</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Timeout, as error 512</source>
        <translation>超时（错误 512）</translation>
    </message>
    <message>
        <source>No vertical sync</source>
        <translation>无垂直同步</translation>
    </message>
    <message>
        <source>Card gone</source>
        <translation>注入卡掉线</translation>
    </message>
    <message>
        <source>drawing was too slow</source>
        <translation>绘制过慢</translation>
    </message>
    <message>
        <source>the receiver was not ready</source>
        <translation>接收端未就绪</translation>
    </message>
    <message>
        <source>the system was too busy to send it</source>
        <translation>系统繁忙，来不及发送</translation>
    </message>
    <message>
        <source>the transfer failed</source>
        <translation>传输失败</translation>
    </message>
    <message>
        <source>The log %1 could not be written: %2.</source>
        <translation>无法写入日志 %1：%2。</translation>
    </message>
    <message>
        <source>Emulated card</source>
        <translation>仿真卡</translation>
    </message>
    <message>
        <source>XDMA card %1</source>
        <translation>XDMA 注入卡 %1</translation>
    </message>
    <message>
        <source>Join the group video.</source>
        <translation>请加入 video 用户组。</translation>
    </message>
    <message>
        <source>it is not a V4L2 device.</source>
        <translation>这不是 V4L2 设备。</translation>
    </message>
    <message>
        <source>take a frame</source>
        <translation>接收帧</translation>
    </message>
    <message>
        <source>start streaming</source>
        <translation>启动视频流</translation>
    </message>
    <message>
        <source>another program is using it.</source>
        <translation>其他程序正在使用它。</translation>
    </message>
    <message>
        <source>the device has gone.</source>
        <translation>设备已断开。</translation>
    </message>
    <message>
        <source>the driver would not %1: %2.</source>
        <translation>驱动程序拒绝%1：%2。</translation>
    </message>
    <message>
        <source>choose its digital output</source>
        <translation>选择其数字输出</translation>
    </message>
    <message>
        <source>take the timings that it offers</source>
        <translation>采用其自身提供的时序</translation>
    </message>
    <message>
        <source>take a format</source>
        <translation>设置格式</translation>
    </message>
    <message>
        <source>it takes none of the pixel formats that can be sent: grey, 16-bit grey, RGB or packed YUV 4:2:2.</source>
        <translation>它不支持任何可发送的像素格式：灰度、16 位灰度、RGB 或打包的 YUV 4:2:2。</translation>
    </message>
    <message>
        <source>give buffers to map</source>
        <translation>提供用于映射的缓冲区</translation>
    </message>
    <message>
        <source>its buffers cannot be mapped: %1.</source>
        <translation>无法映射其缓冲区：%1。</translation>
    </message>
    <message>
        <source>it has stopped taking frames.</source>
        <translation>它已停止接收帧。</translation>
    </message>
    <message>
        <source>give a buffer back</source>
        <translation>归还缓冲区</translation>
    </message>
    <message>
        <source>%1 needs the program ffmpeg, which could not be started. Install it.</source>
        <translation>%1 需要 ffmpeg 程序，但该程序无法启动。请安装 ffmpeg。</translation>
    </message>
    <message>
        <source>%1 could not be written: the disk is full.</source>
        <translation>无法写入 %1：磁盘已满。</translation>
    </message>
    <message>
        <source>%1: ffmpeg has stopped taking frames.</source>
        <translation>%1：ffmpeg 已停止接收帧。</translation>
    </message>
    <message>
        <source>%1: ffmpeg ended before the feed did. %2</source>
        <translation>%1：ffmpeg 在馈送结束前已退出。%2</translation>
    </message>
    <message>
        <source>What was recorded is in %1.</source>
        <translation>已录制的内容保存在 %1 中。</translation>
    </message>
    <message>
        <source>%1 exists already. Give the sequence another name.</source>
        <translation>%1 已存在。请为该图像序列另取名称。</translation>
    </message>
    <message>
        <source>%1: a video&apos;s name ends in .mkv or .mp4.</source>
        <translation>%1：视频文件名须以 .mkv 或 .mp4 结尾。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address such as rtp://127.0.0.1:5004.</source>
        <translation>“%1”不是形如 rtp://127.0.0.1:5004 的地址。</translation>
    </message>
    <message>
        <source>A clip must end after it starts, not run from %1 to %2.</source>
        <translation>片段的结束时间必须晚于开始时间，不能从 %1 到 %2。</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>巡游</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available through EGL. Install libegl-mesa0 and libgl1-mesa-dri, which need no graphics card.</source>
        <translation>无法通过 EGL 使用 OpenGL 3.3。请安装 libegl-mesa0 和 libgl1-mesa-dri，它们无需显卡。</translation>
    </message>
    <message>
        <source>With no cloud</source>
        <translation>无烟云</translation>
    </message>
    <message>
        <source>With the cloud, on land</source>
        <translation>有烟云（陆上）</translation>
    </message>
    <message>
        <source>With the cloud, at sea</source>
        <translation>有烟云（海上）</translation>
    </message>
    <message>
        <source>Frame rate against debris, in a 20 kt burst</source>
        <translation>帧率与碎片数的关系（20 kt 大爆炸）</translation>
    </message>
    <message>
        <source>Pieces of debris</source>
        <translation>碎片数</translation>
    </message>
    <message>
        <source>%1, %L2</source>
        <translation>%1，%L2</translation>
    </message>
    <message>
        <source>The paper, on a graphics card: 195, 157 and 107 frames/s with 100, 200 and 260 pieces; at least 90 with everything, and 50 at sea.</source>
        <translation>论文结果（使用显卡）：碎片数为 100、200 和 260 时，分别为 195、157 和 107 帧/秒；特效全开时至少 90 帧/秒，海上为 50 帧/秒。</translation>
    </message>
    <message>
        <source>The 1,400-frame tour</source>
        <translation>1,400 帧巡游</translation>
    </message>
    <message>
        <source>ROAM + Loop against ROAM at Lmax 25, averaged by hundreds of frames.</source>
        <translation>Lmax 为 25 时 ROAM + Loop 与 ROAM 的对比，每百帧取平均。</translation>
    </message>
    <message>
        <source>Lmax 15 to 45</source>
        <translation>Lmax 15 至 45</translation>
    </message>
    <message>
        <source>ROAM + Loop against ROAM, at equal Lmax and at equally fine triangles near the eye, with the error of each.</source>
        <translation>在 Lmax 相同和视点附近三角形精细度相同两种条件下，对比 ROAM + Loop 与 ROAM，并给出各自的误差。</translation>
    </message>
    <message>
        <source>39 thresholds</source>
        <translation>39 个阈值</translation>
    </message>
    <message>
        <source>The frame rate and the error against xi, at Lmax 25.</source>
        <translation>Lmax 为 25 时，帧率和误差与 xi 的关系。</translation>
    </message>
    <message>
        <source>Extraction against regions</source>
        <translation>提取耗时与区域数</translation>
    </message>
    <message>
        <source>The DAG against replay, with 5 changes on 522,242 triangles.</source>
        <translation>DAG 与重放的对比：522,242 个三角形，5 次变更。</translation>
    </message>
    <message>
        <source>Extraction against changes</source>
        <translation>提取耗时与变更次数</translation>
    </message>
    <message>
        <source>The DAG against replay, with 6 regions on 522,242 triangles.</source>
        <translation>DAG 与重放的对比：522,242 个三角形，6 个区域。</translation>
    </message>
    <message>
        <source>A burst&apos;s debris</source>
        <translation>大爆炸的碎片</translation>
    </message>
    <message>
        <source>The frame rate against the count of debris: with no cloud, on land and at sea.</source>
        <translation>帧率与碎片数的关系：分无烟云、陆上和海上三种情况。</translation>
    </message>
    <message>
        <source>The tour, averaged by hundreds</source>
        <translation>巡游（每百帧取平均）</translation>
    </message>
    <message>
        <source>The paper&apos;s ROAM + Loop</source>
        <translation>论文中的 ROAM + Loop</translation>
    </message>
    <message>
        <source>The paper&apos;s ROAM</source>
        <translation>论文中的 ROAM</translation>
    </message>
    <message>
        <source>ROAM + Loop: %L1 frames/s. ROAM: %L2. The ratio is %L3, and the paper&apos;s 1.25.</source>
        <translation>ROAM + Loop：%L1 帧/秒。ROAM：%L2 帧/秒。比值为 %L3，论文中为 1.25。</translation>
    </message>
    <message>
        <source>ROAM at equal Lmax</source>
        <translation>ROAM（Lmax 相同）</translation>
    </message>
    <message>
        <source>ROAM as fine near the eye</source>
        <translation>ROAM（近处精细度相同）</translation>
    </message>
    <message>
        <source>ROAM + Loop against ROAM</source>
        <translation>ROAM + Loop 与 ROAM 对比</translation>
    </message>
    <message>
        <source>ROAM + Loop has %L1 times ROAM&apos;s rate at equal Lmax, and %L2 times at equally fine triangles near the eye. The paper&apos;s ratio is 1.25.</source>
        <translation>Lmax 相同时，ROAM + Loop 的帧率是 ROAM 的 %L1 倍；视点附近三角形精细度相同时为 %L2 倍。论文中的比值为 1.25。</translation>
    </message>
    <message>
        <source>Frame rate against Loop&apos;s threshold, at Lmax 25</source>
        <translation>帧率与 Loop 阈值的关系（Lmax 为 25）</translation>
    </message>
    <message>
        <source>The paper&apos;s best thresholds, 175 to 210, are shaded.</source>
        <translation>阴影部分为论文给出的最佳阈值范围：175 至 210。</translation>
    </message>
    <message>
        <source>Loop levels</source>
        <translation>Loop 级数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range such as 10:50:5, with a start, a greater end and a step.</source>
        <translation>“%1”不是形如 10:50:5 的范围（起点、大于起点的终点和步长）。</translation>
    </message>
    <message>
        <source>Frame rate against %1</source>
        <translation>帧率与“%1”的关系</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>A sweep takes 1 to %1 values, such as %2.</source>
        <translation>参数扫描需要 1 至 %1 个取值，如 %2。</translation>
    </message>
    <message>
        <source>%1 %2 is left out: %3</source>
        <translation>已忽略 %1 %2：%3</translation>
    </message>
    <message>
        <source>%L1 frames each, at %2, on %3.</source>
        <translation>每次 %L1 帧，尺寸为 %2，渲染器为 %3。</translation>
    </message>
    <message>
        <source>The editor needs OpenGL 3.3, which this display does not offer. Install a graphics driver, or Mesa&apos;s software one (libgl1-mesa-dri).</source>
        <translation>编辑器需要 OpenGL 3.3，但当前显示环境不支持。请安装显卡驱动程序，或 Mesa 的软件驱动程序（libgl1-mesa-dri）。</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3, such as 16 or &quot;0x10&quot;.</source>
        <translation>%1 需要一个 %2 到 %3 之间的整数，例如 16 或 &quot;0x10&quot;。</translation>
    </message>
    <message>
        <source>%1 cannot draw a picture of %2 x %3.</source>
        <translation>%1 无法绘制 %2 x %3 的画面。</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>%1 的含义</translation>
    </message>
    <message>
        <source>Open an event&apos;s menu</source>
        <translation>打开事件菜单</translation>
    </message>
    <message>
        <source>detail_m is empty, or from 0 to the width of a cell.</source>
        <translation>detail_m 应为空，或介于 0 与格网宽度之间。</translation>
    </message>
    <message>
        <source>the sea&apos;s level is empty, or within 30,000 m of zero.</source>
        <translation>海平面应为空，或在零点上下 30,000 m 以内。</translation>
    </message>
    <message>
        <source>Replaced, since the scenario had their ids: %L1.</source>
        <translation>因想定中已有相同 ID 而被替换：%L1。</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>重新读取文件</translation>
    </message>
    <message>
        <source>the camera lies nowhere near Earth.</source>
        <translation>相机的位置远在地球之外。</translation>
    </message>
    <message>
        <source>a line is at most 10 km wide, not %1 m.</source>
        <translation>线宽最大为 10 km，不能是 %1 m。</translation>
    </message>
    <message>
        <source>its vertex at %1, %2 lies nowhere near Earth.</source>
        <translation>其顶点 (%1, %2) 远在地球之外。</translation>
    </message>
    <message>
        <source>The cluster keeps only one copy of the exercise: fewer than three of its servers were running when it was first shared.</source>
        <translation>集群只保存这次演练的一份副本：首次共享时，正在运行的服务器不足三台。</translation>
    </message>
    <message>
        <source>%1 runs without JetStream, is cut off from the servers that have it, or allows none to this account.</source>
        <translation>%1 未启用 JetStream、与提供 JetStream 的服务器断开了连接，或不允许此账户使用 JetStream。</translation>
    </message>
    <message>
        <source>Let an output replace a scenario, or a file of another kind</source>
        <translation>允许输出文件替换想定或其他类型的文件</translation>
    </message>
    <message>
        <source>Of text that is not Unicode: gbk, windows-1252, shift_jis and so on</source>
        <translation>非 Unicode 文本的编码：gbk、windows-1252、shift_jis 等</translation>
    </message>
    <message>
        <source>Where a workbook has several</source>
        <translation>工作簿含多个工作表时使用</translation>
    </message>
    <message>
        <source>Some changes have not reached the exercise. They are in the file, and are sent next time.</source>
        <translation>部分更改尚未送达演练。它们已保存在文件中，下次会发送。</translation>
    </message>
    <message>
        <source>For vectors or a picture with no coordinate system, or a wrong one</source>
        <translation>用于没有坐标系或坐标系有误的矢量或影像</translation>
    </message>
    <message>
        <source>Where a file or an archive has several</source>
        <translation>文件或压缩包含多个图层时使用</translation>
    </message>
    <message>
        <source>%1 cannot be imported into itself.</source>
        <translation>不能把 %1 导入它自身。</translation>
    </message>
    <message>
        <source>Waiting for another program</source>
        <translation>正在等待另一个程序</translation>
    </message>
    <message>
        <source>Low ground that is joined to the sea is under it; or none</source>
        <translation>与海相连且低于此高度的地面将被淹没；或填 none</translation>
    </message>
    <message>
        <source>--sea-level none leaves it dry.</source>
        <translation>使用 --sea-level none 可保持为陆地。</translation>
    </message>
    <message>
        <source>%1 is damaged, or holds no file of a format that can be read here.</source>
        <translation>%1 已损坏，或其中没有可读取格式的文件。</translation>
    </message>
    <message>
        <source>%1 holds these rasters: %2. Choose one with --layer.</source>
        <translation>%1 含有以下栅格：%2。请用 --layer 选择其一。</translation>
    </message>
    <message>
        <source>the .prj file beside it cannot be read. Give --crs.</source>
        <translation>无法读取旁边的 .prj 文件。请给出 --crs。</translation>
    </message>
    <message>
        <source>A wide area is level at 0 m, and has been made a sea.</source>
        <translation>有一大片区域平坦且高程为 0 m，已将其设为海面。</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>decimetres</source>
        <translation>分米</translation>
    </message>
    <message>
        <source>kilometres</source>
        <translation>千米</translation>
    </message>
    <message>
        <source>units of %L1 m</source>
        <translation>以 %L1 m 为单位</translation>
    </message>
    <message>
        <source>%1 of depth</source>
        <translation>%1（深度）</translation>
    </message>
    <message>
        <source>%1 above the ellipsoid</source>
        <translation>%1（椭球高）</translation>
    </message>
    <message>
        <source>it is not in metres across, and does not say whether its heights are metres or feet. Give --z-unit.</source>
        <translation>其平面单位不是米，且未说明高程是米还是英尺。请给出 --z-unit。</translation>
    </message>
    <message>
        <source>line %1: a point&apos;s numbers are missing, or not finite.</source>
        <translation>第 %1 行：点的坐标缺失或不是有限数。</translation>
    </message>
    <message>
        <source>it needs the glTF extension %1, which cannot be read here. Export it without that.</source>
        <translation>它需要 glTF 扩展 %1，此处无法读取。请在导出时不使用该扩展。</translation>
    </message>
    <message>
        <source>its buffer %1 is missing. Copy it along with the model.</source>
        <translation>缺少其缓冲区文件 %1。请将它与模型一起复制。</translation>
    </message>
    <message>
        <source>its buffer %1 is outside the model&apos;s folder. Put it beside the model, and name it so.</source>
        <translation>其缓冲区文件 %1 在模型文件夹之外。请将它放到模型旁边，并相应修改路径。</translation>
    </message>
    <message>
        <source>its JSON is damaged: %1.</source>
        <translation>其 JSON 已损坏：%1。</translation>
    </message>
    <message>
        <source>%1 is a scenario. Write to another file, or give --force to replace it.</source>
        <translation>%1 是一个想定。请写入其他文件，或用 --force 替换它。</translation>
    </message>
    <message>
        <source>%1 is a file of another kind. Write to a .%2 file, or give --force to replace it.</source>
        <translation>%1 是其他类型的文件。请写入 .%2 文件，或用 --force 替换它。</translation>
    </message>
    <message>
        <source>%1 is also an input. Write to another file.</source>
        <translation>%1 同时是输入文件。请写入其他文件。</translation>
    </message>
    <message>
        <source>it holds work on other ground than this scenario&apos;s.</source>
        <translation>其中的工作基于另一块地形，与本想定不符。</translation>
    </message>
    <message>
        <source>What another program changed in it is kept in %1.</source>
        <translation>另一个程序对它所做的更改已保存在 %1 中。</translation>
    </message>
    <message>
        <source>it touches no part of the terrain. If it is of this place, give its coordinate system with --crs.</source>
        <translation>它与地形没有任何重叠。若它确属此地，请用 --crs 给出其坐标系。</translation>
    </message>
    <message>
        <source>it has no polygon or line that touches the terrain. If it is of this place, give its coordinate system with --crs.</source>
        <translation>其中没有与地形重叠的多边形或线。若它确属此地，请用 --crs 给出其坐标系。</translation>
    </message>
    <message>
        <source>it has no layer &quot;%1&quot; on the terrain. It has: %2.</source>
        <translation>地形范围内没有图层“%1”。现有图层：%2。</translation>
    </message>
    <message>
        <source>several of its layers could be meant: %1. Choose with --layer.</source>
        <translation>有多个图层可能是所指：%1。请用 --layer 选择。</translation>
    </message>
    <message>
        <source>its text is not in UTF-8. Name its encoding with --text-encoding, such as gbk or windows-1252.</source>
        <translation>其文本不是 UTF-8。请用 --text-encoding 指定编码，如 gbk 或 windows-1252。</translation>
    </message>
    <message>
        <source>none of its polygons and lines touches the terrain.</source>
        <translation>其多边形和线都不与地形重叠。</translation>
    </message>
    <message>
        <source>its format has several files, and a pipe takes one</source>
        <translation>该格式包含多个文件，而管道只能接收一个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to be %2, in a unit that is not known. Name the unit as in %2, or start the heading with &quot;note:&quot; to keep it as a note.</source>
        <translation>“%1”似乎是 %2，但单位未知。请像 %2 那样写明单位，或在表头前加“note:”将其保留为备注。</translation>
    </message>
    <message>
        <source>this place is not in UTM zone %1.</source>
        <translation>此位置不在 UTM 第 %1 带内。</translation>
    </message>
    <message>
        <source>its text is not in %1. Save it as UTF-8, or name its encoding with --text-encoding, such as gbk or windows-1252.</source>
        <translation>其文本不是 %1。请另存为 UTF-8，或用 --text-encoding 指定编码，如 gbk 或 windows-1252。</translation>
    </message>
    <message>
        <source>Unknown encoding &quot;%1&quot;. Use one such as: %2.</source>
        <translation>未知编码“%1”。可使用：%2。</translation>
    </message>
    <message>
        <source>%1 could be a time of day on that row&apos;s date, or count from the start. Give --time-origin clock, or head the dates &quot;note: date&quot;.</source>
        <translation>%1 可能是该行日期的某个时刻，也可能从开始计时。请给出 --time-origin clock，或将日期列的表头改为“note: date”。</translation>
    </message>
    <message>
        <source>it is empty, and other rows have dates.</source>
        <translation>此处为空，而其他行有日期。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone such as Z, +02:00 or Europe/Berlin.</source>
        <translation>“%1”不是时区，时区形如 Z、+02:00 或 Europe/Berlin。</translation>
    </message>
    <message>
        <source>it has no visible sheet &quot;%1&quot;. It has: %2.</source>
        <translation>没有可见的工作表“%1”。现有工作表：%2。</translation>
    </message>
    <message>
        <source>several of its sheets could be meant: %1. Choose one with --sheet.</source>
        <translation>有多个工作表可能是所指：%1。请用 --sheet 选择其一。</translation>
    </message>
    <message>
        <source>it is a zip archive, and no whole XLSX or ODS workbook.</source>
        <translation>它是 zip 压缩包，而不是完整的 XLSX 或 ODS 工作簿。</translation>
    </message>
    <message>
        <source>it has no visible sheet.</source>
        <translation>它没有可见的工作表。</translation>
    </message>
    <message>
        <source>the date beside it, &quot;%1&quot;, is not one such as 2026-12-25.</source>
        <translation>旁边的日期“%1”不是 2026-12-25 这样的日期。</translation>
    </message>
    <message>
        <source>its control points do not place it: %1.</source>
        <translation>其控制点无法为它定位：%1。</translation>
    </message>
    <message>
        <source>the cells of its sheet &quot;%1&quot; are out of order.</source>
        <translation>工作表“%1”的单元格顺序错乱。</translation>
    </message>
    <message>
        <source>it is too long: a table has at most 1,000,000 rows and 512 MiB.</source>
        <translation>太长：表格最多 1,000,000 行、512 MiB。</translation>
    </message>
    <message>
        <source>the workbook is damaged in %1: %2</source>
        <translation>工作簿在 %1 处已损坏：%2</translation>
    </message>
    <message>
        <source>Heights above the ellipsoid need the EGM96 geoid, which PROJ cannot find. Install the package proj-data.</source>
        <translation>椭球高需要 EGM96 大地水准面，但 PROJ 找不到它。请安装 proj-data 软件包。</translation>
    </message>
    <message>
        <source>it is JSON, and no CapFrameX capture with frames.</source>
        <translation>它是 JSON，但不是含有帧数据的 CapFrameX 记录。</translation>
    </message>
    <message>
        <source>The capture&apos;s %L1 runs are taken together.</source>
        <translation>该记录中的 %L1 次运行已合并统计。</translation>
    </message>
    <message>
        <source>a capture holds at most 512 MiB.</source>
        <translation>记录文件最大为 512 MiB。</translation>
    </message>
    <message>
        <source>Elevation (*.tif *.tiff *.hgt *.dt0 *.dt1 *.dt2 *.dem *.asc *.bt *.nc *.xyz *.img *.bil *.vrt *.png *.r16 *.raw *.zip *.gz)</source>
        <translation>高程 (*.tif *.tiff *.hgt *.dt0 *.dt1 *.dt2 *.dem *.asc *.bt *.nc *.xyz *.img *.bil *.vrt *.png *.r16 *.raw *.zip *.gz)</translation>
    </message>
    <message>
        <source>Shapes and rasters (*.shp *.geojson *.json *.gpkg *.kml *.kmz *.gml *.fgb *.dxf *.tab *.gdbtable *.tif *.tiff *.img *.zip *.gz)</source>
        <translation>矢量和栅格 (*.shp *.geojson *.json *.gpkg *.kml *.kmz *.gml *.fgb *.dxf *.tab *.gdbtable *.tif *.tiff *.img *.zip *.gz)</translation>
    </message>
    <message>
        <source>Pictures (*.tif *.tiff *.jp2 *.jpg *.jpeg *.png *.zip *.gz)</source>
        <translation>影像 (*.tif *.tiff *.jp2 *.jpg *.jpeg *.png *.zip *.gz)</translation>
    </message>
    <message>
        <source>Drape %1</source>
        <translation>叠加 %1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Properties can take it away.</source>
        <translation>可在“属性”中将其移除。</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translation>分米</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>千米</translation>
    </message>
    <message>
        <source>%1 is a scenario, and is left as it is. Write to another file.</source>
        <translation>%1 是一个想定，未作改动。请写入其他文件。</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Choose the one in which the preview reads right</source>
        <translation>请选择使预览显示正确的编码</translation>
    </message>
    <message>
        <source>Import actors from %1</source>
        <translation>从 %1 导入实体</translation>
    </message>
    <message>
        <source>Import munitions from %1</source>
        <translation>从 %1 导入弹药</translation>
    </message>
    <message>
        <source>Clockwise from true north</source>
        <translation>自真北顺时针</translation>
    </message>
    <message>
        <source>%1 is also open in %2. Saving here merges what is changed there.</source>
        <translation>%1 也在 %2 中打开。在此保存时会合并那边的更改。</translation>
    </message>
    <message>
        <source>Save, and merge its changes</source>
        <translation>保存并合并其更改</translation>
    </message>
    <message>
        <source>Saved %1, with the changes that another program had made in it.</source>
        <translation>已保存 %1，并合并了另一个程序所做的更改。</translation>
    </message>
    <message>
        <source>Frame logs (*.csv *.tsv *.xlsx *.ods *.json)</source>
        <translation>帧日志 (*.csv *.tsv *.xlsx *.ods *.json)</translation>
    </message>
    <message>
        <source>the transfer of a frame failed.</source>
        <translation>一帧传输失败。</translation>
    </message>
    <message>
        <source>A picture of %1 x %2 needs about %L3 MiB of memory, which this program cannot get. Draw a smaller one.</source>
        <translation>%1 x %2 的画面约需 %L3 MiB 内存，本程序无法获得。请绘制较小的画面。</translation>
    </message>
    <message>
        <source>%1 is named as a workbook, but the table is written as CSV. Write to a .csv file.</source>
        <translation>%1 的名称像工作簿，但表格以 CSV 写出。请写入 .csv 文件。</translation>
    </message>
    <message>
        <source>Drawn at %L1 % of the width, effects at %L2 %</source>
        <translation>以 %L1 % 的宽度绘制，特效为 %L2 %</translation>
    </message>
    <message>
        <source>Scale, %</source>
        <translation>缩放比例，%</translation>
    </message>
    <message>
        <source>The mean share of its width at which the picture was drawn</source>
        <translation>画面绘制宽度与完整宽度之比的平均值</translation>
    </message>
    <message>
        <source>Effects&apos; scale</source>
        <translation>特效缩放比例</translation>
    </message>
    <message>
        <source>The mean share of their usual width at which smoke and clouds were drawn</source>
        <translation>烟雾和云团绘制宽度与通常宽度之比的平均值</translation>
    </message>
    <message>
        <source>Adaptive resolution</source>
        <translation>自适应分辨率</translation>
    </message>
    <message>
        <source>Lowers the resolution to keep up while things move, and antialiases at rest</source>
        <translation>画面运动时降低分辨率以保持流畅，静止时进行抗锯齿</translation>
    </message>
    <message>
        <source>Lower resolution</source>
        <translation>降低的分辨率</translation>
    </message>
    <message>
        <source>this looks like a row of totals. Delete it, or give it a type.</source>
        <translation>这看起来是合计行。请删除该行，或为其填写类型。</translation>
    </message>
    <message>
        <source>%1 is not a pcap or pcapng capture: %2.</source>
        <translation>%1 不是 pcap 或 pcapng 抓包文件：%2。</translation>
    </message>
    <message>
        <source>%L1 % of its values are not heights on Earth if they are %2. Give their unit with --z-unit.</source>
        <translation>若单位为%2，则其 %L1 % 的数值不是地球上可能的高程。请用 --z-unit 给出单位。</translation>
    </message>
    <message>
        <source>%1 holds no heights: every sample is void, or is not a height on Earth.</source>
        <translation>%1 不含高程：所有采样点均为空值，或不是地球上可能的高程。</translation>
    </message>
    <message>
        <source>%1 has %L2 bytes, which is not a square of 16-bit heights. Is it cut short?</source>
        <translation>%1 的大小为 %L2 字节，无法构成正方形的 16 位高程格网。文件是否不完整？</translation>
    </message>
    <message>
        <source>%1 is not a complete SRTM tile. It is truncated, or has lost the name, such as N44W072.hgt, that places it.</source>
        <translation>%1 不是完整的 SRTM 图幅。文件可能被截断，或丢失了用于定位的文件名（如 N44W072.hgt）。</translation>
    </message>
    <message>
        <source>it gives its heights in &quot;%1&quot;, which is not a unit of length. Give --z-unit.</source>
        <translation>其高程单位为“%1”，这不是长度单位。请给出 --z-unit。</translation>
    </message>
    <message>
        <source>%1 is not a 3D model. A model&apos;s name ends in .glb, .gltf or .obj.</source>
        <translation>%1 不是模型。模型文件名须以 .glb、.gltf 或 .obj 结尾。</translation>
    </message>
    <message>
        <source>its texture %1 is not a complete PNG, JPEG, BMP or WebP picture.</source>
        <translation>纹理 %1 不是完整的 PNG、JPEG、BMP 或 WebP 图像。</translation>
    </message>
    <message>
        <source>%1 is not a clause that this version knows.</source>
        <translation>当前版本无法识别子句 %1。</translation>
    </message>
    <message>
        <source>it has a layer &quot;regions&quot; that is not an earlier export</source>
        <translation>其中已有一个名为“regions”的图层，且并非先前导出的结果</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a material. Give --map VALUE=MATERIAL for every value that is to be painted, with one of: %2.</source>
        <translation>“%1”不是材质。请为每个要绘制的值给出 --map VALUE=MATERIAL，材质可选：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a real date.</source>
        <translation>“%1”不是有效的日期。</translation>
    </message>
    <message>
        <source>%1 is not a time of day. Write it as 09:45 or 0945.</source>
        <translation>%1 不是一天中的时刻。请写成 09:45 或 0945 的形式。</translation>
    </message>
    <message>
        <source>%1 is not a valid latitude. Are latitude and longitude swapped?</source>
        <translation>%1 不是有效的纬度。纬度和经度是否写反了？</translation>
    </message>
    <message>
        <source>%1 is not a valid longitude. Are latitude and longitude swapped?</source>
        <translation>%1 不是有效的经度。纬度和经度是否写反了？</translation>
    </message>
    <message>
        <source>the camera&apos;s yaw, pitch or roll is not an angle in degrees.</source>
        <translation>相机的偏航角、俯仰角或横滚角不是以度为单位的角度。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Write it as #d08040.</source>
        <translation>“%1”不是颜色。请写成 #d08040 的形式。</translation>
    </message>
    <message>
        <source>Unknown event type &quot;%1&quot;. Use one of: %2.</source>
        <translation>未知的事件类型“%1”。可用的类型：%2。</translation>
    </message>
    <message>
        <source>Unknown kind of actor or prop &quot;%1&quot;. Use one of: %2.</source>
        <translation>“%1”不是实体或道具的种类。可用的种类：%2。</translation>
    </message>
    <message>
        <source>%1 paints nothing: &quot;%2&quot; is not a material.</source>
        <translation>%1 未涂绘任何内容：“%2”不是材质。</translation>
    </message>
    <message>
        <source>%1 is not a zone.</source>
        <translation>%1 不是触发区。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a munition type. That is up to seven numbers or stars, with dots between, such as 2.*.225.2.</source>
        <translation>“%1”不是弹药类型。类型由最多七个数字或星号组成，以点分隔，如 2.*.225.2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a yield. Write it as 50 kg, 1.5 t, 20 kt or 1 Mt.</source>
        <translation>“%1”不是当量。请写成 50 kg、1.5 t、20 kt 或 1 Mt 的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a server address, such as nats://classroom:4422.</source>
        <translation>“%1”不是服务器地址，地址形如 nats://classroom:4422。</translation>
    </message>
    <message>
        <source>%1 is not a frame log: it has no column MsBetweenPresents or FrameTime.</source>
        <translation>%1 不是帧日志：缺少 MsBetweenPresents 或 FrameTime 列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time. Write it as 2026-06-21 09:00.</source>
        <translation>“%1”不是日期和时间。请写成 2026-06-21 09:00 的形式。</translation>
    </message>
    <message>
        <source>A hidden region is not part of the ground</source>
        <translation>隐藏的区域不参与构成地面</translation>
    </message>
    <message>
        <source>Unknown register %1. Use one of: %2.</source>
        <translation>%1 不是寄存器。可用的寄存器：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an emulator fault, such as timeout or timeout@100. Use one of: %2.</source>
        <translation>“%1”不是仿真卡的故障名称（如 timeout 或 timeout@100）。可用的故障：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card&apos;s number. xdma:0 stands for the devices /dev/xdma0_*.</source>
        <translation>“%1”不是注入卡编号。xdma:0 表示 /dev/xdma0_user 及其同组设备。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not something that frames can be sent to. Use one of: %2.</source>
        <translation>“%1”不是可接收帧的目标。可用的目标：%2。</translation>
    </message>
    <message>
        <source>it is not a single-plane video output that can be streamed to. Is it the device&apos;s capture side?</source>
        <translation>这不是可接收视频流的单平面视频输出。它是否为设备的采集端？</translation>
    </message>
    <message>
        <source>A take, or none for the plan. By default the latest take, unless the plan has been edited since</source>
        <translation>推演记录，none 表示计划。默认为最新的推演记录；若此后计划已被修改，则为计划</translation>
    </message>
    <message>
        <source>They first differ at %1.</source>
        <translation>两者最早在 %1 出现差异。</translation>
    </message>
    <message>
        <source>They have the same events and inputs.</source>
        <translation>两者的事件和输入相同。</translation>
    </message>
    <message>
        <source>At %1, from the first&apos;s ground to the second&apos;s: %L2 m³ cut, %L3 m³ filled.</source>
        <translation>在 %1，从第一个的地面到第二个的地面：挖方 %L2 m³，填方 %L3 m³。</translation>
    </message>
    <message>
        <source>%1: %2, against %3.</source>
        <translation>%1：%2，另一个为 %3。</translation>
    </message>
    <message>
        <source>%L1 m apart.</source>
        <translation>相距 %L1 米。</translation>
    </message>
    <message>
        <source>Compare two takes, or a take and the plan</source>
        <translation>比较两个推演记录，或比较推演记录与计划</translation>
    </message>
    <message>
        <source>A take, or none for the plan</source>
        <translation>推演记录，none 表示计划</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>另一个</translation>
    </message>
    <message>
        <source>By default when both have ended</source>
        <translation>默认为两者都结束之时</translation>
    </message>
    <message>
        <source>Write the debrief of a take as one HTML file</source>
        <translation>将推演记录的复盘写成一个 HTML 文件</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Another take to compare it with, or none for the plan</source>
        <translation>与之比较的另一推演记录，none 表示计划</translation>
    </message>
    <message>
        <source>Report up to this time. By default to the end</source>
        <translation>报告截止到此时间。默认到结束</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Record a take on the present plan, or branch from another</source>
        <translation>按当前计划录制推演记录，或从另一推演记录分支</translation>
    </message>
    <message>
        <source>The new take&apos;s</source>
        <translation>新推演记录的名称</translation>
    </message>
    <message>
        <source>Keep this take&apos;s plan, and its inputs up to --at</source>
        <translation>沿用此推演记录的计划及其在 --at 之前的输入</translation>
    </message>
    <message>
        <source>Where the branch parts from it</source>
        <translation>分支的时间</translation>
    </message>
    <message>
        <source>Run this take&apos;s inputs again, on the present plan</source>
        <translation>按当前计划重演此推演记录的输入</translation>
    </message>
    <message>
        <source>Fire a held event, or move any other, in this take</source>
        <translation>在此推演记录中触发待命事件，或移动其他事件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not ID=T, such as bridge=1m30s.</source>
        <translation>“%1”不是 ID=T 的形式，例如 bridge=1m30s。</translation>
    </message>
    <message>
        <source>A table of events to stage in this take alone</source>
        <translation>仅加入此推演记录的事件表</translation>
    </message>
    <message>
        <source>Recorded &quot;%1&quot; in %2.</source>
        <translation>已将“%1”记录到 %2。</translation>
    </message>
    <message>
        <source>Steers round the wreck of %1.</source>
        <translation>绕过 %1 的残骸。</translation>
    </message>
    <message>
        <source>Steers round %1.</source>
        <translation>绕过 %1。</translation>
    </message>
    <message>
        <source>Finds no way round %1, and squeezes past.</source>
        <translation>无法绕过 %1，从旁挤过。</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>另有 %L1 项。</translation>
    </message>
    <message>
        <source>staged by the instructor</source>
        <translation>由教员临时加入</translation>
    </message>
    <message>
        <source>moved by the instructor</source>
        <translation>由教员改动时间</translation>
    </message>
    <message>
        <source>Cancelled %1.</source>
        <translation>取消了 %1。</translation>
    </message>
    <message>
        <source>The instructor&apos;s notes</source>
        <translation>教员备注</translation>
    </message>
    <message>
        <source>It is a branch of %1, from %2.</source>
        <translation>它是 %1 自 %2 起的分支。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>N</source>
        <comment>grid north</comment>
        <translation>北</translation>
    </message>
    <message>
        <source>Routes and craters up to %1. A dot is where an actor then is, and a cross where it was destroyed.</source>
        <translation>截至 %1 的路线和弹坑。圆点为实体当时的位置，叉号为其被摧毁之处。</translation>
    </message>
    <message>
        <source>Dashed routes and craters are those of %1.</source>
        <translation>虚线的路线和弹坑属于 %1。</translation>
    </message>
    <message>
        <source>No side</source>
        <translation>无阵营</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>受损</translation>
    </message>
    <message>
        <source>Also destroyed: %1.</source>
        <translation>另被摧毁：%1。</translation>
    </message>
    <message>
        <source>… %L1 more lines …</source>
        <translation>…… 另有 %L1 行 ……</translation>
    </message>
    <message>
        <source>Arrivals and losses</source>
        <translation>到达与损失</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>进入该状态的时间</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>里程（米）</translation>
    </message>
    <message>
        <source>What each actor did</source>
        <translation>各实体的经过</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>与 %1 比较</translation>
    </message>
    <message>
        <source>At %1, the ground of %2 has %3 m³ cut and %4 m³ filled, against that of %5.</source>
        <translation>在 %1，%2 的地面相对于 %5 挖方 %3 m³，填方 %4 m³。</translation>
    </message>
    <message>
        <source>Apart (m)</source>
        <translation>相距（米）</translation>
    </message>
    <message>
        <source>Differs from</source>
        <translation>开始不同的时间</translation>
    </message>
    <message>
        <source>the record of a take is damaged.</source>
        <translation>某个推演记录的数据已损坏。</translation>
    </message>
    <message>
        <source>the column %1 is damaged.</source>
        <translation>列 %1 已损坏。</translation>
    </message>
    <message>
        <source>the table terrastage_revisions lacks the plan of the take &quot;%1&quot;.</source>
        <translation>表 terrastage_revisions 中缺少推演记录“%1”的计划。</translation>
    </message>
    <message>
        <source>the table terrastage_revisions lacks the row %1.</source>
        <translation>表 terrastage_revisions 中缺少行 %1。</translation>
    </message>
    <message>
        <source>No event has the id %1.</source>
        <translation>没有 ID 为 %1 的事件。</translation>
    </message>
    <message>
        <source>%1 is disabled or faulty in this take&apos;s plan, so it cannot be fired.</source>
        <translation>%1 在此推演记录的计划中已停用或有误，无法触发。</translation>
    </message>
    <message>
        <source>The plan that a take ran on is missing or damaged.</source>
        <translation>某个推演记录所依据的计划已丢失或损坏。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for the plan. Name a take.</source>
        <translation>“%1”表示计划。请指定一个推演记录。</translation>
    </message>
    <message>
        <source>A take needs a name, and &quot;%1&quot; stands for the plan.</source>
        <translation>推演记录需要名称，而“%1”表示计划。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot go on, since &quot;%2&quot; was made from it. Use another take.</source>
        <translation>“%1”无法继续，因为“%2”由它派生。请使用其他推演记录。</translation>
    </message>
    <message>
        <source>The plan no longer has these, so their inputs are left out: %1.</source>
        <translation>计划中已没有以下各项，其输入已略去：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has ended, and is kept as it happened. Branch from it to go on differently.</source>
        <translation>“%1”已结束，将按原样保留。要换一种打法，请从它分支。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the past of &quot;%2&quot; up to %3, and can differ only after that.</source>
        <translation>“%1”在 %3 之前与“%2”相同，只能在此之后不同。</translation>
    </message>
    <message>
        <source>%1 was heard in another take, and cannot be changed.</source>
        <translation>%1 是在另一推演记录中收到的，无法更改。</translation>
    </message>
    <message>
        <source>The Instructor workspace changes only takes. Switch to Author to edit the plan.</source>
        <translation>教员工作区只能更改推演记录。要编辑计划，请切换到编导工作区。</translation>
    </message>
    <message>
        <source>The change went to the plan, which is now shown. &quot;%1&quot; stays as it happened.</source>
        <translation>更改已写入计划，现显示计划。“%1”保持原样。</translation>
    </message>
    <message>
        <source>The plan is changed. &quot;%1&quot; is being run, and has the change from %2 on.</source>
        <translation>计划已更改。“%1”正在进行，自 %2 起采用此更改。</translation>
    </message>
    <message>
        <source>Another program has replaced %1 with a different copy of the exercise.</source>
        <translation>另一程序已用该演练的另一份副本替换了 %1。</translation>
    </message>
    <message>
        <source>%1 is already in use elsewhere, so yours is now %2.</source>
        <translation>%1 已在别处使用，因此您的已改为 %2。</translation>
    </message>
    <message>
        <source>The take &quot;%1&quot; was deleted elsewhere, and what you added to it is gone too.</source>
        <translation>推演记录“%1”已在别处删除，您加入其中的内容也已删除。</translation>
    </message>
    <message>
        <source>%1 was not deleted, because someone else changed it.</source>
        <translation>%1 未被删除，因为他人更改了它。</translation>
    </message>
    <message>
        <source>%1 was deleted elsewhere. It is restored, because you changed it.</source>
        <translation>%1 已在别处删除。因您更改过它，现已恢复。</translation>
    </message>
    <message>
        <source>%1 was changed both here and elsewhere. Your change was later, so it is kept.</source>
        <translation>%1 在此处和别处都被更改。您的更改较晚，予以保留。</translation>
    </message>
    <message>
        <source>%1 changed %2 at the same time. Their change replaced yours.</source>
        <translation>%1 同时更改了 %2。其更改取代了您的更改。</translation>
    </message>
    <message>
        <source>The exercise&apos;s server cannot be reached. Work goes on here, and is sent when it is back.</source>
        <translation>无法连接演练服务器。可在此继续工作，恢复连接后再发送。</translation>
    </message>
    <message>
        <source>The exercise&apos;s server can be reached again.</source>
        <translation>已重新连接演练服务器。</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>无法连接服务器。</translation>
    </message>
    <message>
        <source>The log holds a message that is damaged, repeated or of another exercise. Every station ignores it.</source>
        <translation>日志中有一条损坏、重复或属于其他演练的消息。所有站点都会忽略它。</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>不在场</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>%1, %L2% damaged</source>
        <translation>%1，受损 %L2%</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was recorded by another version. The branch is simulated by this one, so its actors may differ from the start.</source>
        <translation>“%1”由另一版本录制。分支由本版本仿真，其实体可能从一开始就不同。</translation>
    </message>
    <message>
        <source>The record of what the actors did in &quot;%1&quot; is damaged.</source>
        <translation>“%1”中实体行动的记录已损坏。</translation>
    </message>
    <message>
        <source>Another simulator moves it, by DIS.</source>
        <translation>它由另一仿真器通过 DIS 驱动。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示方式</translation>
    </message>
    <message>
        <source>As ghosts</source>
        <translation>虚影</translation>
    </message>
    <message>
        <source>In a wipe</source>
        <translation>卷帘</translation>
    </message>
    <message>
        <source>Wipe at</source>
        <translation>卷帘位置</translation>
    </message>
    <message>
        <source>Or drag the line in the viewport</source>
        <translation>也可在视口中拖动分界线</translation>
    </message>
    <message>
        <source>Colour where the ground differs</source>
        <translation>为地面差异着色</translation>
    </message>
    <message>
        <source>Lower here (red): %L1 m³. Higher (blue): %L2 m³.</source>
        <translation>此处较低（红）：%L1 m³。较高（蓝）：%L2 m³。</translation>
    </message>
    <message>
        <source>Go to the first difference</source>
        <translation>转到首个差异</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Choose another take, or the plan, to compare with the one shown.</source>
        <translation>选择另一推演记录或计划，与当前显示的比较。</translation>
    </message>
    <message>
        <source>Earlier time</source>
        <translation>较早时间</translation>
    </message>
    <message>
        <source>It is compared with the playhead&apos;s</source>
        <translation>与播放头的时间比较</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Branch from here</source>
        <translation>从此处分支</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes on from %2 of &quot;%3&quot;.</source>
        <translation>“%1”从“%3”的 %2 处继续。</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>It is staged in this take alone.</source>
        <translation>它仅存在于此推演记录中。</translation>
    </message>
    <message>
        <source>In this take it happens at %1.</source>
        <translation>在此推演记录中，它发生于 %1。</translation>
    </message>
    <message>
        <source>In this take it does not happen.</source>
        <translation>在此推演记录中，它不发生。</translation>
    </message>
    <message>
        <source>After a delay of</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>0 stages it now</source>
        <translation>0 表示立即发生</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>显示时钟</translation>
    </message>
    <message>
        <source>Label actors and events</source>
        <translation>标注实体和事件</translation>
    </message>
    <message>
        <source>Show the viewport&apos;s overlays</source>
        <translation>显示视口的叠加层</translation>
    </message>
    <message>
        <source>End take</source>
        <translation>结束推演</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重演</translation>
    </message>
    <message>
        <source>Cancel in this take</source>
        <translation>在此推演记录中取消</translation>
    </message>
    <message>
        <source>Reset ends the take and goes back to the start of the plan. It keeps all takes</source>
        <translation>重置会结束推演并回到计划的开头。所有推演记录都会保留</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Change notes</source>
        <translation>更改备注</translation>
    </message>
    <message>
        <source>For the report</source>
        <translation>用于报告</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>自 %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Delay by 30 s in this take</source>
        <translation>在此推演记录中推迟 30 秒</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1，自 %2 起</translation>
    </message>
    <message>
        <source>Click to show or hide its members</source>
        <translation>单击可显示或隐藏其成员</translation>
    </message>
    <message>
        <source>Cancelled in this take</source>
        <translation>已在此推演记录中取消</translation>
    </message>
    <message>
        <source>Actors on the timeline</source>
        <translation>在时间轴上显示实体</translation>
    </message>
    <message>
        <source>%1 branches</source>
        <translation>%1 分支</translation>
    </message>
    <message>
        <source>Parts from %1</source>
        <translation>从 %1 分出</translation>
    </message>
    <message>
        <source>Record: %1</source>
        <translation>记录：%1</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>进行中：%1</translation>
    </message>
    <message>
        <source>%L1 rounds</source>
        <translation>%L1 发</translation>
    </message>
    <message>
        <source>The changed cells</source>
        <translation>修改的单元格</translation>
    </message>
    <message>
        <source>%1 has no use for the column %2.</source>
        <translation>%1 用不到 %2 列。</translation>
    </message>
    <message>
        <source>The pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Unknown pattern &quot;%1&quot;. Use one of: %2.</source>
        <translation>未知的样式“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>a barrage has a whole number of rounds.</source>
        <translation>弹幕射击的发数必须是整数。</translation>
    </message>
    <message>
        <source>it is empty. Give the time from the first round to the last.</source>
        <translation>此项为空。请给出从第一发到最后一发的时间。</translation>
    </message>
    <message>
        <source>no columns give the size: radius_m and depth_m, yield_kg, or munition.</source>
        <translation>没有给出大小的列：radius_m 和 depth_m、yield_kg，或 munition。</translation>
    </message>
    <message>
        <source>that is before its phase starts.</source>
        <translation>该时间早于其阶段的开始。</translation>
    </message>
    <message>
        <source>Phases: %L1.</source>
        <translation>阶段：%L1 个。</translation>
    </message>
    <message>
        <source>%1 needs one column type or name, one column yield_kg, and at least one row.</source>
        <translation>%1 需要一列 type 或 name、一列 yield_kg，以及至少一行。</translation>
    </message>
    <message>
        <source>a barrage has 1 to 10,000 rounds.</source>
        <translation>弹幕射击有 1 至 10,000 发。</translation>
    </message>
    <message>
        <source>a barrage lasts 0 s to 30 days.</source>
        <translation>弹幕射击持续 0 秒至 30 天。</translation>
    </message>
    <message>
        <source>a spread is 0 m to 50 km, not %1.</source>
        <translation>散布为 0 米至 50 千米，不能是 %1。</translation>
    </message>
    <message>
        <source>a barrage along a line needs an end.</source>
        <translation>沿线的弹幕射击需要终点。</translation>
    </message>
    <message>
        <source>a polygon has 3 to 1,000 corners, within 100 km of the barrage&apos;s position.</source>
        <translation>多边形有 3 至 1,000 个角点，且距弹幕射击的位置不超过 100 千米。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a corner. Give metres east and north of the position, as in 0 0; 40 0; 20 30.</source>
        <translation>“%1”不是角点。请给出相对该位置向东和向北的米数，例如 0 0; 40 0; 20 30。</translation>
    </message>
    <message>
        <source>No event, actor or prop has the id %1.</source>
        <translation>没有编号为 %1 的事件、实体或道具。</translation>
    </message>
    <message>
        <source>only a crater, a barrage or a burst has a yield. Give radius_m.</source>
        <translation>只有弹坑、弹幕射击和爆炸才有当量。请给出 radius_m。</translation>
    </message>
    <message>
        <source>the munition table has no &quot;%1&quot;.</source>
        <translation>弹药表中没有“%1”。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1, copy</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>A lane needs a name that no other has.</source>
        <translation>轨道需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>%1 comes before %2 starts, at %3. Move it later first.</source>
        <translation>%1 早于 %2 的开始时间 %3。请先将其后移。</translation>
    </message>
    <message>
        <source>it is in &quot;%1&quot;, and no phase has that id.</source>
        <translation>它属于“%1”，但没有该编号的阶段。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>The munition &quot;%1&quot; digs nothing.</source>
        <translation>弹药“%1”不形成弹坑。</translation>
    </message>
    <message>
        <source>Unknown munition &quot;%1&quot;. Use one of: %2.</source>
        <translation>未知的弹药“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>The id %1 is that of a round of the barrage %2. Rename one of the two.</source>
        <translation>编号 %1 是弹幕射击 %2 中一发的编号。请重命名其中之一。</translation>
    </message>
    <message>
        <source>%1 starts at %2, so at most %3 can be removed here.</source>
        <translation>%1 在 %2 开始，因此此处最多可删除 %3。</translation>
    </message>
    <message>
        <source>a munition needs a name or a DIS type.</source>
        <translation>弹药需要名称或 DIS 类型。</translation>
    </message>
    <message>
        <source>this id is that of a phase, which has members.</source>
        <translation>该编号属于一个含有成员的阶段。</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>火力准备</translation>
    </message>
    <message>
        <source>Strikes on supplies</source>
        <translation>打击补给</translation>
    </message>
    <message>
        <source>Digging in</source>
        <translation>构筑工事</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>注视</translation>
    </message>
    <message>
        <source>The id of an event, an actor or a prop, for the whole path</source>
        <translation>事件、实体或道具的编号，对整条路径有效</translation>
    </message>
    <message>
        <source>Change camera key</source>
        <translation>修改相机关键帧</translation>
    </message>
    <message>
        <source>Selected: Camera key %1 of %2</source>
        <translation>已选：相机关键帧 %1 / %2</translation>
    </message>
    <message>
        <source>Above the ground</source>
        <translation>距地面</translation>
    </message>
    <message>
        <source>From the picture&apos;s bottom to its top. A long lens has a narrow one</source>
        <translation>从画面底边到顶边。长焦镜头的视场较窄</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Passes smoothly</source>
        <translation>平滑通过</translation>
    </message>
    <message>
        <source>Slows to a stop</source>
        <translation>减速至停</translation>
    </message>
    <message>
        <source>Straight and steady</source>
        <translation>匀速直线</translation>
    </message>
    <message>
        <source>Previous key</source>
        <translation>上一关键帧</translation>
    </message>
    <message>
        <source>Next key</source>
        <translation>下一关键帧</translation>
    </message>
    <message>
        <source>Camera path</source>
        <translation>相机路径</translation>
    </message>
    <message>
        <source>Click where the camera flies, key by key. It adds to the selected camera; Enter starts another.</source>
        <translation>依次单击相机飞过的位置。关键帧加到所选相机上；按 Enter 开始另一台。</translation>
    </message>
    <message>
        <source>Move camera key</source>
        <translation>移动相机关键帧</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Event table</source>
        <translation>事件表</translation>
    </message>
    <message>
        <source>Happens</source>
        <translation>发生于</translation>
    </message>
    <message>
        <source>In phase</source>
        <translation>所属阶段</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>Delay (s)</source>
        <translation>延迟（秒）</translation>
    </message>
    <message>
        <source>Munition</source>
        <translation>弹药</translation>
    </message>
    <message>
        <source>Yield (kg)</source>
        <translation>当量（千克）</translation>
    </message>
    <message>
        <source>Over (s)</source>
        <translation>持续（秒）</translation>
    </message>
    <message>
        <source>Spread (m)</source>
        <translation>散布（米）</translation>
    </message>
    <message>
        <source>Paste a table of events here, with its headings.</source>
        <translation>在此粘贴带表头的事件表。</translation>
    </message>
    <message>
        <source>Copy the table with its headings, or click the cell where its values are to start.</source>
        <translation>请连同表头一起复制，或单击要开始填入数值的单元格。</translation>
    </message>
    <message>
        <source>Group into a phase</source>
        <translation>组成阶段</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>解散阶段</translation>
    </message>
    <message>
        <source>Break into rounds</source>
        <translation>拆分为单发</translation>
    </message>
    <message>
        <source>Chain in order</source>
        <translation>按顺序串联</translation>
    </message>
    <message>
        <source>Space evenly</source>
        <translation>均匀间隔</translation>
    </message>
    <message>
        <source>Tool: %1, for the next one</source>
        <translation>工具：%1，用于下一个</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Click for a barrage on an area, or drag for one along a line or in a polygon.</source>
        <translation>单击布置面状弹幕射击，或拖动布置沿线或多边形内的弹幕射击。</translation>
    </message>
    <message>
        <source>A drag is</source>
        <translation>拖动生成</translation>
    </message>
    <message>
        <source>Creeping</source>
        <translation>徐进</translation>
    </message>
    <message>
        <source>Along a line</source>
        <translation>沿线</translation>
    </message>
    <message>
        <source>It ends at %1.</source>
        <translation>结束于 %1。</translation>
    </message>
    <message>
        <source>%1 cannot start before %2, when its phase starts or what it comes after ends.</source>
        <translation>%1 不能早于 %2 开始，即其阶段开始或其前置事件结束之时。</translation>
    </message>
    <message>
        <source>Change phase</source>
        <translation>更改阶段</translation>
    </message>
    <message>
        <source>Give a time such as +4h, and metres east and north such as +200, +0.</source>
        <translation>请给出时间（如 +4h），以及向东和向北的米数（如 +200, +0）。</translation>
    </message>
    <message>
        <source>A copy</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>推后</translation>
    </message>
    <message>
        <source>Aside by</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Metres east and north</source>
        <translation>向东和向北的米数</translation>
    </message>
    <message>
        <source>Duplicate with this offset</source>
        <translation>按此偏移创建副本</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>On the timeline. Type a new name to make a lane</source>
        <translation>时间轴上的轨道。输入新名称即可新建</translation>
    </message>
    <message>
        <source>Change spread</source>
        <translation>修改散布</translation>
    </message>
    <message>
        <source>DIS type</source>
        <translation>DIS 类型</translation>
    </message>
    <message>
        <source>The plan&apos;s events follow their munition&apos;s yield. A DIS detonation takes the row that names most of its type.</source>
        <translation>计划中的事件随其弹药的当量而变。DIS 爆炸采用与其类型匹配项最多的一行。</translation>
    </message>
    <message>
        <source>The nearest munition</source>
        <translation>最接近的弹药</translation>
    </message>
    <message>
        <source>Round area</source>
        <translation>圆形区域</translation>
    </message>
    <message>
        <source>A place, or metres east and north to move by: +200, or +0, -50</source>
        <translation>一个位置，或向东和向北移动的米数：+200，或 +0, -50</translation>
    </message>
    <message>
        <source>Such as 90, 1m30s or 00:01:30; or a change, such as +3m</source>
        <translation>例如 90、1m30s 或 00:01:30；也可以是增量，例如 +3m</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Move in the graph</source>
        <translation>在关系图中移动</translation>
    </message>
    <message>
        <source>%L1 by actors</source>
        <translation>%L1 个由实体引发</translation>
    </message>
    <message>
        <source>%L1 with no trigger</source>
        <translation>%L1 个无触发关系</translation>
    </message>
    <message>
        <source>sets the end time</source>
        <translation>决定结束时间</translation>
    </message>
    <message>
        <source>Drag a box to move it, and the dot on its right onto another to chain them. Drag the background to pan; the wheel zooms.</source>
        <translation>拖动方框可移动它；将其右侧的圆点拖到另一个方框上可建立串联。拖动背景平移，滚轮缩放。</translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Change note</source>
        <translation>修改备注</translation>
    </message>
    <message>
        <source>Open all phases</source>
        <translation>展开所有阶段</translation>
    </message>
    <message>
        <source>Close all phases</source>
        <translation>折叠所有阶段</translation>
    </message>
    <message>
        <source>Delete the note</source>
        <translation>删除备注</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>添加备注…</translation>
    </message>
    <message>
        <source>Lay out afresh</source>
        <translation>重新布局</translation>
    </message>
    <message>
        <source>Insert time at the playhead…</source>
        <translation>在播放头处插入时间…</translation>
    </message>
    <message>
        <source>Remove time at the playhead…</source>
        <translation>在播放头处删除时间…</translation>
    </message>
    <message>
        <source>Add a lane…</source>
        <translation>添加轨道…</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>显示时刻</translation>
    </message>
    <message>
        <source>All overlaps</source>
        <translation>所有重叠</translation>
    </message>
    <message>
        <source>Drawings (*.pdf *.svg)</source>
        <translation>图形 (*.pdf *.svg)</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Lasts %1</source>
        <translation>持续 %1</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>出发</translation>
    </message>
    <message>
        <source>Remove time</source>
        <translation>删除时间</translation>
    </message>
    <message>
        <source>Insert time</source>
        <translation>插入时间</translation>
    </message>
    <message>
        <source>New lane</source>
        <translation>新轨道</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>添加轨道</translation>
    </message>
    <message>
        <source>Rename lane</source>
        <translation>重命名轨道</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Reorder lanes</source>
        <translation>调整轨道顺序</translation>
    </message>
    <message>
        <source>Remove the lane</source>
        <translation>删除轨道</translation>
    </message>
    <message>
        <source>Drag the ruler to scrub, an event to move it, a bar&apos;s end to stretch it, and a selected event&apos;s ring onto another to chain them. Ctrl+wheel zooms.</source>
        <translation>拖动标尺可浏览时间，拖动事件可移动它，拖动条的末端可拉伸；将所选事件的圆环拖到另一个事件上可建立串联。Ctrl+滚轮缩放。</translation>
    </message>
    <message>
        <source>Loop the selection</source>
        <translation>循环播放所选内容</translation>
    </message>
    <message>
        <source>%1 at centre</source>
        <translation>中心处 %1</translation>
    </message>
    <message>
        <source>%1°  ·  eye %2 up</source>
        <translation>%1°  ·  视点高 %2</translation>
    </message>
    <message>
        <source>ROAM: where triangles are split</source>
        <translation>ROAM：何处细分三角形</translation>
    </message>
    <message>
        <source>Deepest, Lmax</source>
        <translation>最大深度 Lmax</translation>
    </message>
    <message>
        <source>Loop: where they are smoothed</source>
        <translation>Loop：何处平滑</translation>
    </message>
    <message>
        <source>A triangle is smoothed where (kb d + kc) T &lt; ξ. d is its distance from the eye, and T how even the ground is there.</source>
        <translation>当 (kb d + kc) T &lt; ξ 时平滑三角形。d 是它到视点的距离，T 是该处地面的平坦程度。</translation>
    </message>
    <message>
        <source>Threshold, ξ</source>
        <translation>阈值 ξ</translation>
    </message>
    <message>
        <source>Higher smooths more triangles</source>
        <translation>越大，平滑的三角形越多</translation>
    </message>
    <message>
        <source>By distance, kb</source>
        <translation>距离系数 kb</translation>
    </message>
    <message>
        <source>Higher keeps the smoothing nearer to the eye</source>
        <translation>越大，平滑越集中在视点附近</translation>
    </message>
    <message>
        <source>Constant, kc</source>
        <translation>常数 kc</translation>
    </message>
    <message>
        <source>Higher smooths less at any distance</source>
        <translation>越大，各距离上的平滑越少</translation>
    </message>
    <message>
        <source>Top view, north up</source>
        <translation>俯视图，正北朝上</translation>
    </message>
    <message>
        <source>Compass and scale</source>
        <translation>指北针和比例尺</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Find, or go to a place</source>
        <translation>查找，或前往某处</translation>
    </message>
    <message>
        <source>An event, an actor, a region, a camera or a command; or 11T QM 22402 98191, or 46.9, -114.08, or x, y (Ctrl+F)</source>
        <translation>事件、实体、区域、相机或命令；或 11T QM 22402 98191、46.9, -114.08、x, y（Ctrl+F）</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>查找结果</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Nothing is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的内容。</translation>
    </message>
    <message>
        <source>P&amp;lan</source>
        <translation>计划(&amp;L)</translation>
    </message>
    <message>
        <source>Type a time to go there, such as 90, 1m30s, 00:01:30 or +3m</source>
        <translation>输入时间即可前往，例如 90、1m30s、00:01:30 或 +3m</translation>
    </message>
    <message>
        <source>Pattern</source>
        <comment>of a barrage</comment>
        <translation>样式</translation>
    </message>
    <message>
        <source>That phase would then end after %1 starts, which follows it. Move that later first.</source>
        <translation>这样该阶段会在其后续的 %1 开始之后才结束。请先将后者后移。</translation>
    </message>
    <message>
        <source>Stopped %1.</source>
        <translation>已停止 %1。</translation>
    </message>
    <message>
        <source>Skips the rule %1, which applies only if %2.</source>
        <translation>跳过规则 %1，它仅在%2时适用。</translation>
    </message>
    <message>
        <source>stopped by the instructor</source>
        <translation>由教员停止</translation>
    </message>
    <message>
        <source>Shown</source>
        <comment>the take</comment>
        <translation>当前</translation>
    </message>
    <message>
        <source>Double-click to go to where they part</source>
        <translation>双击可前往二者分歧之处</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>相距</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Write the ground, a viewshed, the mesh, the events, the regions or the DAG to a file</source>
        <translation>将地面、可视域、网格、事件、区域或 DAG 写入文件</translation>
    </message>
    <message>
        <source>On the same grid: 1 where a target is seen</source>
        <translation>网格相同：能看到目标处为 1</translation>
    </message>
    <message>
        <source>The observer; also LAT,LON or MGRS</source>
        <translation>观察者；也可写 LAT,LON 或 MGRS</translation>
    </message>
    <message>
        <source>Of the observer, above the ground (1.7)</source>
        <translation>观察者的离地高度（1.7）</translation>
    </message>
    <message>
        <source>Above the ground (1.7)</source>
        <translation>离地高度（1.7）</translation>
    </message>
    <message>
        <source>By default the whole terrain</source>
        <translation>默认为整个地形</translation>
    </message>
    <message>
        <source>--cell and --crop go with --dem or --viewshed.</source>
        <translation>--cell 和 --crop 须与 --dem 或 --viewshed 同用。</translation>
    </message>
    <message>
        <source>Looking</source>
        <translation>正在计算可视域</translation>
    </message>
    <message>
        <source>OpenStreetMap: .osm, .osm.gz, .osm.bz2 or .osm.pbf</source>
        <translation>OpenStreetMap：.osm、.osm.gz、.osm.bz2 或 .osm.pbf</translation>
    </message>
    <message>
        <source>Roads, rivers or hedges, which stay lines</source>
        <translation>道路、河流或树篱，导入后仍是线</translation>
    </message>
    <message>
        <source>Polygons, as buildings</source>
        <translation>多边形，作为建筑</translation>
    </message>
    <message>
        <source>Make woods wherever plain soil suits them</source>
        <translation>在适宜的普通土壤上生成树林</translation>
    </message>
    <message>
        <source>For --regions, other values stay unpainted. For --osm, VALUE is a tag such as landuse=farmland</source>
        <translation>用于 --regions 时，其他值不绘制。用于 --osm 时，VALUE 是标签，如 landuse=farmland</translation>
    </message>
    <message>
        <source>--map goes with --regions or --osm.</source>
        <translation>--map 须与 --regions 或 --osm 同用。</translation>
    </message>
    <message>
        <source>--width goes with --regions or --lines.</source>
        <translation>--width 须与 --regions 或 --lines 同用。</translation>
    </message>
    <message>
        <source>Say who sees whom, for CSV on standard input: x,y,height_m,to_x,to_y,to_height_m</source>
        <translation>判断通视，从标准输入读取 CSV：x,y,height_m,to_x,to_y,to_height_m</translation>
    </message>
    <message>
        <source>its %1, &quot;%2&quot;, is not a number.</source>
        <translation>其 %1“%2”不是数字。</translation>
    </message>
    <message>
        <source>it has no line on the terrain.</source>
        <translation>其中没有位于地形上的线。</translation>
    </message>
    <message>
        <source>it has no polygon on the terrain.</source>
        <translation>其中没有位于地形上的多边形。</translation>
    </message>
    <message>
        <source>Lines changed: %L1. Buildings: %L2. Regions: %L3.</source>
        <translation>更改的线：%L1。建筑：%L2。区域：%L3。</translation>
    </message>
    <message>
        <source>it has no whole building, road, river or area on the terrain.</source>
        <translation>其中没有位于地形上的完整建筑、道路、河流或区域。</translation>
    </message>
    <message>
        <source>Buildings: %L1. Roads and paths: %L2 km. Railways: %L3 km. Rivers: %L4 km. Hedges: %L5 km. Painted areas: %L6. Place names: %L7.</source>
        <translation>建筑：%L1。道路和小径：%L2 千米。铁路：%L3 千米。河流：%L4 千米。树篱：%L5 千米。绘制的区域：%L6。地名：%L7。</translation>
    </message>
    <message>
        <source>Left out, since their outlines are broken: %L1.</source>
        <translation>因轮廓残缺而略去：%L1。</translation>
    </message>
    <message>
        <source>Removed from an earlier import: %L1.</source>
        <translation>从先前的导入中移除：%L1。</translation>
    </message>
    <message>
        <source>Kept as you have changed them: %L1.</source>
        <translation>因您改动过而保留：%L1。</translation>
    </message>
    <message>
        <source>Left out, since you have deleted them: %L1.</source>
        <translation>因您删除过而未导入：%L1。</translation>
    </message>
    <message>
        <source>Bring back what you have deleted</source>
        <translation>恢复您删除过的内容</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a material. Use none, or one of: %2.</source>
        <translation>“%1”不是材质。请用 none，或以下之一：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tag. Write --map landuse=farmland=grass.</source>
        <translation>“%1”不是标签。请写成 --map landuse=farmland=grass。</translation>
    </message>
    <message>
        <source>it has no nodes. An Overpass query must ask for them too, with (._;&gt;;);</source>
        <translation>其中没有节点。Overpass 查询须用 (._;&gt;;); 一并请求节点。</translation>
    </message>
    <message>
        <source>latitude %1 to %2, longitude %3 to %4</source>
        <translation>纬度 %1 至 %2，经度 %3 至 %4</translation>
    </message>
    <message>
        <source>it is of another place. It covers %1, and the terrain covers %2.</source>
        <translation>它是别处的数据。它覆盖%1，而地形覆盖%2。</translation>
    </message>
    <message>
        <source>it holds changes or history, and not a map. Use an extract.</source>
        <translation>其中是变更或历史记录，而不是地图。请使用区域数据。</translation>
    </message>
    <message>
        <source>it has more than 30 million nodes on or near the terrain. Use a smaller terrain.</source>
        <translation>地形上及其附近的节点超过 3000 万个。请使用更小的地形。</translation>
    </message>
    <message>
        <source>This terrain is nowhere on Earth, so a map cannot be laid on it. Make it from elevation data that has a coordinate system.</source>
        <translation>此地形没有地理位置，因此无法叠加地图。请用带坐标系的高程数据创建地形。</translation>
    </message>
    <message>
        <source>%1 cannot be read as OpenStreetMap data: %2.</source>
        <translation>无法将 %1 作为 OpenStreetMap 数据读取：%2。</translation>
    </message>
    <message>
        <source>Who could see whom</source>
        <translation>谁能看到谁</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>Could see</source>
        <translation>能看到</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>直到</translation>
    </message>
    <message>
        <source>Nearest (m)</source>
        <translation>最近（米）</translation>
    </message>
    <message>
        <source>Lines of sight were tried every %L1 s.</source>
        <translation>每 %L1 秒判断一次通视。</translation>
    </message>
    <message>
        <source>it needs %1x and %1y, %1lat and %1lon, or %1mgrs.</source>
        <translation>需要 %1x 和 %1y、%1lat 和 %1lon，或 %1mgrs。</translation>
    </message>
    <message>
        <source>a height above the ground is 0 to 1,000 km, not %1 m.</source>
        <translation>离地高度为 0 至 1,000 千米，而不是 %1 米。</translation>
    </message>
    <message>
        <source>%1 needs the header x,y,height_m,to_x,to_y,to_height_m, or the same with lat,lon or mgrs.</source>
        <translation>%1 需要表头 x,y,height_m,to_x,to_y,to_height_m，或改用 lat,lon 或 mgrs 的同样表头。</translation>
    </message>
    <message>
        <source>Full resolution cannot draw so many roads, buildings and shaped areas. Use ROAM.</source>
        <translation>全分辨率无法绘制这么多道路、建筑和整形区域。请使用 ROAM。</translation>
    </message>
    <message>
        <source>That would place more than 1,000 props. Widen the spacing.</source>
        <translation>这会放置超过 1,000 个道具。请加大间距。</translation>
    </message>
    <message>
        <source>a line has at most 1,000 bends.</source>
        <translation>一条线最多有 1,000 个拐点。</translation>
    </message>
    <message>
        <source>No material has trees. Add one in the Materials panel.</source>
        <translation>没有带树木的材质。请在“材质”面板中添加。</translation>
    </message>
    <message>
        <source>No plain soil here suits a wood. Paint one with the forest material.</source>
        <translation>这里没有适宜树林的普通土壤。请用森林材质绘制。</translation>
    </message>
    <message>
        <source>%1 is one of: %2.</source>
        <translation>%1 须为以下之一：%2。</translation>
    </message>
    <message>
        <source>a scenario holds at most 1,000,000 buildings, 250,000 lines of 50,000 km in all, and 10,000 strokes of shaping. Use a smaller terrain.</source>
        <translation>一个想定最多容纳 1,000,000 座建筑、总长 50,000 千米的 250,000 条线，以及 10,000 笔整形。请使用更小的地形。</translation>
    </message>
    <message>
        <source>it is at most 500 km long. Make it in parts.</source>
        <translation>其长度最多为 500 千米。请分段绘制。</translation>
    </message>
    <message>
        <source>it lies off the terrain.</source>
        <translation>它位于地形之外。</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>公路</translation>
    </message>
    <message>
        <source>Track</source>
        <comment>a rough road</comment>
        <translation>土路</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>小径</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>铁路</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>树篱</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>抬高</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>Smooth</source>
        <comment>to even out the ground</comment>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>to flatten the ground</comment>
        <translation>整平</translation>
    </message>
    <message>
        <source>a line is 0.5 to 500 m wide, not %1.</source>
        <translation>线宽为 0.5 至 500 米，而不是 %1。</translation>
    </message>
    <message>
        <source>a line needs two different points.</source>
        <translation>一条线需要两个不同的点。</translation>
    </message>
    <message>
        <source>a building covers at least 0.5 m², and is at most 3 km across.</source>
        <translation>建筑占地至少 0.5 平方米，跨度最多 3 千米。</translation>
    </message>
    <message>
        <source>a building is at most 1,000 m high, with at most 250 storeys.</source>
        <translation>建筑最高 1,000 米，最多 250 层。</translation>
    </message>
    <message>
        <source>a stroke is 2 m to 20 km wide, not %1 m.</source>
        <translation>笔画宽度为 2 米至 20 千米，而不是 %1 米。</translation>
    </message>
    <message>
        <source>a stroke moves the ground by at most 2 km, to within 30 km of sea level.</source>
        <translation>一笔最多使地面移动 2 千米，且距海平面不超过 30 千米。</translation>
    </message>
    <message>
        <source>a stroke needs a point, and is at most 2,000 times as long as it is wide.</source>
        <translation>一笔至少需要一个点，长度最多为宽度的 2,000 倍。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Place name</source>
        <translation>地名</translation>
    </message>
    <message>
        <source>Mill brook</source>
        <translation>磨坊溪</translation>
    </message>
    <message>
        <source>Church lane</source>
        <translation>教堂巷</translation>
    </message>
    <message>
        <source>Farm track</source>
        <translation>农场土路</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>教堂</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>磨坊</translation>
    </message>
    <message>
        <source>Millbrook</source>
        <translation>磨溪村</translation>
    </message>
    <message>
        <source>Blocked by a building after %L1 m</source>
        <translation>在 %L1 米处被建筑遮挡</translation>
    </message>
    <message>
        <source>Blocked by trees after %L1 m</source>
        <translation>在 %L1 米处被树木遮挡</translation>
    </message>
    <message>
        <source>A viewshed covers at most 2^28 samples. Give a shorter range.</source>
        <translation>可视域最多覆盖 2^28 个采样点。请缩短距离。</translation>
    </message>
    <message>
        <source>One, turned</source>
        <translation>一个，并转向</translation>
    </message>
    <message>
        <source>A row</source>
        <translation>一排</translation>
    </message>
    <message>
        <source>A scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Place props</source>
        <translation>放置道具</translation>
    </message>
    <message>
        <source>%1, %L2 props</source>
        <translation>%1，%L2 个道具</translation>
    </message>
    <message>
        <source>Click to place a prop. A drag turns it, or sets a row or a scatter of them.</source>
        <translation>单击放置道具。拖动可使其转向，或成排、散布放置。</translation>
    </message>
    <message>
        <source>A point</source>
        <translation>一个点</translation>
    </message>
    <message>
        <source>Camera: %1</source>
        <translation>相机：%1</translation>
    </message>
    <message>
        <source>Viewshed</source>
        <translation>可视域</translation>
    </message>
    <message>
        <source>Seen from</source>
        <translation>观察位置</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Click the ground or an actor with the Viewshed tool (Shift+U).</source>
        <translation>用“可视域”工具（Shift+U）单击地面或实体。</translation>
    </message>
    <message>
        <source>Green is seen, and violet hidden.</source>
        <translation>绿色为可见，紫色为遮蔽。</translation>
    </message>
    <message>
        <source>Show them at the playhead</source>
        <translation>在播放头处显示</translation>
    </message>
    <message>
        <source>No actor sees an enemy.</source>
        <translation>没有实体看到敌方。</translation>
    </message>
    <message>
        <source>Click the ground, a roof or an actor to see what can be seen from there.</source>
        <translation>单击地面、屋顶或实体，查看从那里能看到什么。</translation>
    </message>
    <message>
        <source>Sight</source>
        <comment>a panel</comment>
        <translation>通视</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Move up the stack</source>
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Move down the stack</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Click each bend and then double-click, or drag, to dig a trench at the playhead&apos;s time.</source>
        <translation>逐个单击拐点后双击，或拖动，在播放头的时刻挖掘壕沟。</translation>
    </message>
    <message>
        <source>Click each bend and then double-click, or drag, to raise a berm at the playhead&apos;s time.</source>
        <translation>逐个单击拐点后双击，或拖动，在播放头的时刻堆筑土堤。</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>It passes through its points without a corner</source>
        <translation>平滑地经过各点，没有折角</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>OpenStreetMap</source>
        <translation>OpenStreetMap 数据</translation>
    </message>
    <message>
        <source>OpenStreetMap (*.osm *.osm.gz *.osm.bz2 *.pbf *.xml)</source>
        <translation>OpenStreetMap 数据 (*.osm *.osm.gz *.osm.bz2 *.pbf *.xml)</translation>
    </message>
    <message>
        <source>Roads, rivers or hedges</source>
        <translation>道路、河流或树篱</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>The data is © OpenStreetMap contributors, under the Open Database License.</source>
        <translation>数据 © OpenStreetMap 贡献者，依开放数据库许可证（ODbL）提供。</translation>
    </message>
    <message>
        <source>Import OpenStreetMap</source>
        <translation>导入 OpenStreetMap</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>Land use</source>
        <translation>土地用途</translation>
    </message>
    <message>
        <source>The lines stay editable. Their fields kind, width_m and name count.</source>
        <translation>线导入后仍可编辑。会读取字段 kind、width_m 和 name。</translation>
    </message>
    <message>
        <source>Each polygon becomes a building. Their fields height, storeys and name count.</source>
        <translation>每个多边形成为一座建筑。会读取字段 height、storeys 和 name。</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>导入为</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Selected: %L1, such as %2</source>
        <translation>已选：%L1 个，如%2</translation>
    </message>
    <message>
        <source>Drag a point to move it, or the middle of a leg to add one. Double-click a point to remove it.</source>
        <translation>拖动点可移动它，拖动一段的中点可添加点。双击点可删除它。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高程</translation>
    </message>
    <message>
        <source>At its end</source>
        <translation>终点高程</translation>
    </message>
    <message>
        <source>A hidden stroke is not part of the ground</source>
        <translation>隐藏的笔画不影响地面</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>过河方式</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>桥梁</translation>
    </message>
    <message>
        <source>Fords</source>
        <translation>涉水处</translation>
    </message>
    <message>
        <source>All a bridge</source>
        <translation>全程为桥</translation>
    </message>
    <message>
        <source>All a tunnel</source>
        <translation>全程为隧道</translation>
    </message>
    <message>
        <source>In a culvert</source>
        <translation>位于涵洞中</translation>
    </message>
    <message>
        <source>Storeys</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>To suit it</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>To the top of the roof</source>
        <translation>至屋顶最高处</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>Pitched</source>
        <translation>坡顶</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平顶</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Draw roads, rivers and hedges with their tool, or import them from OpenStreetMap.</source>
        <translation>用相应工具绘制道路、河流和树篱，或从 OpenStreetMap 导入。</translation>
    </message>
    <message>
        <source>Draw buildings with their tool, or import them.</source>
        <translation>用相应工具绘制建筑，或导入。</translation>
    </message>
    <message>
        <source>Shaping</source>
        <translation>整形</translation>
    </message>
    <message>
        <source>Raise, lower, smooth, level and ramp with the Shape tool. The top stroke comes last.</source>
        <translation>用整形工具抬高、降低、平滑、整平和修坡。最上面的一笔最后生效。</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>地名</translation>
    </message>
    <message>
        <source>They come with an OpenStreetMap extract.</source>
        <translation>地名随 OpenStreetMap 数据一同导入。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地物</translation>
    </message>
    <message>
        <source>Grow woods</source>
        <translation>生成树林</translation>
    </message>
    <message>
        <source>Grow woods where the ground suits them</source>
        <translation>在适宜的地面上生成树林</translation>
    </message>
    <message>
        <source>Road, river or hedge</source>
        <translation>道路、河流或树篱</translation>
    </message>
    <message>
        <source>Click each point, and then double-click or press Enter. Ctrl stops it snapping.</source>
        <translation>逐点单击，然后双击或按 Enter。按住 Ctrl 可停用吸附。</translation>
    </message>
    <message>
        <source>Drag along its ridge, or click each corner and then double-click.</source>
        <translation>沿屋脊拖动，或逐个单击墙角后双击。</translation>
    </message>
    <message>
        <source>Of one that is dragged</source>
        <translation>用于拖动绘制的建筑</translation>
    </message>
    <message>
        <source>Shape the ground</source>
        <translation>地面整形</translation>
    </message>
    <message>
        <source>Click or drag. Level takes the height where you start, and a ramp joins its two ends.</source>
        <translation>单击或拖动。整平取起点的高度，坡道连接其两端。</translation>
    </message>
    <message>
        <source>%1 at %L2 %</source>
        <translation>%1，坡度 %L2%</translation>
    </message>
    <message>
        <source>Of a full wood&apos;s. A thin one hides less, and is quicker to cross</source>
        <translation>相对于茂密的树林。稀疏的树林遮蔽较少，穿越较快</translation>
    </message>
    <message>
        <source>Ramp</source>
        <comment>a slope</comment>
        <translation>坡道</translation>
    </message>
    <message>
        <source>When</source>
        <comment>a column of times</comment>
        <translation>时间</translation>
    </message>
    <message>
        <source>Tree density</source>
        <translation>树木密度</translation>
    </message>
    <message>
        <source>the weather changes within 30 days of the start.</source>
        <translation>天气变化须在开始后 30 天之内。</translation>
    </message>
    <message>
        <source>farmland</source>
        <translation>农田</translation>
    </message>
    <message>
        <source>North fields</source>
        <translation>北边的田地</translation>
    </message>
    <message>
        <source>Village fields</source>
        <translation>村边的田地</translation>
    </message>
    <message>
        <source>West fields</source>
        <translation>西边的田地</translation>
    </message>
    <message>
        <source>Gardens</source>
        <translation>园地</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果园</translation>
    </message>
    <message>
        <source>Churchyard</source>
        <translation>教堂墓园</translation>
    </message>
    <message>
        <source>Lost in the weather after %L1 m</source>
        <translation>%L1 m 之外因天气而不可见</translation>
    </message>
    <message>
        <source>Change weather</source>
        <translation>更改天气</translation>
    </message>
    <message>
        <source>None at the playhead</source>
        <translation>播放头处无关键帧</translation>
    </message>
    <message>
        <source>Weather key</source>
        <translation>天气关键帧</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>The weather changes evenly from each key to the next. Add one at the playhead, and set its weather</source>
        <translation>天气在相邻关键帧之间均匀变化。在播放头处添加一个，再设置其天气</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>能见度</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>At the lowest ground, without rain or fog. Actors see no further</source>
        <translation>指最低处地面，不计雨和雾。实体的视距不超过此值</translation>
    </message>
    <message>
        <source>Cloud cover</source>
        <translation>云量</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>降雨</translation>
    </message>
    <message>
        <source>mm/h</source>
        <translation>mm/h</translation>
    </message>
    <message>
        <source>2 is light and 25 a downpour. It brings cloud, shortens sight and lays dust</source>
        <translation>2 为小雨，25 为暴雨。降雨会带来云层、缩短视距并抑制扬尘</translation>
    </message>
    <message>
        <source>Fog depth</source>
        <translation>雾厚</translation>
    </message>
    <message>
        <source>No fog</source>
        <translation>无雾</translation>
    </message>
    <message>
        <source>Above the lowest ground, or the sea</source>
        <translation>自最低处地面或海面算起</translation>
    </message>
    <message>
        <source>Sight in fog</source>
        <translation>雾中能见度</translation>
    </message>
    <message>
        <source>Crops</source>
        <translation>农作物</translation>
    </message>
    <message>
        <source>Contours every %1 m</source>
        <translation>等高距 %1 米</translation>
    </message>
    <message>
        <source>Pass track</source>
        <translation>山口小路</translation>
    </message>
    <message>
        <source>Shore track</source>
        <translation>海滨小路</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>等高线</translation>
    </message>
    <message>
        <source>Dug ground</source>
        <translation>翻动的地面</translation>
    </message>
    <message>
        <source>Main road</source>
        <translation>主要道路</translation>
    </message>
    <message>
        <source>One of the scenario&apos;s. Other options change its settings</source>
        <translation>想定中的传感器之一。其他选项可修改它的设置</translation>
    </message>
    <message>
        <source>Write each frame&apos;s ranges, masks and boxes there</source>
        <translation>把每一帧的距离、掩膜和边界框写到该处</translation>
    </message>
    <message>
        <source>Rows of time,x,y,z,yaw,pitch,roll,fov, or with lat,lon,alt_m; - is standard input</source>
        <translation>各行为 time,x,y,z,yaw,pitch,roll,fov，或使用 lat,lon,alt_m；- 表示标准输入</translation>
    </message>
    <message>
        <source>Move smoothly between the poses</source>
        <translation>在位姿之间平滑移动</translation>
    </message>
    <message>
        <source>Usually infrared is 0.01 K a count in gray16, and otherwise automatic</source>
        <translation>通常红外在 gray16 下每个计数为 0.01 K，其他格式为自动增益</translation>
    </message>
    <message>
        <source>OpenCV&apos;s distortion</source>
        <translation>OpenCV 的畸变系数</translation>
    </message>
    <message>
        <source>In place of the scenario&apos;s, for the picture</source>
        <translation>代替想定中的值，仅用于画面</translation>
    </message>
    <message>
        <source>Humidity is in percent: for %L1 %, write %2.</source>
        <translation>湿度以百分数表示：%L1 % 应写作 %2。</translation>
    </message>
    <message>
        <source>Frames a second (%1)</source>
        <translation>每秒帧数（%1）</translation>
    </message>
    <message>
        <source>%1 keeps only 8 bits, and would lose the temperatures. Use .mkv or .png, or add --gain auto.</source>
        <translation>%1 只保留 8 位，会丢失温度。请使用 .mkv 或 .png，或加上 --gain auto。</translation>
    </message>
    <message>
        <source>What kind of camera sees it (visible). thermal is lwir with a fixed gain</source>
        <translation>用哪种相机观察（visible）。thermal 即固定增益的 lwir</translation>
    </message>
    <message>
        <source>Timed tracks: a table, GPX or KML</source>
        <translation>带时间的航迹：表格、GPX 或 KML</translation>
    </message>
    <message>
        <source>Of lines that have no field kind (road), or of tracks that name none</source>
        <translation>用于没有 kind 字段的线（road），或未指明种类的航迹</translation>
    </message>
    <message>
        <source>--kind goes with --lines or --tracks.</source>
        <translation>--kind 需与 --lines 或 --tracks 一起使用。</translation>
    </message>
    <message>
        <source>emulator, xdma:N, v4l2:DEVICE, file:PATH or rtp://HOST:PORT. One for each --sensor</source>
        <translation>emulator、xdma:N、v4l2:DEVICE、file:PATH 或 rtp://HOST:PORT。每个 --sensor 对应一个</translation>
    </message>
    <message>
        <source>Give one --to for each --sensor, in the same order.</source>
        <translation>请按相同顺序为每个 --sensor 给出一个 --to。</translation>
    </message>
    <message>
        <source>Several sensors need names that differ, and can have no --capture and no pipe of poses.</source>
        <translation>多个传感器的名称必须不同，且不能使用 --capture 或位姿管道。</translation>
    </message>
    <message>
        <source>--truth is of the scene, and cannot go with --pattern or --relay-camera.</source>
        <translation>--truth 针对场景，不能与 --pattern 或 --relay-camera 一起使用。</translation>
    </message>
    <message>
        <source>render takes one --sensor. inject can feed several.</source>
        <translation>render 只接受一个 --sensor。inject 可同时馈送多个。</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4.</source>
        <translation>%1：%2，从 %3 到 %4。</translation>
    </message>
    <message>
        <source>this is more than 200 km from the terrain. Check the order and the units of its coordinates.</source>
        <translation>此处距地形超过 200 km。请检查坐标的顺序和单位。</translation>
    </message>
    <message>
        <source>this pose is under the ground, which is %L1 m above the sea there. Heights are above the sea.</source>
        <translation>此位姿在地面以下，该处地面海拔为 %L1 m。高度应为海拔。</translation>
    </message>
    <message>
        <source>%1 needs one column %2. The header of poses is time,x,y,z,yaw,pitch,roll,fov, or has lat,lon,alt_m for x,y,z.</source>
        <translation>%1 需要一个 %2 列。位姿的表头为 time,x,y,z,yaw,pitch,roll,fov，也可用 lat,lon,alt_m 代替 x,y,z。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 has no tracks. A route or a plain line has no times, and so is not one.</source>
        <translation>%1 中没有航迹。路线或普通的线没有时间，因此不是航迹。</translation>
    </message>
    <message>
        <source>%1, line %2: each point of a track needs a place and a time.</source>
        <translation>%1，第 %2 行：航迹的每个点都需要位置和时间。</translation>
    </message>
    <message>
        <source>%1 is a zip archive. Unpack it, and import its .kml.</source>
        <translation>%1 是 zip 压缩包。请先解压，再导入其中的 .kml。</translation>
    </message>
    <message>
        <source>each point needs the id of its track.</source>
        <translation>每个点都需要所属航迹的 id。</translation>
    </message>
    <message>
        <source>this is off the terrain, where a point needs a height.</source>
        <translation>此处在地形之外，那里的点需要高度。</translation>
    </message>
    <message>
        <source>this is under the ground, which is %L1 m above the sea there. Heights are above the sea.</source>
        <translation>此处在地面以下，该处地面海拔为 %L1 m。高度应为海拔。</translation>
    </message>
    <message>
        <source>row %1 has this track elsewhere at the same time.</source>
        <translation>第 %1 行中该航迹在同一时刻位于别处。</translation>
    </message>
    <message>
        <source>no row gives the kind of %1, such as aircraft.</source>
        <translation>没有任何一行给出 %1 的种类，例如 aircraft。</translation>
    </message>
    <message>
        <source>a table of tracks needs the columns id and time.</source>
        <translation>航迹表需要 id 和 time 列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not read. A track&apos;s heights are above the sea, and headed alt_m.</source>
        <translation>不读取“%1”。航迹的高度为海拔，表头应为 alt_m。</translation>
    </message>
    <message>
        <source>a track has at most %L1 points.</source>
        <translation>一条航迹最多有 %L1 个点。</translation>
    </message>
    <message>
        <source>a track&apos;s times rise, within 30 days.</source>
        <translation>航迹的时间必须递增，且在 30 天之内。</translation>
    </message>
    <message>
        <source>a track keeps within 200 km of the terrain, and 30 km of sea level.</source>
        <translation>航迹须在地形 200 km 以内，且距海平面不超过 30 km。</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>直升机</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>无人机</translation>
    </message>
    <message>
        <source>The sensor %1 is mounted on %2, and no camera has that name.</source>
        <translation>传感器 %1 安装在 %2 上，但没有该名称的相机。</translation>
    </message>
    <message>
        <source>To the right of where its camera looks</source>
        <translation>相对其相机朝向向右</translation>
    </message>
    <message>
        <source>Up from where its camera looks</source>
        <translation>相对其相机朝向向上</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>What moves in this time is smeared</source>
        <translation>在此时间内运动的物体会产生拖影</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>The detector&apos;s time constant: about 10 for a bolometer</source>
        <translation>探测器的时间常数：测辐射热计约为 10</translation>
    </message>
    <message>
        <source>NETD</source>
        <translation>NETD</translation>
    </message>
    <message>
        <source>mK</source>
        <translation>mK</translation>
    </message>
    <message>
        <source>Infrared noise, as a difference of temperature at 300 K</source>
        <translation>红外噪声，以 300 K 时的温差表示</translation>
    </message>
    <message>
        <source>Fixed pattern</source>
        <translation>固定图案</translation>
    </message>
    <message>
        <source>Infrared offsets of pixels and columns, the same in every frame</source>
        <translation>像素和列的红外偏置，每帧都相同</translation>
    </message>
    <message>
        <source>Gain spread</source>
        <translation>增益差异</translation>
    </message>
    <message>
        <source>How the pixels differ in response</source>
        <translation>各像素响应的差异</translation>
    </message>
    <message>
        <source>Dead pixels</source>
        <translation>坏点</translation>
    </message>
    <message>
        <source>Those that stay black or white</source>
        <translation>始终为黑或白的像素</translation>
    </message>
    <message>
        <source>Of the noise, the fixed pattern and the dead pixels</source>
        <translation>用于噪声、固定图案和坏点</translation>
    </message>
    <message>
        <source>The scenario has no sensors. Store one in the Injection dock.</source>
        <translation>想定中没有传感器。请在“注入”面板中保存一个。</translation>
    </message>
    <message>
        <source>There is no sensor &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有传感器“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>heights_m and track are lists, such as [100, 250] and [[0, 0, 0, 400], [5, 900, 0, 400]].</source>
        <translation>heights_m 和 track 是列表，例如 [100, 250] 和 [[0, 0, 0, 400], [5, 900, 0, 400]]。</translation>
    </message>
    <message>
        <source>a sensor needs a name.</source>
        <translation>传感器需要名称。</translation>
    </message>
    <message>
        <source>visibility is 10 m to 300 km, cloud 0 to 1, rain 0 to 100 mm an hour, fog at most 5,000 m deep, the air -60 to 60 °C, and humidity 0 to 1.</source>
        <translation>能见度为 10 m 到 300 km，云量为 0 到 1，降雨为每小时 0 到 100 mm，雾最深 5,000 m，气温为 -60 到 60 °C，湿度为 0 到 1。</translation>
    </message>
    <message>
        <source>The lens&apos;s coefficients bend the corners of this picture too far. Check their order, k1,k2,p1,p2,k3, or narrow the field of view.</source>
        <translation>镜头系数使画面四角弯曲过度。请检查其顺序 k1,k2,p1,p2,k3，或缩小视场。</translation>
    </message>
    <message>
        <source>it is no part of an earlier truth. Choose another folder</source>
        <translation>它不属于以前的真值。请另选文件夹</translation>
    </message>
    <message>
        <source>no folder can be made there</source>
        <translation>无法在该处创建文件夹</translation>
    </message>
    <message>
        <source>Thermal sight</source>
        <translation>热像瞄准镜</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Makes it a black body, for infrared sensors</source>
        <translation>使其成为黑体，用于红外传感器</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Waypoint %1</source>
        <translation>航路点 %1</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Above the ground there. A new waypoint has the height of the last</source>
        <translation>距该处地面的高度。新航路点沿用上一个的高度</translation>
    </message>
    <message>
        <source>Airspeed</source>
        <translation>空速</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>航迹</translation>
    </message>
    <message>
        <source>%L1 points over %2</source>
        <translation>%L1 个点，历时 %2</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>移除航迹</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>气温</translation>
    </message>
    <message>
        <source>Its temperature and its humidity matter only in the infrared</source>
        <translation>气温和湿度只影响红外</translation>
    </message>
    <message>
        <source>Humidity</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>%1: %L2 sent, %L3 dropped</source>
        <translation>%1：已发送 %L2，已丢弃 %L3</translation>
    </message>
    <message>
        <source>Recordings (*.mkv *.mp4 *.png *.bmp)</source>
        <translation>录像 (*.mkv *.mp4 *.png *.bmp)</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>A folder for ranges, masks and boxes</source>
        <translation>存放距离、掩膜和边界框的文件夹</translation>
    </message>
    <message>
        <source>Name a folder for the truth</source>
        <translation>为真值文件夹命名</translation>
    </message>
    <message>
        <source>The sensor %1 is chosen twice.</source>
        <translation>传感器 %1 被选了两次。</translation>
    </message>
    <message>
        <source>Choose a stored sensor, or type a name to store these settings under</source>
        <translation>选择已保存的传感器，或输入名称以保存这些设置</translation>
    </message>
    <message>
        <source>Store sensor</source>
        <translation>保存传感器</translation>
    </message>
    <message>
        <source>Delete sensor</source>
        <translation>删除传感器</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A lens is up to five numbers: k1, k2, p1, p2, k3.</source>
        <translation>镜头最多五个数：k1, k2, p1, p2, k3。</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Show the truth on the monitor</source>
        <translation>在监视器上显示真值</translation>
    </message>
    <message>
        <source>Boxes and masks. They never reach the card</source>
        <translation>边界框和掩膜。它们不会送入注入卡</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Other sensors</source>
        <translation>其他传感器</translation>
    </message>
    <message>
        <source>Sensor %1</source>
        <translation>传感器 %1</translation>
    </message>
    <message>
        <source>A stored sensor that is fed as well, on the same clock</source>
        <translation>按同一时钟一并馈送的已保存传感器</translation>
    </message>
    <message>
        <source>Address %1</source>
        <translation>地址 %1</translation>
    </message>
    <message>
        <source>Timed tracks</source>
        <translation>带时间的航迹</translation>
    </message>
    <message>
        <source>Tracks (*.csv *.tsv *.txt *.xlsx *.ods *.gpx *.kml)</source>
        <translation>航迹 (*.csv *.tsv *.txt *.xlsx *.ods *.gpx *.kml)</translation>
    </message>
    <message>
        <source>Import tracks</source>
        <translation>导入航迹</translation>
    </message>
    <message>
        <source>Import tracks from %1</source>
        <translation>从 %1 导入航迹</translation>
    </message>
    <message>
        <source>Infrared, 8 to 12 µm</source>
        <translation>红外，8 至 12 µm</translation>
    </message>
    <message>
        <source>Infrared, 3 to 5 µm</source>
        <translation>红外，3 至 5 µm</translation>
    </message>
    <message>
        <source>file:%1: a recording&apos;s name ends in .mkv, .mp4, .png or .bmp.</source>
        <translation>file:%1：录像文件名应以 .mkv、.mp4、.png 或 .bmp 结尾。</translation>
    </message>
    <message>
        <source>BMP has no 16-bit grey. Use .png or .mkv.</source>
        <translation>BMP 不支持 16 位灰度。请使用 .png 或 .mkv。</translation>
    </message>
    <message>
        <source>Pan</source>
        <comment>of a sensor</comment>
        <translation>水平转角</translation>
    </message>
    <message>
        <source>Natural</source>
        <comment>temperature</comment>
        <translation>自然温度</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>light is for print (dark)</source>
        <translation>light 适合打印（dark）</translation>
    </message>
    <message>
        <source>A log to compare with: each change, and its 95 % interval</source>
        <translation>用于比较的日志：给出各项变化及其 95 % 区间</translation>
    </message>
    <message>
        <source>A change needs --against.</source>
        <translation>判断变化需要 --against。</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY&gt;=VALUE or KEY&lt;=VALUE. Put it in quotes, or the shell takes its sign for a redirection.</source>
        <translation>“%1”不是 KEY&gt;=VALUE 或 KEY&lt;=VALUE。请加上引号，否则 shell 会把其中的符号当作重定向。</translation>
    </message>
    <message>
        <source>KEY&gt;=VALUE or KEY&lt;=VALUE, for a key of --json. The exit status is 3 if one is missed</source>
        <translation>KEY&gt;=VALUE 或 KEY&lt;=VALUE，KEY 为 --json 的键。有一项未达到则退出状态为 3</translation>
    </message>
    <message>
        <source>%1 cannot be judged, since this run has no %2.</source>
        <translation>无法判断 %1，因为本次运行没有 %2。</translation>
    </message>
    <message>
        <source>%1 is missed: it is %2.</source>
        <translation>未达到 %1：实际为 %2。</translation>
    </message>
    <message>
        <source>Of actors, props and cloth (yes)</source>
        <translation>实体、道具和布料的阴影（yes）</translation>
    </message>
    <message>
        <source>For each whole flight (%1)</source>
        <translation>每次完整飞行的帧数（%1）</translation>
    </message>
    <message>
        <source>How often to fly it, so that noise shows (%1)</source>
        <translation>飞行的次数，以显示噪声（%1）</translation>
    </message>
    <message>
        <source>Play the exercise from --time in even steps. With no camera, look at its events</source>
        <translation>从 --time 起以均匀步长播放演练。未指定相机时朝向其中的事件</translation>
    </message>
    <message>
        <source>Where the playing ends (the exercise&apos;s end)</source>
        <translation>播放的终点（演练结束时）</translation>
    </message>
    <message>
        <source>Fly a low tour, or play the exercise, off screen, and time every frame</source>
        <translation>在屏幕外低空巡游或播放演练，并为每一帧计时</translation>
    </message>
    <message>
        <source>Fly the tour, or play the exercise, for each value of a setting</source>
        <translation>对某项设置的每个取值巡游或播放演练</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>How often the flight was flown</source>
        <translation>该飞行进行了多少次</translation>
    </message>
    <message>
        <source>Slowest repeat</source>
        <translation>最慢的一次</translation>
    </message>
    <message>
        <source>The lowest of the repeats&apos; average rates</source>
        <translation>各次重复的平均帧率中最低的</translation>
    </message>
    <message>
        <source>Fastest repeat</source>
        <translation>最快的一次</translation>
    </message>
    <message>
        <source>The highest of the repeats&apos; average rates</source>
        <translation>各次重复的平均帧率中最高的</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 to %2 %</source>
        <translation>%1 至 %2%</translation>
    </message>
    <message>
        <source>The rate differs by %1. There are too few frames to tell that from noise.</source>
        <translation>帧率相差 %1。帧数太少，无法与噪声区分。</translation>
    </message>
    <message>
        <source>No clear difference: the rate differs by %1, within the noise (%2).</source>
        <translation>无明显差异：帧率相差 %1，在噪声范围内（%2）。</translation>
    </message>
    <message>
        <source>Faster: the rate differs by %1, beyond the noise (%2).</source>
        <translation>更快：帧率相差 %1，超出噪声（%2）。</translation>
    </message>
    <message>
        <source>Slower: the rate differs by %1, beyond the noise (%2).</source>
        <translation>更慢：帧率相差 %1，超出噪声（%2）。</translation>
    </message>
    <message>
        <source>The 95 % intervals are from the repeats.</source>
        <translation>95 % 区间来自各次重复。</translation>
    </message>
    <message>
        <source>The 95 % intervals are from ten blocks of each run. They miss how the machine drifts from run to run, which repeats would show.</source>
        <translation>95 % 区间来自每条记录的十个分段，不含机器在各次运行之间的漂移；重复运行才能显示漂移。</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 从 %2 改为 %3</translation>
    </message>
    <message>
        <source>No recorded setting differs.</source>
        <translation>记录的设置没有不同。</translation>
    </message>
    <message>
        <source>Changed: %1.</source>
        <translation>改变的设置：%1。</translation>
    </message>
    <message>
        <source>They differ most from %1 to %2, by %3 ms a frame.</source>
        <translation>差异最大的是 %1 至 %2，每帧相差 %3 ms。</translation>
    </message>
    <message>
        <source>The stage that moves most there is %1.</source>
        <translation>该处变化最大的阶段是%1。</translation>
    </message>
    <message>
        <source>Mean frame time on the scenario&apos;s clock</source>
        <translation>按想定时间的平均帧时间</translation>
    </message>
    <message>
        <source>This is a sample exercise. Press Space to play it.</source>
        <translation>这是一个示例演练。按空格键播放。</translation>
    </message>
    <message>
        <source>Open the tutorial</source>
        <translation>打开教程</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light, for print</source>
        <translation>浅色，适合打印</translation>
    </message>
    <message>
        <source>Stage: %1, ms</source>
        <translation>阶段：%1，ms</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次记录</translation>
    </message>
    <message>
        <source>A star marks a change that is beyond the noise</source>
        <translation>星号表示超出噪声的变化</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95 % 区间</translation>
    </message>
    <message>
        <source>Comparison chart</source>
        <translation>比较图</translation>
    </message>
    <message>
        <source>Go to the widest gap</source>
        <translation>转到差异最大处</translation>
    </message>
    <message>
        <source>Comparing the runs</source>
        <translation>正在比较记录</translation>
    </message>
    <message>
        <source>Record, load or sweep two runs to compare them.</source>
        <translation>请先录制、载入或扫描出两条记录，再进行比较。</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>比较记录</translation>
    </message>
    <message>
        <source>Colour its flight on the map</source>
        <translation>在地图上为其航线着色</translation>
    </message>
    <message>
        <source>By frame time: blue is the fastest stretch, and red the slowest</source>
        <translation>按帧时间：蓝色是最快的一段，红色是最慢的一段</translation>
    </message>
    <message>
        <source>Looking at the events</source>
        <translation>朝向事件</translation>
    </message>
    <message>
        <source>A list such as 1,2,4 or 0,5; 1; 2, or FROM:TO:STEP. The other settings are those of the Rendering panel</source>
        <translation>如 1,2,4 或 0,5; 1; 2 的列表，或 FROM:TO:STEP。其他设置取自“渲染”面板</translation>
    </message>
    <message>
        <source>Play the exercise</source>
        <translation>播放演练</translation>
    </message>
    <message>
        <source>The values take turns, and the chart&apos;s bars show their spread</source>
        <translation>各取值轮流运行，图中的竖线表示其离散范围</translation>
    </message>
    <message>
        <source>A chart needs at least %1 x %2 pixels.</source>
        <translation>图表至少需要 %1 x %2 像素。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>A span to play must end after it starts.</source>
        <translation>播放区间的终点必须晚于起点。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Frame rate along the flight, by %1</source>
        <translation>沿航线的帧率，按 %1 区分</translation>
    </message>
    <message>
        <source>%1 against %2. %3</source>
        <translation>%1 对比 %2。%3</translation>
    </message>
    <message>
        <source>The bars span %L1 repeats.</source>
        <translation>竖线表示 %L1 次重复的范围。</translation>
    </message>
    <message>
        <source>an earlier row spells %1 as %2. Make them the same, or clearly different.</source>
        <translation>前面有一行把 %1 写作 %2。请改成相同的，或明显不同的。</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>of a figure</comment>
        <translation>变化</translation>
    </message>
    <message>
        <source>Keep this take&apos;s plan and all its inputs, to change some</source>
        <translation>保留该记录的计划及全部输入，以便修改其中一部分</translation>
    </message>
    <message>
        <source>By the rule %1, as %2: %3.</source>
        <translation>按规则 %1，因%2：%3。</translation>
    </message>
    <message>
        <source>Truck 2</source>
        <translation>2 号车</translation>
    </message>
    <message>
        <source>Truck 3</source>
        <translation>3 号车</translation>
    </message>
    <message>
        <source>Truck 4</source>
        <translation>4 号车</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>护卫坦克</translation>
    </message>
    <message>
        <source>Defile</source>
        <translation>隘口</translation>
    </message>
    <message>
        <source>Enemy tank</source>
        <translation>敌坦克</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>哨兵</translation>
    </message>
    <message>
        <source>Path starts</source>
        <translation>路径起始</translation>
    </message>
    <message>
        <source>%L1% damaged, %2</source>
        <translation>损伤 %L1%，%2</translation>
    </message>
    <message>
        <source>In this take</source>
        <translation>在本记录中</translation>
    </message>
    <message>
        <source>%1, unplanned</source>
        <translation>%1（计划外）</translation>
    </message>
    <message>
        <source>Poses that have a column fov take its place</source>
        <translation>位姿表若有 fov 列，则以该列为准</translation>
    </message>
    <message>
        <source>A crop is four numbers: west, south, east and north.</source>
        <translation>裁剪范围为四个数：西、南、东、北。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>West, south, east, north</source>
        <translation>西、南、东、北</translation>
    </message>
    <message>
        <source>In the file&apos;s own coordinates, which the picture shows under the pointer</source>
        <translation>使用文件自身的坐标；预览图会显示指针处的坐标</translation>
    </message>
    <message>
        <source>Drag on the picture to crop it. The wheel zooms.</source>
        <translation>在图上拖动即可裁剪，滚轮可缩放。</translation>
    </message>
    <message>
        <source>Graph of the events, as JSON</source>
        <translation>事件关系图（JSON）</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>地貌</translation>
    </message>
    <message>
        <source>Hilly</source>
        <translation>山地</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>平缓</translation>
    </message>
    <message>
        <source>A first play is slower, since it digs craters and compiles shaders. Record it again for a fair baseline.</source>
        <translation>首次播放需计算弹坑并编译着色器，因此较慢。请再录制一次，作为公平的基线。</translation>
    </message>
    <message>
        <source>Of the average rate from the first value&apos;s, and its 95 % interval</source>
        <translation>平均帧率相对于第一个取值的变化，及其 95% 区间</translation>
    </message>
    <message>
        <source>Change, %</source>
        <translation>变化（%）</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>%L1°, too steep for wheels</source>
        <translation>%L1°，轮式车辆无法通行</translation>
    </message>
    <message>
        <source>%1, again</source>
        <translation>%1（重演）</translation>
    </message>
    <message>
        <source>%1, what if</source>
        <translation>%1（假设）</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Move, cancel or add events, and play. &quot;%1&quot; shows beside them.</source>
        <translation>移动、取消或添加事件，然后播放。“%1”会同时显示以供对比。</translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;. Ctrl+Z brings it back.</source>
        <translation>已删除“%1”。按 Ctrl+Z 可恢复。</translation>
    </message>
    <message>
        <source>A branch goes on differently from the playhead. What if copies the whole take, for you to change. Run again replays its inputs on the present plan</source>
        <translation>“分支”从播放头起另行推演；“假设”复制整条记录供修改；“重演”在当前计划上重放其输入</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>至 %1</translation>
    </message>
    <message>
        <source>Timeline, for print</source>
        <translation>打印用时间轴</translation>
    </message>
    <message>
        <source>Graph, for print</source>
        <translation>打印用关系图</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>转到结尾</translation>
    </message>
    <message>
        <source>Scale</source>
        <comment>of a model</comment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>It is disabled, or can go no earlier.</source>
        <translation>该事件已禁用，或无法再提前。</translation>
    </message>
    <message>
        <source>No actor had an enemy in sight.</source>
        <translation>没有实体发现敌方。</translation>
    </message>
    <message>
        <source>Report up to the playhead, at %1</source>
        <translation>报告（截至播放头 %1）</translation>
    </message>
</context>
</TS>
