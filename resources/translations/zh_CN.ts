<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>DecisionTreeStudio</name>
    <message>
      <source> A copy of unsaved work is in {path}.</source>
      <translation>未保存的内容已备份在 {path}。</translation>
    </message>
    <message>
      <source> That is {margin} less than “{other}”.</source>
      <translation>比“{other}”少 {margin}。</translation>
    </message>
    <message>
      <source> That is {margin} more than “{other}”.</source>
      <translation>比“{other}”多 {margin}。</translation>
    </message>
    <message>
      <source> Their probabilities differ. As one, they take those of {node}.</source>
      <translation>它们的概率不同；合并后将采用{node}的概率。</translation>
    </message>
    <message>
      <source> These options tie.</source>
      <translation>这些方案同样好。</translation>
    </message>
    <message>
      <source> or </source>
      <translation> 或 </translation>
    </message>
    <message>
      <source># stands alone, and only as a probability.</source>
      <translation># 只能单独使用，且只用于概率。</translation>
    </message>
    <message>
      <source>&amp;Analysis</source>
      <translation>分析(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Insert</source>
      <translation>插入(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>A count from a lot (hypergeometric)</source>
      <translation>不放回抽样的计数（超几何分布）</translation>
    </message>
    <message>
      <source>A count in a sample (binomial)</source>
      <translation>抽样计数（二项分布）</translation>
    </message>
    <message>
      <source>A linked copy cannot be inside its own master.</source>
      <translation>关联副本不能放在它自己的原本之内。</translation>
    </message>
    <message>
      <source>A model can have up to {n:,} uncertainties.</source>
      <translation>一个模型最多可有 {n:,} 个不确定因素。</translation>
    </message>
    <message>
      <source>A subtree cannot be moved into itself.</source>
      <translation>子树不能移到它自己里面。</translation>
    </message>
    <message>
      <source>A table can have up to {n:,} cells.</source>
      <translation>一张表最多可有 {n:,} 格。</translation>
    </message>
    <message>
      <source>A table of outcomes</source>
      <translation>概率表</translation>
    </message>
    <message>
      <source>A test can only be added before a decision.</source>
      <translation>试验只能加在决策点之前。</translation>
    </message>
    <message>
      <source>A test needs a decision with a chance node after it. Draw those first.</source>
      <translation>添加试验需要一个决策点，其后还要有状态节点。请先画出它们。</translation>
    </message>
    <message>
      <source>A tree can have up to {n:,} nodes, linked copies included.</source>
      <translation>一棵树最多可有 {n:,} 个节点（含关联副本）。</translation>
    </message>
    <message>
      <source>Add a branch</source>
      <translation>添加分枝</translation>
    </message>
    <message>
      <source>Add a branch below this one</source>
      <translation>在此分枝下方添加分枝</translation>
    </message>
    <message>
      <source>Add a branch: {kind}</source>
      <translation>添加分枝：{kind}</translation>
    </message>
    <message>
      <source>Add a test</source>
      <translation>添加试验</translation>
    </message>
    <message>
      <source>Add a test…</source>
      <translation>添加试验…</translation>
    </message>
    <message>
      <source>Add an outcome</source>
      <translation>添加结果</translation>
    </message>
    <message>
      <source>Add the missing branches</source>
      <translation>补上缺少的分枝</translation>
    </message>
    <message>
      <source>Add the test</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add the variable “{name}”</source>
      <translation>添加变量“{name}”</translation>
    </message>
    <message>
      <source>Aim</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Amounts are already in {unit}. Leave out “{word}”.</source>
      <translation>金额的单位已经是{unit}，请去掉“{word}”。</translation>
    </message>
    <message>
      <source>An end cannot go in the middle of a branch.</source>
      <translation>结果点不能插在分枝中间。</translation>
    </message>
    <message>
      <source>An end cannot have branches. Make it a decision or a chance node first.</source>
      <translation>结果点不能有分枝。请先把它改为决策点或状态节点。</translation>
    </message>
    <message>
      <source>An uncertainty listed here can be drawn at many chance nodes, and tested. One is made for you when you copy a chance node or add a test.</source>
      <translation>这里列出的不确定因素可以画在多个状态节点上，也可以对它做试验。复制状态节点或添加试验时会自动建立。</translation>
    </message>
    <message>
      <source>An uncertainty needs at least one outcome.</source>
      <translation>不确定因素至少要有一个结果。</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>Another program has changed “{name}” since it was opened here.</source>
      <translation>“{name}”在打开之后已被其他程序修改。</translation>
    </message>
    <message>
      <source>Ask next time</source>
      <translation>下次再问</translation>
    </message>
    <message>
      <source>Attach the case here</source>
      <translation>把案例接在这里</translation>
    </message>
    <message>
      <source>Attitude to risk</source>
      <translation>风险态度</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>BRANCH TO THIS NODE</source>
      <translation>通向此节点的分枝</translation>
    </message>
    <message>
      <source>BRANCHES FROM THIS NODE</source>
      <translation>由此节点引出的分枝</translation>
    </message>
    <message>
      <source>Before the decision</source>
      <translation>在哪个决策之前</translation>
    </message>
    <message>
      <source>Best case</source>
      <translation>最好情况</translation>
    </message>
    <message>
      <source>Best strategy</source>
      <translation>最优策略</translation>
    </message>
    <message>
      <source>Best strategy only</source>
      <translation>只显示最优策略</translation>
    </message>
    <message>
      <source>Brackets can mean a loss. Type {n} or -{n}.</source>
      <translation>括号也可能表示亏损。请输入 {n} 或 -{n}。</translation>
    </message>
    <message>
      <source>Branch “{branch}” of “{node}”</source>
      <translation>“{node}”的分枝“{branch}”</translation>
    </message>
    <message>
      <source>Branches</source>
      <translation>分枝</translation>
    </message>
    <message>
      <source>CASE STUDIES</source>
      <translation>案例</translation>
    </message>
    <message>
      <source>Calculated</source>
      <translation>计算值</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <source>Cannot open {path}: {why}</source>
      <translation>无法打开 {path}：{why}</translation>
    </message>
    <message>
      <source>Cannot read {path}: {why}.</source>
      <translation>无法读取 {path}：{why}。</translation>
    </message>
    <message>
      <source>Cannot write {path}: its name must end in one of {endings}.</source>
      <translation>无法写入 {path}：文件名须以 {endings} 之一结尾。</translation>
    </message>
    <message>
      <source>Cannot write {path}: {why}.</source>
      <translation>无法写入 {path}：{why}。</translation>
    </message>
    <message>
      <source>Case studies</source>
      <translation>案例库</translation>
    </message>
    <message>
      <source>Certainty equivalent</source>
      <translation>确定性等价</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>状态节点</translation>
    </message>
    <message>
      <source>Change the kind</source>
      <translation>更改类型</translation>
    </message>
    <message>
      <source>Change the view</source>
      <translation>更改视图</translation>
    </message>
    <message>
      <source>Chinese textbook style</source>
      <translation>中文教材样式</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Continue with: {kind}</source>
      <translation>接上：{kind}</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy a node first.</source>
      <translation>请先复制一个节点。</translation>
    </message>
    <message>
      <source>Copy here</source>
      <translation>复制到这里</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>费用</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>剪切</translation>
    </message>
    <message>
      <source>DRAG ONTO THE CANVAS</source>
      <translation>拖到画布上</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Decimals</source>
      <translation>小数位数</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>决策点</translation>
    </message>
    <message>
      <source>Decision tree</source>
      <translation>决策树</translation>
    </message>
    <message>
      <source>Decision trees</source>
      <translation>决策树</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete the branch</source>
      <translation>删除分枝</translation>
    </message>
    <message>
      <source>Delete the outcome</source>
      <translation>删除结果</translation>
    </message>
    <message>
      <source>Delete the variable</source>
      <translation>删除变量</translation>
    </message>
    <message>
      <source>Depends on</source>
      <translation>取决于</translation>
    </message>
    <message>
      <source>Discard it</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Discard them</source>
      <translation>不保存</translation>
    </message>
    <message>
      <source>Drag a Decision here to begin,
or open a case from the left.</source>
      <translation>把“决策点”拖到这里开始，
或从左侧打开一个案例。</translation>
    </message>
    <message>
      <source>Drag a Decision onto the canvas to begin.</source>
      <translation>把“决策点”拖到画布上即可开始。</translation>
    </message>
    <message>
      <source>Drag a Decision, Chance or End onto a node to add it, or onto a branch to insert it.
Drag a node onto another node or branch to move it; hold Ctrl to copy.
Drag the empty canvas to pan, with Shift to select. Ctrl+wheel zooms.
Double-click a label or a figure to type over it. Right-click for more.

Arrows move. Tab adds a branch, and Enter adds one below. F2 edits; while editing, Tab goes to the next field. Space folds. Esc cancels.

A figure can be a formula: 35%, 1/3, price * 1,200. As a probability, # is whatever is left.</source>
      <translation>把决策点、状态节点或结果点拖到节点上即可添加，拖到分枝上即可插入。
把节点拖到别的节点或分枝上即可移动；按住 Ctrl 为复制。
拖动空白处可平移，按住 Shift 为框选。Ctrl+滚轮可缩放。
双击标签或数字即可修改。右键菜单中有更多操作。

方向键用于移动。Tab 添加分枝，Enter 在下方添加分枝。F2 开始编辑，编辑时按 Tab 转到下一项。空格键折叠，Esc 取消。

数字也可以是公式：35%、1/3、单价 * 1.2万。概率填 # 表示剩余部分。</translation>
    </message>
    <message>
      <source>EVSI {evsi} − cost {cost} = net gain {gain}</source>
      <translation>EVSI {evsi} − 费用 {cost} = 净值 {gain}</translation>
    </message>
    <message>
      <source>Each row is one case of {given}, and gives the chance of each outcome of “{name}” in that case. Each row adds up to 1; # is the rest.</source>
      <translation>每一行对应{given}的一种情况，给出该情况下“{name}”各结果的条件概率。每行之和为 1；# 表示剩余部分。</translation>
    </message>
    <message>
      <source>Each row is the chance that one item in the sample counts.</source>
      <translation>每一行是样本中单件被计入（如为次品）的概率。</translation>
    </message>
    <message>
      <source>Edit in place</source>
      <translation>就地编辑</translation>
    </message>
    <message>
      <source>Edit its table</source>
      <translation>编辑概率表</translation>
    </message>
    <message>
      <source>End</source>
      <translation>结果点</translation>
    </message>
    <message>
      <source>Entered</source>
      <translation>输入值</translation>
    </message>
    <message>
      <source>Expected cost</source>
      <translation>期望费用</translation>
    </message>
    <message>
      <source>Expected value</source>
      <translation>期望损益值</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Exported to {path}</source>
      <translation>已导出到 {path}</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>正在导出…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Fill in every cell of the table.</source>
      <translation>请填写表中的每一格。</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find a label, name, note or formula</source>
      <translation>查找标签、名称、备注或公式</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>分析结果</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>适合窗口</translation>
    </message>
    <message>
      <source>Fix a problem</source>
      <translation>修正问题</translation>
    </message>
    <message>
      <source>Fold or unfold</source>
      <translation>折叠或展开</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Forget what was observed</source>
      <translation>清除观察结果</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>Formulas, not their results</source>
      <translation>显示公式而非结果</translation>
    </message>
    <message>
      <source>Give a cost for each item. Without one, a larger sample is never worse.</source>
      <translation>请给出单件费用。没有它，样本总是越大越好。</translation>
    </message>
    <message>
      <source>Given {evidence}</source>
      <translation>已知{evidence}</translation>
    </message>
    <message>
      <source>Go to the panels, or back</source>
      <translation>在画布与面板间切换</translation>
    </message>
    <message>
      <source>Hide the solution</source>
      <translation>隐藏解答</translation>
    </message>
    <message>
      <source>Highest payoff</source>
      <translation>收益最大</translation>
    </message>
    <message>
      <source>If {case}</source>
      <translation>若{case}</translation>
    </message>
    <message>
      <source>If {outcomes}: {action}</source>
      <translation>若{outcomes}：{action}</translation>
    </message>
    <message>
      <source>In “{formula}”: {cause}</source>
      <translation>公式“{formula}”：{cause}</translation>
    </message>
    <message>
      <source>Insert a chance node before it</source>
      <translation>在前面插入状态节点</translation>
    </message>
    <message>
      <source>Insert a decision before it</source>
      <translation>在前面插入决策点</translation>
    </message>
    <message>
      <source>Insert a node</source>
      <translation>插入节点</translation>
    </message>
    <message>
      <source>Insert: {kind}</source>
      <translation>插入：{kind}</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>属性</translation>
    </message>
    <message>
      <source>It is not UTF-8 text.</source>
      <translation>它不是 UTF-8 文本。</translation>
    </message>
    <message>
      <source>It is not a decision tree file, or it is damaged at line {line}, column {column}.</source>
      <translation>它不是决策树文件，或在第 {line} 行第 {column} 列处已损坏。</translation>
    </message>
    <message>
      <source>It is not a decision tree file.</source>
      <translation>它不是决策树文件。</translation>
    </message>
    <message>
      <source>Its format is version {found}, and this program reads version {known}. A newer program may open it.</source>
      <translation>它的格式版本是 {found}，本程序只能读取版本 {known}。较新的程序也许能打开它。</translation>
    </message>
    <message>
      <source>Its own</source>
      <translation>此节点独有</translation>
    </message>
    <message>
      <source>Keep the copies after each result linked to the original</source>
      <translation>各结果之后的副本与原本保持关联</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Knowing “{name}” from the start would improve this plan by {value}.</source>
      <translation>若一开始就知道“{name}”，此方案可再改善 {value}。</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Lot size</source>
      <translation>批量</translation>
    </message>
    <message>
      <source>Lowest cost</source>
      <translation>费用最小</translation>
    </message>
    <message>
      <source>Make it a chance node</source>
      <translation>改为状态节点</translation>
    </message>
    <message>
      <source>Make it a decision</source>
      <translation>改为决策点</translation>
    </message>
    <message>
      <source>Make it an end</source>
      <translation>改为结果点</translation>
    </message>
    <message>
      <source>Make it separate</source>
      <translation>改为独立</translation>
    </message>
    <message>
      <source>Make the last one the remainder</source>
      <translation>把最后一项设为剩余部分</translation>
    </message>
    <message>
      <source>Mend the problems to get a recommendation.</source>
      <translation>修正问题后即可得到建议。</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Mouse and keyboard</source>
      <translation>鼠标与键盘</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move here</source>
      <translation>移到这里</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name a figure once, and use the name in any payoff or probability. Type in the last row to add one.</source>
      <translation>给数字起个名字，就能在任何损益值或概率中使用。在最后一行输入即可添加。</translation>
    </message>
    <message>
      <source>Net gain (ENGS)</source>
      <translation>抽样净值（ENGS）</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新建</translation>
    </message>
    <message>
      <source>New window</source>
      <translation>新建窗口</translation>
    </message>
    <message>
      <source>New…</source>
      <translation>新建…</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一个</translation>
    </message>
    <message>
      <source>No decision to make</source>
      <translation>没有需要做的决策</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>节点</translation>
    </message>
    <message>
      <source>Node “{name}” is a linked copy, and cannot have a name, event or branches.</source>
      <translation>节点“{name}”是关联副本，不能有自己的名称、事件或分枝。</translation>
    </message>
    <message>
      <source>Node “{name}” is not joined to the root.</source>
      <translation>节点“{name}”没有连到根节点。</translation>
    </message>
    <message>
      <source>Node “{name}” refers to “{other}”, which is not a node.</source>
      <translation>节点“{name}”引用了“{other}”，但没有这个节点。</translation>
    </message>
    <message>
      <source>Nodes selected: {n:,}</source>
      <translation>已选节点：{n:,}</translation>
    </message>
    <message>
      <source>Nodes: {n:,}</source>
      <translation>节点：{n:,}</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>未找到</translation>
    </message>
    <message>
      <source>Not solved yet</source>
      <translation>尚未求解</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Note (not shown in pictures)</source>
      <translation>备注（不会出现在图片中）</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Nothing to solve yet</source>
      <translation>还没有可求解的内容</translation>
    </message>
    <message>
      <source>Nudge</source>
      <translation>微调位置</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <source>One of these trees counts gains and the other costs, so they cannot join.</source>
      <translation>这两棵树一棵计收益，一棵计费用，不能合在一起。</translation>
    </message>
    <message>
      <source>One uncertainty</source>
      <translation>是同一因素</translation>
    </message>
    <message>
      <source>Only a decision or a chance node can have linked copies.</source>
      <translation>只有决策点或状态节点才能有关联副本。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open a case study, or draw your own tree</source>
      <translation>打开一个案例，或自己画一棵树</translation>
    </message>
    <message>
      <source>Open models</source>
      <translation>已打开的模型</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Option {n}</source>
      <translation>方案 {n}</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Outcome {n}</source>
      <translation>状态 {n}</translation>
    </message>
    <message>
      <source>Overview map</source>
      <translation>全局缩略图</translation>
    </message>
    <message>
      <source>Overwrite it</source>
      <translation>覆盖</translation>
    </message>
    <message>
      <source>PDF document</source>
      <translation>PDF 文档</translation>
    </message>
    <message>
      <source>PNG picture</source>
      <translation>PNG 图片</translation>
    </message>
    <message>
      <source>PROBLEMS: {n:,}</source>
      <translation>问题：{n:,}</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Paste as a linked copy</source>
      <translation>粘贴为关联副本</translation>
    </message>
    <message>
      <source>Payoff</source>
      <translation>损益值</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>上一个</translation>
    </message>
    <message>
      <source>Probabilities</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>Problems: {n:,}</source>
      <translation>问题：{n:,}</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>RECOMMENDATION</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>比率</translation>
    </message>
    <message>
      <source>Recommendation</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>Recommendation: {action}</source>
      <translation>建议：{action}</translation>
    </message>
    <message>
      <source>Recover it</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>剪枝</translation>
    </message>
    <message>
      <source>Remove them</source>
      <translation>删除这些概率</translation>
    </message>
    <message>
      <source>Reset nudges</source>
      <translation>恢复自动布局</translation>
    </message>
    <message>
      <source>Risk tolerance</source>
      <translation>风险容忍度</translation>
    </message>
    <message>
      <source>Roll a tree back and print its figures.</source>
      <translation>对决策树做反序分析并输出结果。</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation>SVG 矢量图</translation>
    </message>
    <message>
      <source>Same uncertainty?</source>
      <translation>是同一因素吗？</translation>
    </message>
    <message>
      <source>Sample size</source>
      <translation>样本容量</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>另存为</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Save the changes to “{name}”?</source>
      <translation>要保存对“{name}”的修改吗？</translation>
    </message>
    <message>
      <source>Save under another name…</source>
      <translation>换个名字保存…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Says {outcome}</source>
      <translation>预测{outcome}</translation>
    </message>
    <message>
      <source>Select a node to edit it here, or double-click any label or figure on the canvas.</source>
      <translation>选中一个节点即可在此编辑，也可以双击画布上的任何标签或数字。</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Select the ends</source>
      <translation>选中结果点</translation>
    </message>
    <message>
      <source>Select the node to paste onto.</source>
      <translation>请先选中要粘贴到的节点。</translation>
    </message>
    <message>
      <source>Separate ones</source>
      <translation>各自独立</translation>
    </message>
    <message>
      <source>Set variables</source>
      <translation>变量赋值</translation>
    </message>
    <message>
      <source>Several branches need a decision or a chance node to join.</source>
      <translation>多条分枝只能接在决策点或状态节点上。</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>定位</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>已求解</translation>
    </message>
    <message>
      <source>Solving…</source>
      <translation>正在求解…</translation>
    </message>
    <message>
      <source>Something went wrong in the program. Save your work under a new name.</source>
      <translation>程序出了错。请换个名字保存您的工作。</translation>
    </message>
    <message>
      <source>Start the tree</source>
      <translation>从这里开始</translation>
    </message>
    <message>
      <source>Start with a blank tree</source>
      <translation>从空白树开始</translation>
    </message>
    <message>
      <source>Swap rows and columns</source>
      <translation>行列互换</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>试验</translation>
    </message>
    <message>
      <source>Text box</source>
      <translation>文本框</translation>
    </message>
    <message>
      <source>The chance of each outcome before anything is known; # is the rest.</source>
      <translation>各结果的先验概率；# 表示剩余部分。</translation>
    </message>
    <message>
      <source>The copied table has {rows} × {columns} cells, which do not fit here.</source>
      <translation>复制的表格有 {rows} × {columns} 格，这里放不下。</translation>
    </message>
    <message>
      <source>The most that a test’s result is worth</source>
      <translation>补充信息价值：最多值得为试验结果付出多少</translation>
    </message>
    <message>
      <source>The name cannot be empty.</source>
      <translation>名称不能为空。</translation>
    </message>
    <message>
      <source>The name “{name}” is already in use.</source>
      <translation>名称“{name}”已被使用。</translation>
    </message>
    <message>
      <source>The nodes times the outcomes of all uncertainties come to more than {n:,}.</source>
      <translation>节点数与所有不确定因素的结果数之积超过了 {n:,}。</translation>
    </message>
    <message>
      <source>The outcomes of “{name}” are counts. Change its sample size.</source>
      <translation>“{name}”的结果是计数，请修改它的样本容量。</translation>
    </message>
    <message>
      <source>The program ended before this work was saved:</source>
      <translation>程序上次结束时，以下内容尚未保存：</translation>
    </message>
    <message>
      <source>The root “{name}” cannot have a branch's fields.</source>
      <translation>根节点“{name}”不能有分枝的字段。</translation>
    </message>
    <message>
      <source>The solution is hidden. Show it again from the View menu.</source>
      <translation>解答已隐藏，可从“视图”菜单重新显示。</translation>
    </message>
    <message>
      <source>The story behind this model</source>
      <translation>这个模型的背景</translation>
    </message>
    <message>
      <source>The tree is empty.</source>
      <translation>这棵树是空的。</translation>
    </message>
    <message>
      <source>The tree is too large for a PNG. Export it as SVG or PDF, or fold part of it.</source>
      <translation>这棵树太大，无法导出为 PNG。请导出为 SVG 或 PDF，或折叠一部分。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Then: {action}</source>
      <translation>然后：{action}</translation>
    </message>
    <message>
      <source>There is a tree already. Drop onto one of its nodes or branches.</source>
      <translation>已经有一棵树了。请拖到它的节点或分枝上。</translation>
    </message>
    <message>
      <source>There is no display to open the window on. These subcommands need none: {names}. See decisiontree --help.</source>
      <translation>没有可用于打开窗口的显示器。以下子命令不需要显示器：{names}。详见 decisiontree --help。</translation>
    </message>
    <message>
      <source>There is no other uncertainty</source>
      <translation>没有其他不确定因素</translation>
    </message>
    <message>
      <source>There is no uncertainty “{name}” to observe.</source>
      <translation>没有可观察的不确定因素“{name}”。</translation>
    </message>
    <message>
      <source>There is no uncertainty “{name}”.</source>
      <translation>没有不确定因素“{name}”。</translation>
    </message>
    <message>
      <source>There is no variable “{name}” to set.</source>
      <translation>没有可赋值的变量“{name}”。</translation>
    </message>
    <message>
      <source>These uncertainties depend on each other in too many ways to work out: {names}.</source>
      <translation>这些不确定因素相互依赖过于复杂，无法计算：{names}。</translation>
    </message>
    <message>
      <source>These variables depend on each other in a circle: {names}.</source>
      <translation>这些变量循环引用：{names}。</translation>
    </message>
    <message>
      <source>This cannot be observed: {evidence}.</source>
      <translation>不可能观察到：{evidence}。</translation>
    </message>
    <message>
      <source>This is an end already.</source>
      <translation>这里已经是结果点了。</translation>
    </message>
    <message>
      <source>This is part of a linked copy. An edit here changes every copy.</source>
      <translation>这是关联副本的一部分，在此修改会改变所有副本。</translation>
    </message>
    <message>
      <source>This needs a finished tree with no problems.</source>
      <translation>此分析需要一棵已完成且没有问题的树。</translation>
    </message>
    <message>
      <source>This node has more branches than “{name}” has outcomes. Delete the rest first.</source>
      <translation>此节点的分枝多于“{name}”的结果。请先删除多余的分枝。</translation>
    </message>
    <message>
      <source>This probability is calculated. Change the table that it comes from.</source>
      <translation>这个概率是算出来的，请修改它所依据的概率表。</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To learn about</source>
      <translation>要了解的因素</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具栏</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>Total: {value}</source>
      <translation>合计：{value}</translation>
    </message>
    <message>
      <source>Type the cost without a minus sign.</source>
      <translation>费用请不要带负号。</translation>
    </message>
    <message>
      <source>Type the variable’s name first.</source>
      <translation>请先输入变量名。</translation>
    </message>
    <message>
      <source>Uncertainties</source>
      <translation>不确定因素</translation>
    </message>
    <message>
      <source>Uncertainty</source>
      <translation>不确定因素</translation>
    </message>
    <message>
      <source>Uncertainty “{name}”</source>
      <translation>不确定因素“{name}”</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Unfold all</source>
      <translation>全部展开</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Unlink</source>
      <translation>取消关联</translation>
    </message>
    <message>
      <source>Unsaved work cannot be protected. {why}</source>
      <translation>无法备份未保存的内容。{why}</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Use the whole height</source>
      <translation>占满整个高度</translation>
    </message>
    <message>
      <source>Use {values}</source>
      <translation>改用 {values}</translation>
    </message>
    <message>
      <source>Use “{name}”</source>
      <translation>改用“{name}”</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Value and cost of sampling</source>
      <translation>抽样的价值与费用</translation>
    </message>
    <message>
      <source>Values ahead, not whole-path values</source>
      <translation>只计节点之后的值，不计整条路径</translation>
    </message>
    <message>
      <source>Variable “{name}”: {cause}</source>
      <translation>变量“{name}”：{cause}</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>Wait for “{name}”</source>
      <translation>先看“{name}”</translation>
    </message>
    <message>
      <source>What knowing the outcome before that decision would add to its best plan</source>
      <translation>完全信息价值：决策前知道结果，最优方案可改善多少</translation>
    </message>
    <message>
      <source>With a FILE or no arguments, opens the editor. Subcommands need no display.</source>
      <translation>给出 FILE 或不带参数时打开编辑器。子命令不需要显示器。</translation>
    </message>
    <message>
      <source>Without {name}</source>
      <translation>不做{name}</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <source>Worst case</source>
      <translation>最坏情况</translation>
    </message>
    <message>
      <source>Write it like this: price = 5; volume = 2 * base</source>
      <translation>请这样写：单价 = 5; 销量 = 2 * 基数</translation>
    </message>
    <message>
      <source>Write the solved tree as PNG, SVG or PDF.</source>
      <translation>把求解后的树写成 PNG、SVG 或 PDF。</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>a bracket is not closed.</source>
      <translation>括号没有闭合。</translation>
    </message>
    <message>
      <source>a branch cannot set a sample's size. Use a second sample.</source>
      <translation>分枝不能给样本容量赋值，请另建一个样本。</translation>
    </message>
    <message>
      <source>a hypergeometric sample, and no other, needs the size of the lot.</source>
      <translation>超几何抽样须给出批量，其他抽样则不需要。</translation>
    </message>
    <message>
      <source>a number or a name is missing at the end.</source>
      <translation>末尾缺少数字或名称。</translation>
    </message>
    <message>
      <source>a power curve needs an exponent.</source>
      <translation>幂效用曲线需要一个指数。</translation>
    </message>
    <message>
      <source>a rate of {rate} is not a whole number of items in a lot of {lot}.</source>
      <translation>比率 {rate} 在批量 {lot} 中不是整数件。</translation>
    </message>
    <message>
      <source>a sign such as * is missing before “{text}”.</source>
      <translation>“{text}”前面缺少 * 之类的运算符。</translation>
    </message>
    <message>
      <source>an end cannot have branches.</source>
      <translation>结果点不能有分枝。</translation>
    </message>
    <message>
      <source>best n = {n}</source>
      <translation>最佳 n = {n}</translation>
    </message>
    <message>
      <source>give a variable another value</source>
      <translation>给变量另赋一个值</translation>
    </message>
    <message>
      <source>in the row for {row}, {cause}</source>
      <translation>在{row}这一行，{cause}</translation>
    </message>
    <message>
      <source>it changes the table of “{name}” after its outcome is known.</source>
      <translation>它在“{name}”的结果已知之后又改变了其概率表。</translation>
    </message>
    <message>
      <source>it depends on “{name}”, which does not exist.</source>
      <translation>它取决于“{name}”，但后者不存在。</translation>
    </message>
    <message>
      <source>it divides by zero.</source>
      <translation>除数为零。</translation>
    </message>
    <message>
      <source>it has both a sample and a table.</source>
      <translation>它同时有抽样和概率表。</translation>
    </message>
    <message>
      <source>it has no branches.</source>
      <translation>它没有分枝。</translation>
    </message>
    <message>
      <source>it has no outcomes.</source>
      <translation>它没有结果。</translation>
    </message>
    <message>
      <source>it has no value, like a root below zero or the logarithm of zero.</source>
      <translation>它没有值，例如负数开方或零的对数。</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>这是一个文件夹</translation>
    </message>
    <message>
      <source>it is longer than {n:,} characters.</source>
      <translation>长度超过 {n:,} 个字符。</translation>
    </message>
    <message>
      <source>it is nested more than {n} deep.</source>
      <translation>嵌套超过 {n} 层。</translation>
    </message>
    <message>
      <source>it needs one rate for each given outcome, {n} in all.</source>
      <translation>每个给定结果都需要一个比率，共 {n} 个。</translation>
    </message>
    <message>
      <source>it needs two or more points, and a better total must have a higher utility.</source>
      <translation>至少需要两个点，且结果越好效用必须越高。</translation>
    </message>
    <message>
      <source>it needs {rule}.</source>
      <translation>须满足 {rule}。</translation>
    </message>
    <message>
      <source>its branches cannot have probabilities of their own.</source>
      <translation>它的分枝不能有自己的概率。</translation>
    </message>
    <message>
      <source>its columns add up to 1 and its rows do not, so it may be the wrong way round. Each row gives the chances of its outcomes for one case of {given}.</source>
      <translation>它各列之和为 1 而各行不是，可能把行列写反了。每一行应是{given}的一种情况下各结果的概率。</translation>
    </message>
    <message>
      <source>its table has more than {n:,} cells.</source>
      <translation>它的概率表超过 {n:,} 格。</translation>
    </message>
    <message>
      <source>its table should have {rows} rows of {columns} probabilities.</source>
      <translation>它的概率表应有 {rows} 行，每行 {columns} 个概率。</translation>
    </message>
    <message>
      <source>node “{name}”</source>
      <translation>节点“{name}”</translation>
    </message>
    <message>
      <source>none: go by expected value</source>
      <translation>不填则按期望值决策</translation>
    </message>
    <message>
      <source>only a chance node can reveal an uncertainty.</source>
      <translation>只有状态节点才能揭示不确定因素。</translation>
    </message>
    <message>
      <source>permission is denied</source>
      <translation>没有权限</translation>
    </message>
    <message>
      <source>price = 5</source>
      <translation>单价 = 5</translation>
    </message>
    <message>
      <source>print one JSON object</source>
      <translation>输出一个 JSON 对象</translation>
    </message>
    <message>
      <source>such as $ million</source>
      <translation>例如：万元</translation>
    </message>
    <message>
      <source>take an outcome as known from the start</source>
      <translation>把某个结果视为一开始就已知</translation>
    </message>
    <message>
      <source>the branch “{branch}” has no probability.</source>
      <translation>分枝“{branch}”没有概率。</translation>
    </message>
    <message>
      <source>the comma is ambiguous. Write decimals as 1.5 and thousands as 1,500.</source>
      <translation>逗号有歧义。小数请写成 1.5，千位请写成 1,500。</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>磁盘已满</translation>
    </message>
    <message>
      <source>the distribution must be one of {names}.</source>
      <translation>分布须为 {names} 之一。</translation>
    </message>
    <message>
      <source>the file</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>the lot must be a whole number, no smaller than the sample.</source>
      <translation>批量须为整数，且不小于样本容量。</translation>
    </message>
    <message>
      <source>the probabilities add up to {total}, not 1.</source>
      <translation>概率之和为 {total}，而不是 1。</translation>
    </message>
    <message>
      <source>the probability {value} is not between 0 and 1.</source>
      <translation>概率 {value} 不在 0 与 1 之间。</translation>
    </message>
    <message>
      <source>the result is too large.</source>
      <translation>结果太大。</translation>
    </message>
    <message>
      <source>the risk tolerance must be above zero.</source>
      <translation>风险容忍度必须大于零。</translation>
    </message>
    <message>
      <source>the sample size must be a whole number from 0 to {n:,}.</source>
      <translation>样本容量须为 0 到 {n:,} 之间的整数。</translation>
    </message>
    <message>
      <source>the utility curve does not cover its total of {total}.</source>
      <translation>效用曲线未覆盖它的合计值 {total}。</translation>
    </message>
    <message>
      <source>there is no branch for {outcomes}.</source>
      <translation>缺少{outcomes}的分枝。</translation>
    </message>
    <message>
      <source>there is no function “{name}”.</source>
      <translation>没有函数“{name}”。</translation>
    </message>
    <message>
      <source>there is no such file or folder</source>
      <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
      <source>there is no uncertainty “{name}”.</source>
      <translation>没有不确定因素“{name}”。</translation>
    </message>
    <message>
      <source>there is no variable “{name}”.</source>
      <translation>没有变量“{name}”。</translation>
    </message>
    <message>
      <source>there is no variable “{name}”. Did you mean “{similar}”?</source>
      <translation>没有变量“{name}”。是指“{similar}”吗？</translation>
    </message>
    <message>
      <source>these depend on each other in a circle: {names}.</source>
      <translation>它们循环依赖：{names}。</translation>
    </message>
    <message>
      <source>write it as {usage}.</source>
      <translation>请写成 {usage}。</translation>
    </message>
    <message>
      <source>{distribution} has no mean.</source>
      <translation>{distribution} 没有均值。</translation>
    </message>
    <message>
      <source>{measure} of the whole path</source>
      <translation>整条路径的{measure}</translation>
    </message>
    <message>
      <source>{measure} of what lies ahead of each node</source>
      <translation>各节点之后的{measure}</translation>
    </message>
    <message>
      <source>{measure}: {value}.</source>
      <translation>{measure}：{value}。</translation>
    </message>
    <message>
      <source>{name} ({n} look-alike nodes, as one)</source>
      <translation>{name}（{n} 个相似节点，视为同一因素）</translation>
    </message>
    <message>
      <source>{name}?</source>
      <translation>是否{name}</translation>
    </message>
    <message>
      <source>{n} chance nodes have these outcomes. Are they one uncertainty, which turns out the same way on every path? The value of information depends on the answer.</source>
      <translation>有 {n} 个状态节点的结果相同。它们是同一个不确定因素，在每条路径上结果都一样吗？信息价值取决于这个回答。</translation>
    </message>
    <message>
      <source>{path} is larger than {n} MB.</source>
      <translation>{path} 超过了 {n} MB。</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place}：{cause}</translation>
    </message>
    <message>
      <source>{p} (rest)</source>
      <translation>{p}（剩余）</translation>
    </message>
    <message>
      <source>{quantity} ({unit})</source>
      <translation>{quantity}（{unit}）</translation>
    </message>
    <message>
      <source>{text} is not a usable number.</source>
      <translation>{text} 不是可用的数。</translation>
    </message>
    <message>
      <source>“{branch}” is not an outcome of “{name}”.</source>
      <translation>“{branch}”不是“{name}”的结果。</translation>
    </message>
    <message>
      <source>“{key}” in {place} has an unusable value ({cause}).</source>
      <translation>{place}中“{key}”的值不可用（{cause}）。</translation>
    </message>
    <message>
      <source>“{key}” in {place} is not known to this program.</source>
      <translation>本程序不认识{place}中的“{key}”。</translation>
    </message>
    <message>
      <source>“{key}” is given twice.</source>
      <translation>“{key}”出现了两次。</translation>
    </message>
    <message>
      <source>“{key}” is missing in {place}.</source>
      <translation>{place}中缺少“{key}”。</translation>
    </message>
    <message>
      <source>“{name}” cannot be a name. Use letters, digits and _, and start with a letter.</source>
      <translation>“{name}”不能用作名称。请使用文字、数字和 _，且不要以数字开头。</translation>
    </message>
    <message>
      <source>“{name}” cannot be the name of a variable.</source>
      <translation>“{name}”不能用作变量名。</translation>
    </message>
    <message>
      <source>“{name}” exists already.</source>
      <translation>“{name}”已存在。</translation>
    </message>
    <message>
      <source>“{name}” is needed by {others}.</source>
      <translation>{others}还需要“{name}”。</translation>
    </message>
    <message>
      <source>“{name}” is still drawn in the tree.</source>
      <translation>“{name}”仍画在树中。</translation>
    </message>
    <message>
      <source>“{node}” after “{branch}”</source>
      <translation>“{branch}”之后的“{node}”</translation>
    </message>
    <message>
      <source>“{test}” is worth up to {evsi}, compared with “{baseline}”. It costs {cost}, so the net gain is {gain}.</source>
      <translation>与“{baseline}”相比，“{test}”最多值 {evsi}。它的费用是 {cost}，净值为 {gain}。</translation>
    </message>
    <message>
      <source>“{text}” could be one number or two. Remove the comma, or space it.</source>
      <translation>“{text}”可能是一个数，也可能是两个。请去掉逗号，或在逗号后加空格。</translation>
    </message>
    <message>
      <source>“{text}” does not belong here.</source>
      <translation>这里不应出现“{text}”。</translation>
    </message>
    <message>
      <source>… and {n:,} more.</source>
      <translation>……另有 {n:,} 项。</translation>
    </message>
  </context>
</TS>
