<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>DecisionTreeStudio</name>
    <message>
      <source>
In the money of its own date, that is {value}.</source>
      <translation>
按该节点时点的价值计为 {value}。</translation>
    </message>
    <message>
      <source>
In the money of its own date, what lies ahead is worth {value}.</source>
      <translation>
按该节点所在时点计，此后部分的价值为 {value}。</translation>
    </message>
    <message>
      <source>  rounded</source>
      <translation>  舍入后</translation>
    </message>
    <message>
      <source> (ties with another)</source>
      <translation>（与另一方案并列）</translation>
    </message>
    <message>
      <source> A copy of unsaved work is in {path}.</source>
      <translation>未保存的内容已备份在 {path}。</translation>
    </message>
    <message>
      <source> A present value counts later amounts at what they are worth today.</source>
      <translation>现值是把日后的金额折算到今天的价值。</translation>
    </message>
    <message>
      <source> Added to those listed before it, this change turns it: {change}</source>
      <translation>在前面各项改动的基础上，再加上这一项，最优方案就变了：{change}</translation>
    </message>
    <message>
      <source> At worst {worst}.</source>
      <translation>最坏为 {worst}。</translation>
    </message>
    <message>
      <source> Chance of a loss: {chance}.</source>
      <translation>亏损概率：{chance}。</translation>
    </message>
    <message>
      <source> Chance of a loss: {chance}; at worst {worst}.</source>
      <translation>亏损概率 {chance}，最坏为 {worst}。</translation>
    </message>
    <message>
      <source> Did you mean “{name}”?</source>
      <translation>是否应为“{name}”？</translation>
    </message>
    <message>
      <source> Each round depends on {names}.</source>
      <translation>每一轮取决于{names}。</translation>
    </message>
    <message>
      <source> It cannot make a loss.</source>
      <translation>不会亏损。</translation>
    </message>
    <message>
      <source> It is not the best in {scenarios}.</source>
      <translation>在{scenarios}下，它不是最优的。</translation>
    </message>
    <message>
      <source> It is taken as independent of {names}.</source>
      <translation>这里假定它与{names}相互独立。</translation>
    </message>
    <message>
      <source> It would improve “{baseline}” by {value}.</source>
      <translation>若以“{baseline}”为基准，则可改善 {value}。</translation>
    </message>
    <message>
      <source> Of those that are close together or very rare, only some are shown.</source>
      <translation>彼此很近或极少出现的情形只画出一部分。</translation>
    </message>
    <message>
      <source> On average it costs {mean}.</source>
      <translation>平均费用为 {mean}。</translation>
    </message>
    <message>
      <source> One time in 20 it costs about {bad} or more.</source>
      <translation>费用有 5% 的可能达到约 {bad} 或更高。</translation>
    </message>
    <message>
      <source> One time in 20 it gives about {bad} or less.</source>
      <translation>有 5% 的可能只得到约 {bad} 或更少。</translation>
    </message>
    <message>
      <source> Other inputs that can change it: {n:,}.</source>
      <translation>另有 {n:,} 项输入也能改变选择。</translation>
    </message>
    <message>
      <source> Prune {names}.</source>
      <translation>剪去{names}。</translation>
    </message>
    <message>
      <source> Rounding a variable lets more of them merge.</source>
      <translation>把变量四舍五入，可以合并更多情形。</translation>
    </message>
    <message>
      <source> That is not an expected IRR: each path has a rate of its own, or none.</source>
      <translation>它不是内部收益率的期望值：每条路径各有自己的收益率，也可能没有。</translation>
    </message>
    <message>
      <source> That is where {values}.</source>
      <translation>此时 {values}。</translation>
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
      <source> The chance of less than {target} is {chance}.</source>
      <translation>低于 {target} 的概率为 {chance}。</translation>
    </message>
    <message>
      <source> The chance of more than {target} is {chance}.</source>
      <translation>高于 {target} 的概率为 {chance}。</translation>
    </message>
    <message>
      <source> The model holds from {low} to {high}.</source>
      <translation>模型在 {low} 到 {high} 之间才成立。</translation>
    </message>
    <message>
      <source> The scenarios are {names}.</source>
      <translation>现有的情景：{names}。</translation>
    </message>
    <message>
      <source> The unit is {unit}.</source>
      <translation>单位：{unit}。</translation>
    </message>
    <message>
      <source> Their probabilities differ. If earlier outcomes explain that, as with posteriors after a test, each node keeps its own.</source>
      <translation>它们的概率不同；只要此前的结果能解释这些差别（如试验之后的后验概率），合并后各处概率保持不变。</translation>
    </message>
    <message>
      <source> These options tie.</source>
      <translation>这些方案同样好。</translation>
    </message>
    <message>
      <source> They come in before they go out, as a loan does, so a lower rate is better.</source>
      <translation>这些现金先流入后流出，如同借款，因此该比率越低越好。</translation>
    </message>
    <message>
      <source> They differ in {names}.</source>
      <translation>它们的差别在于{names}。</translation>
    </message>
    <message>
      <source> This change is enough to turn it: {change}</source>
      <translation>仅这一项改动就足以改变选择：{change}</translation>
    </message>
    <message>
      <source> Where that is not known, it would become the weighted average of the cases.</source>
      <translation>若选后者，在尚不知道该情况的节点上，概率将是各情况的加权平均。</translation>
    </message>
    <message>
      <source> With “{name}”:</source>
      <translation>若选“{name}”：</translation>
    </message>
    <message>
      <source> and </source>
      <translation>，且</translation>
    </message>
    <message>
      <source> of {count}</source>
      <translation> 页，共 {count} 页</translation>
    </message>
    <message>
      <source> or </source>
      <translation>或</translation>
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
      <source>&amp;Finish</source>
      <translation>完成(&amp;F)</translation>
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
      <source>&amp;Next</source>
      <translation>下一步(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>(no label)</source>
      <translation>（未命名）</translation>
    </message>
    <message>
      <source>+ back to “{name}”</source>
      <translation>+ 回到“{name}”</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>, among others</source>
      <translation>等</translation>
    </message>
    <message>
      <source>, then </source>
      <translation>，此后</translation>
    </message>
    <message>
      <source>--of does not go with a loss matrix</source>
      <translation>--of 不能与损失矩阵同用</translation>
    </message>
    <message>
      <source>-700, or: earns 210 a year for 3 years</source>
      <translation>-700，或：每年收入 210，持续 3 年</translation>
    </message>
    <message>
      <source>1 in 10 falls below the low, and 1 in 10 above the high</source>
      <translation>低于低值、高于高值的可能各为 1/10</translation>
    </message>
    <message>
      <source>1 in 20 falls below the low, and 1 in 20 above the high</source>
      <translation>低于低值、高于高值的可能各为 1/20</translation>
    </message>
    <message>
      <source>1 month</source>
      <translation>1 个月</translation>
    </message>
    <message>
      <source>1 more node</source>
      <translation>另有 1 个节点</translation>
    </message>
    <message>
      <source>1 year</source>
      <translation>1 年</translation>
    </message>
    <message>
      <source>1 {unit}</source>
      <translation>每 1 {unit}</translation>
    </message>
    <message>
      <source>1st percentile</source>
      <translation>第 1 百分位数</translation>
    </message>
    <message>
      <source>210, or a list: 100; 150; 200</source>
      <translation>210，或逐年列出：100; 150; 200</translation>
    </message>
    <message>
      <source>; </source>
      <translation>；</translation>
    </message>
    <message>
      <source>A SilverDecisions file can have up to {n} trees.</source>
      <translation>一个 SilverDecisions 文件最多可有 {n} 棵树。</translation>
    </message>
    <message>
      <source>A SilverDecisions tree can be up to {n} branches deep.</source>
      <translation>SilverDecisions 的树最多可有 {n} 层分枝。</translation>
    </message>
    <message>
      <source>A branch on the way changes a table, so “{name}” cannot move.</source>
      <translation>途中有分枝会改变概率表，因此“{name}”不能移动。</translation>
    </message>
    <message>
      <source>A branch on this path is not on offer, or is past the horizon.</source>
      <translation>这条路径上有分枝不可选，或已超出计算期。</translation>
    </message>
    <message>
      <source>A certainty equivalent is the sure amount that is as good as the gamble. The risk premium is what that gives up.</source>
      <translation>确定性等价是与有风险的方案同样可取的一笔确定金额；风险溢价是为换取确定性而放弃的那部分期望值。</translation>
    </message>
    <message>
      <source>A certainty equivalent is the sure amount that is as good as the plan, given the attitude to risk.</source>
      <translation>确定性等价是指：按所设的风险态度，与该策略同样可取的一笔确定金额。</translation>
    </message>
    <message>
      <source>A chart of how far each input alone moves the result, the largest first.</source>
      <translation>显示每个输入单独变动时结果变动多大，影响最大的排在最前。</translation>
    </message>
    <message>
      <source>A chosen width</source>
      <translation>指定宽度</translation>
    </message>
    <message>
      <source>A coin is tossed. Heads, you gain an amount; tails, you lose half of it. What is the largest amount at which you would still take this bet?</source>
      <translation>掷一枚硬币：正面赢得一笔钱，反面输掉它的一半。这笔钱最大为多少时，您仍愿意参加？</translation>
    </message>
    <message>
      <source>A commitment holds in every linked copy of the decision, wherever that branch is on offer. All other decisions adapt to it.</source>
      <translation>方案一旦定下，该决策的所有关联副本都选这一分枝（不可选的除外），其他决策随之调整。</translation>
    </message>
    <message>
      <source>A condition depends on “{name}”, which has a distribution. No decision sees a draw, so make it an uncertainty in the tree.</source>
      <translation>某个可选条件用到了带分布的变量“{name}”。决策时并不知道它的实际取值，请把它改为树中的不确定因素。</translation>
    </message>
    <message>
      <source>A correlation lies between −1 and 1.</source>
      <translation>相关系数应在 −1 到 1 之间。</translation>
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
      <source>A count of occurrences (Poisson)</source>
      <translation>发生次数（泊松分布）</translation>
    </message>
    <message>
      <source>A count rate (gamma, Poisson)</source>
      <translation>发生率（伽马先验，泊松总体）</translation>
    </message>
    <message>
      <source>A decision rule’s expected regret in each state.</source>
      <translation>一个决策法则在各个状态下的期望后悔值。</translation>
    </message>
    <message>
      <source>A decision rule’s expected regret over all the states. The least is best.</source>
      <translation>决策法则的风险函数按先验概率求得的期望；越小越好。</translation>
    </message>
    <message>
      <source>A draw made the model invalid, so there is no result. {why}</source>
      <translation>某次模拟的取值使模型不成立，因此没有结果。{why}</translation>
    </message>
    <message>
      <source>A failure rate (gamma, lifetimes)</source>
      <translation>失效率（伽马先验，指数总体）</translation>
    </message>
    <message>
      <source>A forced branch is taken whatever it is worth.</source>
      <translation>强制选择的分枝无论优劣都会被选中。</translation>
    </message>
    <message>
      <source>A formula</source>
      <translation>自定义公式</translation>
    </message>
    <message>
      <source>A later branch changes the table of “{name}”, so it cannot be known here.</source>
      <translation>后面的分枝会改变“{name}”的概率表，所以在这里无法得知它。</translation>
    </message>
    <message>
      <source>A linked copy: edits change every copy.</source>
      <translation>关联副本：改一处，处处都变。</translation>
    </message>
    <message>
      <source>A linked workbook can have up to {n:,} cells.</source>
      <translation>链接的工作簿最多可有 {n:,} 个单元格。</translation>
    </message>
    <message>
      <source>A linked workbook works it out.</source>
      <translation>由链接的工作簿算出。</translation>
    </message>
    <message>
      <source>A loop must lead back to a node on the way to this end.</source>
      <translation>循环必须连回通往此结果点的路径上的节点。</translation>
    </message>
    <message>
      <source>A loop starts at one of these chance nodes, so they cannot be flipped.</source>
      <translation>有循环从其中一个状态节点开始，因此不能互换。</translation>
    </message>
    <message>
      <source>A mean (normal, normal)</source>
      <translation>均值（正态先验，正态总体）</translation>
    </message>
    <message>
      <source>A miss of up to ε costs nothing. With no ε, the estimate is the mode.</source>
      <translation>误差不超过 ε 时损失为 0。不填 ε，则估计值为后验众数。</translation>
    </message>
    <message>
      <source>A model can have up to {n:,} nodes.</source>
      <translation>一个模型最多可有 {n:,} 个节点。</translation>
    </message>
    <message>
      <source>A model can have up to {n:,} scenarios.</source>
      <translation>一个模型最多可有 {n:,} 个情景。</translation>
    </message>
    <message>
      <source>A model can have up to {n:,} uncertainties.</source>
      <translation>一个模型最多可有 {n:,} 个不确定因素。</translation>
    </message>
    <message>
      <source>A new decision</source>
      <translation>新的决策</translation>
    </message>
    <message>
      <source>A new trial</source>
      <translation>重新发生一次</translation>
    </message>
    <message>
      <source>A plan that names an action for each result of a test.</source>
      <translation>为试验的每种结果各指定一个行动的规则。</translation>
    </message>
    <message>
      <source>A price moves up and down. At each review you can act, or wait and see. The result is what that freedom adds.</source>
      <translation>价格有涨有跌。每次评估时，可以行动，也可以继续观望。算出的是这种选择权带来的增值。</translation>
    </message>
    <message>
      <source>A quantity can be correlated if it has up to {n:,} outcomes.</source>
      <translation>结果不超过 {n:,} 种的量才能设定相关性。</translation>
    </message>
    <message>
      <source>A quantity that has only one possible value cannot be correlated.</source>
      <translation>只有一个可能取值的量不能设定相关性。</translation>
    </message>
    <message>
      <source>A quotation mark in row {n} is not closed.</source>
      <translation>第 {n} 行的引号没有闭合。</translation>
    </message>
    <message>
      <source>A range that holds the unknown quantity with the stated chance.</source>
      <translation>未知量以给定的概率落在其中的范围。</translation>
    </message>
    <message>
      <source>A rule’s risk in a state is its expected regret there. Bayes risk is the prior mean of those.</source>
      <translation>法则在某状态下的期望后悔值，就是风险函数在该状态的值；再按先验概率求期望，即得贝叶斯风险。</translation>
    </message>
    <message>
      <source>A sample is counted in single trials: write binomial with no n.</source>
      <translation>样本容量按单次试验计：请写 binomial，不带 n。</translation>
    </message>
    <message>
      <source>A scenario cannot change the size of a sample.</source>
      <translation>情景不能改变样本容量。</translation>
    </message>
    <message>
      <source>A scenario changes only figures. Switch to the base case to make this edit.</source>
      <translation>情景中只能改数值。请先切换到基准情景，再做这项修改。</translation>
    </message>
    <message>
      <source>A scenario is a named set of figures. Add one, and type its figures anywhere.</source>
      <translation>情景是一组有名称的数值。新建情景后，可在任何位置输入它的数值。</translation>
    </message>
    <message>
      <source>A scenario needs a name.</source>
      <translation>请给情景取个名称。</translation>
    </message>
    <message>
      <source>A score for how much an amount matters to you. It expresses your attitude to risk.</source>
      <translation>衡量一笔金额对您的主观价值，反映您的风险态度。</translation>
    </message>
    <message>
      <source>A second engine agrees in every scenario tried: {n}.</source>
      <translation>另一计算引擎复核了 {n} 个情景，结果全部一致。</translation>
    </message>
    <message>
      <source>A second engine works out another result, so neither is used.</source>
      <translation>复核引擎算出的结果不同，因此两者均不采用。</translation>
    </message>
    <message>
      <source>A share (beta, binomial)</source>
      <translation>比例（贝塔先验，二项总体）</translation>
    </message>
    <message>
      <source>A share with mean {mean} needs a standard deviation below {most}.</source>
      <translation>均值为 {mean} 的比例，其标准差须小于 {most}。</translation>
    </message>
    <message>
      <source>A state that is left at once, by a branch with no years, has no share at that time.</source>
      <translation>若经由不占时间的分枝立即离开某个状态，该状态在那一时点的占比为零。</translation>
    </message>
    <message>
      <source>A strategy is efficient if it is best at some price of the measure.</source>
      <translation>有效策略是指在该指标的某个价格下最优的策略。</translation>
    </message>
    <message>
      <source>A study</source>
      <translation>一项研究</translation>
    </message>
    <message>
      <source>A study takes up to {n:,} values. Give a summary in their place.</source>
      <translation>一项研究最多可输入 {n:,} 个值。请改用汇总数据。</translation>
    </message>
    <message>
      <source>A subtree cannot be moved into itself.</source>
      <translation>子树不能移到它自己里面。</translation>
    </message>
    <message>
      <source>A summary</source>
      <translation>汇总数据</translation>
    </message>
    <message>
      <source>A table can have up to {n:,} cells.</source>
      <translation>一张表最多可有 {n:,} 格。</translation>
    </message>
    <message>
      <source>A table cannot be fitted to a tree that loops or is too large to write out.</source>
      <translation>决策树含有循环或过大而无法完全展开，不能据此拟合概率表。</translation>
    </message>
    <message>
      <source>A table of outcomes</source>
      <translation>概率表</translation>
    </message>
    <message>
      <source>A template is for slides or Word, and not for a PDF.</source>
      <translation>模板只适用于幻灯片或 Word 文档，不适用于 PDF。</translation>
    </message>
    <message>
      <source>A test can only be added before a decision.</source>
      <translation>试验只能加在决策点之前。</translation>
    </message>
    <message>
      <source>A test cannot tell of an uncertainty that is drawn afresh each time.</source>
      <translation>每次都重新发生的不确定因素，无法通过试验事先了解。</translation>
    </message>
    <message>
      <source>A test needs a decision with a chance node after it. Draw those first.</source>
      <translation>添加试验需要一个决策点，其后还要有状态节点。请先画出它们。</translation>
    </message>
    <message>
      <source>A test of θ = c needs a proper prior: an improper one makes the answer arbitrary.</source>
      <translation>检验 θ = c 须用正常先验；若用广义先验，结论将取决于一个任意常数。</translation>
    </message>
    <message>
      <source>A two-way table shows the best option, and takes no measure.</source>
      <translation>双因素表显示的是最优方案，不能指定指标。</translation>
    </message>
    <message>
      <source>A value for each outcome, and fresh draws</source>
      <translation>各结果对应的值，以及是否每次重新发生</translation>
    </message>
    <message>
      <source>A value of the data lies where a density is infinite.</source>
      <translation>有一个观测值恰好落在密度为无穷大的点上。</translation>
    </message>
    <message>
      <source>A variable with a distribution is fixed at its 5th to its 95th percentile.</source>
      <translation>有分布的变量依次固定在其第 5 至第 95 百分位数之间。</translation>
    </message>
    <message>
      <source>A variable with a distribution stands here at its mean. What its spread adds is on the sheet “{name}”, and does not recalculate: after a large change, export again.</source>
      <translation>有分布的变量在这里取其均值。分布的离散程度带来的差额列在工作表“{name}”中，不会重新计算：改动较大时请重新导出。</translation>
    </message>
    <message>
      <source>A variable, to vary later</source>
      <translation>变量（留待以后分析）</translation>
    </message>
    <message>
      <source>A workbook can be up to {n} MB once unpacked.</source>
      <translation>工作簿解压后不能超过 {n} MB。</translation>
    </message>
    <message>
      <source>ALL THESE BRANCHES</source>
      <translation>所选的全部分枝</translation>
    </message>
    <message>
      <source>Abandon</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Abandon yet?</source>
      <translation>是否退出</translation>
    </message>
    <message>
      <source>About</source>
      <translation>关于</translation>
    </message>
    <message>
      <source>About the largest sum that you would toss a coin to win, at the risk of losing half of it.</source>
      <translation>各有一半机会赢得某个金额或输掉它的一半时，您大致能接受的最大金额。</translation>
    </message>
    <message>
      <source>Absolute error</source>
      <translation>绝对误差</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>Accept H₀: {null}</source>
      <translation>接受 H₀：{null}</translation>
    </message>
    <message>
      <source>Accept it?</source>
      <translation>是否接受</translation>
    </message>
    <message>
      <source>Accept or reject</source>
      <translation>接受或拒绝</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>Act as if {claim}. The chance that this is so is {chance}.</source>
      <translation>应判定为“{claim}”，其成立的概率为 {chance}。</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>行动</translation>
    </message>
    <message>
      <source>Action {n}</source>
      <translation>行动 {n}</translation>
    </message>
    <message>
      <source>Action {n} costs A + B·θ</source>
      <translation>行动 {n} 的费用为 A + B·θ</translation>
    </message>
    <message>
      <source>Action {n} pays A + B·θ</source>
      <translation>行动 {n} 的收益为 A + B·θ</translation>
    </message>
    <message>
      <source>Actions with loss formulas</source>
      <translation>多行动问题（损失公式）</translation>
    </message>
    <message>
      <source>Actual probability tree</source>
      <translation>实际概率树</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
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
      <source>Add a chance node to every path</source>
      <translation>在每条路径上添加状态节点</translation>
    </message>
    <message>
      <source>Add a copy</source>
      <translation>添加副本</translation>
    </message>
    <message>
      <source>Add a decision to every path</source>
      <translation>在每条路径上添加决策点</translation>
    </message>
    <message>
      <source>Add a quantity</source>
      <translation>添加未知量</translation>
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
      <source>Add a variable</source>
      <translation>添加变量</translation>
    </message>
    <message>
      <source>Add an action</source>
      <translation>添加行动</translation>
    </message>
    <message>
      <source>Add an option</source>
      <translation>添加方案</translation>
    </message>
    <message>
      <source>Add an option on a moving price</source>
      <translation>添加随价格变动的选择权</translation>
    </message>
    <message>
      <source>Add an outcome</source>
      <translation>添加结果</translation>
    </message>
    <message>
      <source>Add data to see the rejection region.</source>
      <translation>输入数据后即可看到拒绝域。</translation>
    </message>
    <message>
      <source>Add the missing branches</source>
      <translation>补上缺少的分枝</translation>
    </message>
    <message>
      <source>Add the option of doing nothing, worth 0</source>
      <translation>加入“维持现状”方案（损益为 0）</translation>
    </message>
    <message>
      <source>Add the posterior as an event</source>
      <translation>把后验分布加为状态节点</translation>
    </message>
    <message>
      <source>Add the prior as an event</source>
      <translation>把先验分布加为状态节点</translation>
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
      <source>Add to the applications menu</source>
      <translation>添加到应用程序菜单</translation>
    </message>
    <message>
      <source>Add uncertain quantities</source>
      <translation>添加不确定量</translation>
    </message>
    <message>
      <source>Add uncertain quantities…</source>
      <translation>添加不确定量…</translation>
    </message>
    <message>
      <source>Added: {what}</source>
      <translation>新增：{what}</translation>
    </message>
    <message>
      <source>After the selected branches</source>
      <translation>接在所选分枝之后</translation>
    </message>
    <message>
      <source>After the selected stage</source>
      <translation>接在所选阶段之后</translation>
    </message>
    <message>
      <source>After {event} = {outcome}</source>
      <translation>当 {event} = {outcome} 时</translation>
    </message>
    <message>
      <source>After {path}</source>
      <translation>{path}之后</translation>
    </message>
    <message>
      <source>After {path}: {change}</source>
      <translation>出现{path}之后：{change}</translation>
    </message>
    <message>
      <source>Again</source>
      <translation>再来一轮</translation>
    </message>
    <message>
      <source>Aim</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>All analyses</source>
      <translation>全部分析</translation>
    </message>
    <message>
      <source>All figures</source>
      <translation>全部数值</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All that follows supposes that H₁ is true.</source>
      <translation>以下内容均以 H₁ 成立为前提。</translation>
    </message>
    <message>
      <source>All the differences</source>
      <translation>全部差异</translation>
    </message>
    <message>
      <source>All the inputs</source>
      <translation>全部输入</translation>
    </message>
    <message>
      <source>All the variables</source>
      <translation>全部变量</translation>
    </message>
    <message>
      <source>Allowances</source>
      <translation>分布调整额</translation>
    </message>
    <message>
      <source>Allowed miss ε</source>
      <translation>容许误差 ε</translation>
    </message>
    <message>
      <source>Alternatives ({n:,}): {names}</source>
      <translation>方案（{n:,} 个）：{names}</translation>
    </message>
    <message>
      <source>Amount</source>
      <translation>金额</translation>
    </message>
    <message>
      <source>Amounts are already in {unit}. Leave out “{word}”.</source>
      <translation>金额的单位已经是{unit}，请去掉“{word}”。</translation>
    </message>
    <message>
      <source>An amount that results stay at or below with the stated chance.</source>
      <translation>结果以给定的概率不超过的那个数值。</translation>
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
      <source>An exercise is for a tree of up to {n:,} nodes.</source>
      <translation>习题的决策树最多只能有 {n:,} 个节点。</translation>
    </message>
    <message>
      <source>An expected figure is the average of all outcomes, each weighted by its chance.</source>
      <translation>“期望”是指把各种结果按其概率加权所得的平均数。</translation>
    </message>
    <message>
      <source>An improper prior has no probabilities to put in a tree.</source>
      <translation>广义先验没有可放入决策树的概率。</translation>
    </message>
    <message>
      <source>An influence diagram can show up to {n:,} decisions, uncertainties and variables. Give the nodes of one stage the same name, and they share a box.</source>
      <translation>影响图最多可显示 {n:,} 个决策、不确定因素和变量。把同一阶段的节点取成同一个名称，它们就合为一个框。</translation>
    </message>
    <message>
      <source>An option to wait, expand or abandon…</source>
      <translation>等待、扩建或退出的选择权…</translation>
    </message>
    <message>
      <source>An uncertain quantity is a name with a low, a base and a high value, or with a distribution. Enter it once, and use its name in any formula.</source>
      <translation>不确定量是一个带有低值、基准值和高值（或一个分布）的名称。只需输入一次，即可在任何公式中使用。</translation>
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
      <source>An uncertainty that others depend on keeps its one outcome in all rounds.</source>
      <translation>被其他不确定因素依赖的那些因素，在各轮中结果不变。</translation>
    </message>
    <message>
      <source>An upper limit (Pareto, uniform)</source>
      <translation>上限（帕累托先验，均匀总体）</translation>
    </message>
    <message>
      <source>Analyses</source>
      <translation>各项分析</translation>
    </message>
    <message>
      <source>And with chance</source>
      <translation>又以概率</translation>
    </message>
    <message>
      <source>Another file…</source>
      <translation>另一个文件…</translation>
    </message>
    <message>
      <source>Another program has changed “{name}” since it was opened here.</source>
      <translation>“{name}”在打开之后已被其他程序修改。</translation>
    </message>
    <message>
      <source>Another round?</source>
      <translation>是否再来一轮</translation>
    </message>
    <message>
      <source>Another study…</source>
      <translation>另一项研究…</translation>
    </message>
    <message>
      <source>Appendix: {title}</source>
      <translation>附录：{title}</translation>
    </message>
    <message>
      <source>As a probability moves, those of the other outcomes keep their proportions.</source>
      <translation>一个概率变动时，其余结果的概率保持原有比例。</translation>
    </message>
    <message>
      <source>As if you had already seen a successes and b failures.</source>
      <translation>相当于已经见过 a 次成功和 b 次失败。</translation>
    </message>
    <message>
      <source>As its price says</source>
      <translation>由价格决定</translation>
    </message>
    <message>
      <source>As one uncertainty, {change}</source>
      <translation>若作为同一因素，{change}</translation>
    </message>
    <message>
      <source>As the discount rate varies here, each plan is held as it is.</source>
      <translation>这里改变折现率时，各策略保持不变。</translation>
    </message>
    <message>
      <source>As the table shows</source>
      <translation>根据表格判断</translation>
    </message>
    <message>
      <source>Ask next time</source>
      <translation>下次再问</translation>
    </message>
    <message>
      <source>Assumptions</source>
      <translation>假设与输入</translation>
    </message>
    <message>
      <source>At each value the plan is the best one there, so the total jumps where it changes.</source>
      <translation>每个取值下都采用当时的最优策略，所以策略改变之处合计会出现跳变。</translation>
    </message>
    <message>
      <source>At least 9 times in 10, the total is from {low} to {high}.</source>
      <translation>至少有九成把握，总额在 {low} 至 {high} 之间。</translation>
    </message>
    <message>
      <source>At least one end must lead to another round.</source>
      <translation>至少要有一个结果进入下一轮。</translation>
    </message>
    <message>
      <source>At the end of every path</source>
      <translation>放在每条路径的末端</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>At this cost the best sample may be larger than {n:,}, which is the limit.</source>
      <translation>按此费用，最佳样本容量可能超过上限 {n:,}。</translation>
    </message>
    <message>
      <source>At {name}:</source>
      <translation>在{name}：</translation>
    </message>
    <message>
      <source>At {node}, the rounded factors choose {option}.</source>
      <translation>在{node}处，按查表结果应选{option}。</translation>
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
      <source>BRANCHES</source>
      <translation>分枝</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Bad case (1 in 20)</source>
      <translation>较坏情况（5%）</translation>
    </message>
    <message>
      <source>Base</source>
      <translation>基准值</translation>
    </message>
    <message>
      <source>Base case</source>
      <translation>基准情景</translation>
    </message>
    <message>
      <source>Base case: {value}</source>
      <translation>基准情景：{value}</translation>
    </message>
    <message>
      <source>Bayes</source>
      <translation>贝叶斯</translation>
    </message>
    <message>
      <source>Bayes estimate</source>
      <translation>贝叶斯估计</translation>
    </message>
    <message>
      <source>Bayes revision</source>
      <translation>贝叶斯修正</translation>
    </message>
    <message>
      <source>Bayes revision would take more than {n:,} rows.</source>
      <translation>贝叶斯修正需要超过 {n:,} 行。</translation>
    </message>
    <message>
      <source>Bayes risk</source>
      <translation>贝叶斯风险</translation>
    </message>
    <message>
      <source>Bayes table</source>
      <translation>贝叶斯计算表</translation>
    </message>
    <message>
      <source>Bayes tables</source>
      <translation>贝叶斯计算表</translation>
    </message>
    <message>
      <source>Bears on</source>
      <translation>影响</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>改动前</translation>
    </message>
    <message>
      <source>Before discounting, {plan} is expected to cost {total}.</source>
      <translation>{plan}的期望费用合计为 {total}（未折现）。</translation>
    </message>
    <message>
      <source>Before the decision</source>
      <translation>在哪个决策之前</translation>
    </message>
    <message>
      <source>Before the selection</source>
      <translation>放在所选节点之前</translation>
    </message>
    <message>
      <source>Beside the other correlations, this one can only lie between {low} and {high}. A pair that is not listed counts as 0.</source>
      <translation>受其他相关系数的限制，这个系数只能在 {low} 到 {high} 之间。未列出的按 0 计。</translation>
    </message>
    <message>
      <source>Beside the tree</source>
      <translation>与决策树并排</translation>
    </message>
    <message>
      <source>Best action</source>
      <translation>最优行动</translation>
    </message>
    <message>
      <source>Best action: {name}</source>
      <translation>最优行动：{name}</translation>
    </message>
    <message>
      <source>Best case</source>
      <translation>最好情况</translation>
    </message>
    <message>
      <source>Best in</source>
      <translation>成为最优的比例</translation>
    </message>
    <message>
      <source>Best outcome</source>
      <translation>最好结果</translation>
    </message>
    <message>
      <source>Best sample size</source>
      <translation>最佳样本容量</translation>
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
      <source>Better</source>
      <translation>改善</translation>
    </message>
    <message>
      <source>Between two reviews the price grows by more than it swings. Review it more often.</source>
      <translation>两次评估之间，价格的增长超过了它的波动。请增加评估次数。</translation>
    </message>
    <message>
      <source>Black and white</source>
      <translation>黑白</translation>
    </message>
    <message>
      <source>Both the rows and the columns add up to 1. Say which are the true states.</source>
      <translation>各行与各列之和都是 1。请指明真实状态是按行还是按列排列的。</translation>
    </message>
    <message>
      <source>Brackets can mean a loss. Type {n} or -{n}.</source>
      <translation>括号也可能表示亏损。请输入 {n} 或 -{n}。</translation>
    </message>
    <message>
      <source>Branch</source>
      <translation>分枝</translation>
    </message>
    <message>
      <source>Branch “{branch}” of {node}</source>
      <translation>{node}的分枝“{branch}”</translation>
    </message>
    <message>
      <source>Branches</source>
      <translation>分枝</translation>
    </message>
    <message>
      <source>Branches of a distribution</source>
      <translation>分布的分枝数</translation>
    </message>
    <message>
      <source>Break-even</source>
      <translation>平衡值</translation>
    </message>
    <message>
      <source>Build it</source>
      <translation>生成</translation>
    </message>
    <message>
      <source>By its parameters</source>
      <translation>按参数给定</translation>
    </message>
    <message>
      <source>By mean and standard deviation</source>
      <translation>按均值和标准差给定</translation>
    </message>
    <message>
      <source>By the count X in the sample:</source>
      <translation>设样本中的计数为 X：</translation>
    </message>
    <message>
      <source>By the worst or best case, information has no price.</source>
      <translation>按最坏或最好情况决策时，无法计算信息价值。</translation>
    </message>
    <message>
      <source>By two quantiles</source>
      <translation>按两个分位数给定</translation>
    </message>
    <message>
      <source>CORRELATION</source>
      <translation>相关性</translation>
    </message>
    <message>
      <source>Calculated</source>
      <translation>计算值</translation>
    </message>
    <message>
      <source>Call a bad item</source>
      <translation>不合格品的名称</translation>
    </message>
    <message>
      <source>Call a good item</source>
      <translation>合格品的名称</translation>
    </message>
    <message>
      <source>Call it average</source>
      <translation>评为中等</translation>
    </message>
    <message>
      <source>Call it high</source>
      <translation>评为高</translation>
    </message>
    <message>
      <source>Call it low</source>
      <translation>评为低</translation>
    </message>
    <message>
      <source>Can occur</source>
      <translation>可能发生</translation>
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
      <source>Cannot use {path} as a template. It must be a {kinds} file, with no password.</source>
      <translation>无法将 {path} 用作模板。模板须为未设密码的 {kinds} 文件。</translation>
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
      <source>Carry on</source>
      <translation>继续经营</translation>
    </message>
    <message>
      <source>Case studies</source>
      <translation>案例库</translation>
    </message>
    <message>
      <source>Cases</source>
      <translation>案例</translation>
    </message>
    <message>
      <source>Cash flow</source>
      <translation>现金流量</translation>
    </message>
    <message>
      <source>Cash flow of</source>
      <translation>查看哪个策略</translation>
    </message>
    <message>
      <source>Cash flow, not discounted</source>
      <translation>现金流量（未折现）</translation>
    </message>
    <message>
      <source>Cell</source>
      <translation>单元格</translation>
    </message>
    <message>
      <source>Cell {address}</source>
      <translation>单元格 {address}</translation>
    </message>
    <message>
      <source>Cell {address} ({names})</source>
      <translation>单元格 {address}（{names}）</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>单元格</translation>
    </message>
    <message>
      <source>Cells for which it had to take our values: {n:,}.</source>
      <translation>其中 {n:,} 个单元格它无法独立计算，沿用了本程序的值。</translation>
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
      <source>Chance for “{name}”</source>
      <translation>“{name}”的概率</translation>
    </message>
    <message>
      <source>Chance of a loss</source>
      <translation>亏损概率</translation>
    </message>
    <message>
      <source>Chance of a loss, as exported</source>
      <translation>亏损概率（导出时）</translation>
    </message>
    <message>
      <source>Chance of a total at or below each amount</source>
      <translation>合计值不超过各金额的概率</translation>
    </message>
    <message>
      <source>Chance of getting here</source>
      <translation>到达概率</translation>
    </message>
    <message>
      <source>Chance of missing the target</source>
      <translation>达不到目标的概率</translation>
    </message>
    <message>
      <source>Chance of success</source>
      <translation>成功概率</translation>
    </message>
    <message>
      <source>Chance of what is known</source>
      <translation>全概率</translation>
    </message>
    <message>
      <source>Chance paid back</source>
      <translation>已收回的概率</translation>
    </message>
    <message>
      <source>Chance paid back in the end</source>
      <translation>最终收回投资的概率</translation>
    </message>
    <message>
      <source>Chance that it is good</source>
      <translation>质量好的概率</translation>
    </message>
    <message>
      <source>Chance under the best strategy</source>
      <translation>最优策略下的概率</translation>
    </message>
    <message>
      <source>Chance, from the start, of going this way</source>
      <translation>从起点算起，走到该分枝的概率</translation>
    </message>
    <message>
      <source>Chance, from the start, that the best strategy goes this way</source>
      <translation>从起点算起，最优策略走到该分枝的概率</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>改动</translation>
    </message>
    <message>
      <source>Change in the input</source>
      <translation>输入的变化</translation>
    </message>
    <message>
      <source>Change the blue figures on yellow, and everything recalculates. Values include the payoffs of the whole path. A dash marks a path that cannot occur.</source>
      <translation>修改黄底蓝字的数字，所有结果都会重新计算。各节点的值包含整条路径的损益。短横线表示该路径不可能发生。</translation>
    </message>
    <message>
      <source>Change the cells…</source>
      <translation>更改单元格…</translation>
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
      <source>Changed: {what}</source>
      <translation>修改：{what}</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在核对…</translation>
    </message>
    <message>
      <source>Chinese textbook style</source>
      <translation>中文教材样式</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Choices that need no probabilities</source>
      <translation>不确定型决策准则</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Choose at least one question.</source>
      <translation>请至少选择一个小题。</translation>
    </message>
    <message>
      <source>Choose between two linear payoffs, and find the best sample size.</source>
      <translation>在两个线性损益的行动中选择，并求最佳样本容量。</translation>
    </message>
    <message>
      <source>Choose two different inputs.</source>
      <translation>请选择两个不同的输入。</translation>
    </message>
    <message>
      <source>Choose two different uncertain quantities.</source>
      <translation>请选择两个不同的不确定量。</translation>
    </message>
    <message>
      <source>Choose {options}</source>
      <translation>建议选择{options}</translation>
    </message>
    <message>
      <source>Choosing as if all states were equally likely.</source>
      <translation>假定各状态的可能性相同，再作选择。</translation>
    </message>
    <message>
      <source>Choosing the option whose best case is best.</source>
      <translation>选择最好情况最好的方案。</translation>
    </message>
    <message>
      <source>Choosing the option whose largest regret is smallest.</source>
      <translation>选择最大后悔值最小的方案。</translation>
    </message>
    <message>
      <source>Choosing the option whose worst case is best.</source>
      <translation>选择最坏情况最好的方案。</translation>
    </message>
    <message>
      <source>Chosen</source>
      <translation>选中</translation>
    </message>
    <message>
      <source>Clear the marks</source>
      <translation>清除标记</translation>
    </message>
    <message>
      <source>Click a case study to open it, or drag it onto the canvas</source>
      <translation>单击案例即可打开，也可把它拖到画布上</translation>
    </message>
    <message>
      <source>Click branches, from left to right, to see the figures of one path.</source>
      <translation>从左到右依次单击分枝，可查看该路径上的数值。</translation>
    </message>
    <message>
      <source>Click the first cell of a row to show it in the tree</source>
      <translation>单击某行的第一格，可在决策树中显示</translation>
    </message>
    <message>
      <source>Click the result</source>
      <translation>单击结果所在的单元格</translation>
    </message>
    <message>
      <source>Click to go there.</source>
      <translation>单击即可前往。</translation>
    </message>
    <message>
      <source>Click to show it in the tree</source>
      <translation>单击可在决策树中显示</translation>
    </message>
    <message>
      <source>Click to show what follows</source>
      <translation>单击以显示其后的内容</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Close all copies</source>
      <translation>收起所有副本</translation>
    </message>
    <message>
      <source>Column {name}</source>
      <translation>{name} 列</translation>
    </message>
    <message>
      <source>Comma: 1.234,5</source>
      <translation>逗号：1.234,5</translation>
    </message>
    <message>
      <source>Command line</source>
      <translation>命令行</translation>
    </message>
    <message>
      <source>Commands</source>
      <translation>命令</translation>
    </message>
    <message>
      <source>Commit now to</source>
      <translation>现在就定下的方案</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compare the options of a decision</source>
      <translation>比较某个决策的各方案</translation>
    </message>
    <message>
      <source>Compare with</source>
      <translation>比较对象</translation>
    </message>
    <message>
      <source>Conclusion: {plan}</source>
      <translation>结论：{plan}</translation>
    </message>
    <message>
      <source>Conditions and loops</source>
      <translation>条件与循环</translation>
    </message>
    <message>
      <source>Constant A</source>
      <translation>常数 A</translation>
    </message>
    <message>
      <source>Content</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>Continue with: {kind}</source>
      <translation>接上：{kind}</translation>
    </message>
    <message>
      <source>Continuous quantities</source>
      <translation>连续型未知量</translation>
    </message>
    <message>
      <source>Continuous studies</source>
      <translation>连续型未知量</translation>
    </message>
    <message>
      <source>Control makes the best outcome certain. What depends on the uncertainty follows; what it depends on is unchanged.</source>
      <translation>控制是指使最有利的结果必然发生。依赖于它的因素随之改变，它所依赖的因素则不变。</translation>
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
      <source>Copy picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Copy the quantity from</source>
      <translation>从其他研究复制未知量</translation>
    </message>
    <message>
      <source>Copy the table</source>
      <translation>复制表格</translation>
    </message>
    <message>
      <source>Correlated means (normal)</source>
      <translation>相关的均值（正态）</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>相关系数</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>费用</translation>
    </message>
    <message>
      <source>Cost of each item</source>
      <translation>单件费用</translation>
    </message>
    <message>
      <source>Cost of “{name}”</source>
      <translation>“{name}”的费用</translation>
    </message>
    <message>
      <source>Cost per observation</source>
      <translation>单位抽样费用</translation>
    </message>
    <message>
      <source>Cost table</source>
      <translation>费用表</translation>
    </message>
    <message>
      <source>Costs: less is better</source>
      <translation>费用：越小越好</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>频数</translation>
    </message>
    <message>
      <source>Count or weight</source>
      <translation>次数或权重</translation>
    </message>
    <message>
      <source>Count something besides money, such as CO2. With no price it is only reported.</source>
      <translation>统计金额之外的量，如 CO2。不填价格，则只列出数量，不影响决策。</translation>
    </message>
    <message>
      <source>Counts and weights cannot be below zero, or all zero.</source>
      <translation>次数和权重不能为负，也不能全为零。</translation>
    </message>
    <message>
      <source>Counts are then grouped only in the drawing, and the groups follow each edit.</source>
      <translation>此后计数只在图中分组，分组会随每次修改自动更新。</translation>
    </message>
    <message>
      <source>Credible interval</source>
      <translation>可信区间</translation>
    </message>
    <message>
      <source>Credible level</source>
      <translation>可信水平</translation>
    </message>
    <message>
      <source>Criterion</source>
      <translation>准则</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>剪切</translation>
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
      <source>Data: {size} n = {n}; {statistic} {symbol} = {t}.</source>
      <translation>数据：{size} n = {n}；{statistic} {symbol} = {t}。</translation>
    </message>
    <message>
      <source>Dates or rates are uncertain, so all values are in today’s money.</source>
      <translation>时点或折现率不确定，所以各数值均为现值。</translation>
    </message>
    <message>
      <source>Decide between two hypotheses, or among actions with loss formulas.</source>
      <translation>在两个假设之间，或在各有损失公式的行动之间做决策。</translation>
    </message>
    <message>
      <source>Decide now</source>
      <translation>现在就决定</translation>
    </message>
    <message>
      <source>Decided</source>
      <translation>决策</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>Decimals</source>
      <translation>小数位数</translation>
    </message>
    <message>
      <source>Decimals in the tables</source>
      <translation>系数表的小数位数</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>决策点</translation>
    </message>
    <message>
      <source>Decision report</source>
      <translation>决策报告</translation>
    </message>
    <message>
      <source>Decision rule</source>
      <translation>决策法则</translation>
    </message>
    <message>
      <source>Decision rules</source>
      <translation>决策法则</translation>
    </message>
    <message>
      <source>Decision rules: all {count}, the best first</source>
      <translation>决策法则：共 {count} 个，按从优到劣排列</translation>
    </message>
    <message>
      <source>Decision rules: the best {shown} of {count}</source>
      <translation>决策法则：共 {count} 个，列出最优的 {shown} 个</translation>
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
      <source>Default range</source>
      <translation>默认范围</translation>
    </message>
    <message>
      <source>Default range, either side</source>
      <translation>默认范围（上下各）</translation>
    </message>
    <message>
      <source>Defective</source>
      <translation>次品</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete it everywhere</source>
      <translation>在所有节点上删除</translation>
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
      <source>Delete the scenario</source>
      <translation>删除情景</translation>
    </message>
    <message>
      <source>Delete the study</source>
      <translation>删除此研究</translation>
    </message>
    <message>
      <source>Delete the variable</source>
      <translation>删除变量</translation>
    </message>
    <message>
      <source>Delete this action</source>
      <translation>删除此行动</translation>
    </message>
    <message>
      <source>Delete this quantity</source>
      <translation>删除此未知量</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>密度</translation>
    </message>
    <message>
      <source>Depends on</source>
      <translation>取决于</translation>
    </message>
    <message>
      <source>Depends on {names}</source>
      <translation>取决于{names}</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Difference in value</source>
      <translation>价值之差</translation>
    </message>
    <message>
      <source>Differs</source>
      <translation>各不相同</translation>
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
      <source>Discount</source>
      <translation>折现率</translation>
    </message>
    <message>
      <source>Discount at its end</source>
      <translation>期末折现系数</translation>
    </message>
    <message>
      <source>Discount at its start</source>
      <translation>期初折现系数</translation>
    </message>
    <message>
      <source>Discount rate</source>
      <translation>折现率</translation>
    </message>
    <message>
      <source>Discount rate of the whole model</source>
      <translation>整个模型的折现率</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>知道了</translation>
    </message>
    <message>
      <source>Distribution</source>
      <translation>分布</translation>
    </message>
    <message>
      <source>Distribution under H₀</source>
      <translation>H₀ 下的分布</translation>
    </message>
    <message>
      <source>Distribution under H₁</source>
      <translation>H₁ 下的分布</translation>
    </message>
    <message>
      <source>Do not consider a sample</source>
      <translation>不考虑抽样</translation>
    </message>
    <message>
      <source>Do not sample</source>
      <translation>不抽样</translation>
    </message>
    <message>
      <source>Do nothing</source>
      <translation>维持现状</translation>
    </message>
    <message>
      <source>Do the probabilities add up to 1?</source>
      <translation>概率之和是否为 1？</translation>
    </message>
    <message>
      <source>Does the new probability hold wherever “{name}” is drawn, or only after what has happened on this path?</source>
      <translation>新的概率是适用于“{name}”出现的每一处，还是只适用于这条路径上已发生的结果之后？</translation>
    </message>
    <message>
      <source>Dominance</source>
      <translation>随机占优</translation>
    </message>
    <message>
      <source>Dominated</source>
      <translation>劣方案</translation>
    </message>
    <message>
      <source>Downside</source>
      <translation>下行风险</translation>
    </message>
    <message>
      <source>Downside case</source>
      <translation>悲观情景</translation>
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
      <source>Drag a slider, and watch the figures and the best path move.</source>
      <translation>拖动滑块，观察各数值和最优路径的变化。</translation>
    </message>
    <message>
      <source>Drag from one uncertainty to another that depends on it.</source>
      <translation>从一个不确定因素拖向受它影响的另一个，即可建立依赖关系。</translation>
    </message>
    <message>
      <source>Drag onto the canvas</source>
      <translation>拖到画布上</translation>
    </message>
    <message>
      <source>Draw a tree, and the answers appear here.</source>
      <translation>画好决策树后，答案会显示在这里。</translation>
    </message>
    <message>
      <source>Draw the arrow to another uncertainty. The other arrows follow the tree.</source>
      <translation>请把箭头拖到另一个不确定因素上。其余箭头由决策树自动得出。</translation>
    </message>
    <message>
      <source>Draw the tree here or, if it has a payoff table, copy only those cells and paste them.</source>
      <translation>请在本程序中画出这棵树；如果其中有损益表，也可以只复制那些单元格再粘贴进来。</translation>
    </message>
    <message>
      <source>Draw the variables that have distributions.</source>
      <translation>对带有分布的变量做随机模拟。</translation>
    </message>
    <message>
      <source>Draw the whole tree</source>
      <translation>画出整棵决策树</translation>
    </message>
    <message>
      <source>Draw up the regret table. After each result, find each action’s posterior loss (expected regret), and the best action.</source>
      <translation>列出后悔值表，求各种结果下每个行动的后验损失（期望后悔值），并选出最优行动。</translation>
    </message>
    <message>
      <source>Draw “{name}” here</source>
      <translation>在此画出“{name}”</translation>
    </message>
    <message>
      <source>Draws</source>
      <translation>模拟次数</translation>
    </message>
    <message>
      <source>Drop it before a node that is on the same paths.</source>
      <translation>请把它放在同一路径上的节点之前。</translation>
    </message>
    <message>
      <source>EVPI = {slopes} × {integral}: the difference of the slopes, times the mean distance by which θ falls on the other side of the break-even value.</source>
      <translation>EVPI = {slopes} × {integral}，即斜率之差乘以线性损失积分（θ 越过平衡值的平均距离）。</translation>
    </message>
    <message>
      <source>EVPI is the expected regret of the best action under the prior: {sum}.</source>
      <translation>先验最优行动的期望后悔值即为 EVPI：{sum}。</translation>
    </message>
    <message>
      <source>EVPI; EVSI; hide the badges; declutter</source>
      <translation>EVPI；EVSI；隐藏标记；简洁</translation>
    </message>
    <message>
      <source>EVPI; EVSI; is research worth it; perfect information</source>
      <translation>情报价值；值不值得调查；完全信息</translation>
    </message>
    <message>
      <source>EVSI is the difference that the result makes, before its cost: {sum}.</source>
      <translation>不计费用时，有无该信息的期望值之差即为 EVSI：{sum}。</translation>
    </message>
    <message>
      <source>EVSI {evsi} − cost {cost} = net gain {gain}</source>
      <translation>EVSI {evsi} − 费用 {cost} = 净值 {gain}</translation>
    </message>
    <message>
      <source>Each column is a true state</source>
      <translation>每列是一个真实状态</translation>
    </message>
    <message>
      <source>Each column is a variable</source>
      <translation>每列是一个变量</translation>
    </message>
    <message>
      <source>Each column is an alternative</source>
      <translation>每列是一个方案</translation>
    </message>
    <message>
      <source>Each count adds to its prior weight: Dirichlet({prior}) → Dirichlet({posterior}).</source>
      <translation>先验参数加上各自的频数，即得后验分布：Dir({prior}) → Dir({posterior})。</translation>
    </message>
    <message>
      <source>Each curve gives the chance of that total or less. A steeper one is more certain.</source>
      <translation>每条曲线表示总额不超过该数值的概率。曲线越陡，结果越确定。</translation>
    </message>
    <message>
      <source>Each dot is a situation that the plan can reach.</source>
      <translation>每个点是按此策略可能遇到的一种情形。</translation>
    </message>
    <message>
      <source>Each input is varied alone, over its stated range or else {share} either way.</source>
      <translation>每次只变动一个输入：在给定的范围内变动，未给定范围时上下浮动 {share}。</translation>
    </message>
    <message>
      <source>Each node is a fresh draw</source>
      <translation>每个节点都重新发生一次</translation>
    </message>
    <message>
      <source>Each option is judged by that one outcome, whatever its chance.</source>
      <translation>各方案只按这一种结果评判，不考虑其概率。</translation>
    </message>
    <message>
      <source>Each option’s totals</source>
      <translation>各方案的合计</translation>
    </message>
    <message>
      <source>Each project is funded or skipped in turn, while the money lasts.</source>
      <translation>在预算之内，逐个决定每个项目投不投。</translation>
    </message>
    <message>
      <source>Each row is a true state</source>
      <translation>每行是一个真实状态</translation>
    </message>
    <message>
      <source>Each row is a variable</source>
      <translation>每行是一个变量</translation>
    </message>
    <message>
      <source>Each row is an alternative</source>
      <translation>每行是一个方案</translation>
    </message>
    <message>
      <source>Each row is one case of {given}, and gives the chance of each outcome of “{name}” in that case. Each row adds up to 1; # is the rest.</source>
      <translation>每一行对应{given}的一种情况，给出该情况下“{name}”各结果的条件概率。每行之和为 1；# 表示剩余部分。</translation>
    </message>
    <message>
      <source>Each row is the chance that one item in the sample counts.</source>
      <translation>每一行填样本中任取一件属于所计类别（如次品）的概率。</translation>
    </message>
    <message>
      <source>Each row is the mean count for one unit of the sample.</source>
      <translation>每一行是单位样本的平均发生次数。</translation>
    </message>
    <message>
      <source>Each rule holds in every situation that the plan can reach, if it is followed from the start.</source>
      <translation>只要从头按策略执行，每条规则在可能遇到的所有情形下都成立。</translation>
    </message>
    <message>
      <source>Each step is measured after those above it. In another order their sizes may differ.</source>
      <translation>每一项的影响都是在它上面各项改动之后计算的；换一种顺序，各项的大小可能不同。</translation>
    </message>
    <message>
      <source>Each total that you could end with, and its chance.</source>
      <translation>最终可能得到的各个合计值及其概率。</translation>
    </message>
    <message>
      <source>Each unit of “{name}” counts as {price}.</source>
      <translation>每单位“{name}”折合 {price}。</translation>
    </message>
    <message>
      <source>Each value</source>
      <translation>逐个输入</translation>
    </message>
    <message>
      <source>Each value is that of the best plan, were that outcome known from the start. The other uncertainties stay uncertain, and those that are related to it are revised.</source>
      <translation>每个数值都是事先知道该结果时最优策略的价值。其他不确定因素仍然未知，与它相关的则按贝叶斯公式修正。</translation>
    </message>
    <message>
      <source>Each year</source>
      <translation>每年</translation>
    </message>
    <message>
      <source>Each year’s flows, the payback and the rates of return.</source>
      <translation>逐年现金流量、投资回收期和内部收益率。</translation>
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
      <source>Editing</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Effect</source>
      <translation>影响</translation>
    </message>
    <message>
      <source>Effect of ±10%</source>
      <translation>±10% 的影响</translation>
    </message>
    <message>
      <source>Efficiency</source>
      <translation>效率</translation>
    </message>
    <message>
      <source>Efficiency, EVSI ÷ EVPI</source>
      <translation>效率（EVSI ÷ EVPI）</translation>
    </message>
    <message>
      <source>Efficient</source>
      <translation>有效策略</translation>
    </message>
    <message>
      <source>End</source>
      <translation>结果点</translation>
    </message>
    <message>
      <source>Ends at year</source>
      <translation>结束于（年）</translation>
    </message>
    <message>
      <source>Enter as</source>
      <translation>输入方式</translation>
    </message>
    <message>
      <source>Enter each once</source>
      <translation>改为只输入一次</translation>
    </message>
    <message>
      <source>Entered</source>
      <translation>输入值</translation>
    </message>
    <message>
      <source>Equal chances</source>
      <translation>等可能</translation>
    </message>
    <message>
      <source>Equally good: {names}</source>
      <translation>同样好：{names}</translation>
    </message>
    <message>
      <source>Equally likely</source>
      <translation>等可能</translation>
    </message>
    <message>
      <source>Equally likely slices of {distribution}.</source>
      <translation>{distribution} 的等概率分段。</translation>
    </message>
    <message>
      <source>Esc ends</source>
      <translation>按 Esc 退出</translation>
    </message>
    <message>
      <source>Estimate</source>
      <translation>估计值</translation>
    </message>
    <message>
      <source>Estimate a function of θ (optional)</source>
      <translation>改为估计 θ 的函数（可不填）</translation>
    </message>
    <message>
      <source>Estimate of {name}: {value}</source>
      <translation>“{name}”的估计值：{value}</translation>
    </message>
    <message>
      <source>Estimates</source>
      <translation>三点估计</translation>
    </message>
    <message>
      <source>Estimates: {values}</source>
      <translation>估计值：{values}</translation>
    </message>
    <message>
      <source>Every count</source>
      <translation>显示每个计数</translation>
    </message>
    <message>
      <source>Every result, and each figure that you type, is of this scenario.</source>
      <translation>当前的所有结果和输入的数值都属于这一情景。</translation>
    </message>
    <message>
      <source>Everywhere</source>
      <translation>所有节点</translation>
    </message>
    <message>
      <source>Exact</source>
      <translation>精确值</translation>
    </message>
    <message>
      <source>Exact fractions</source>
      <translation>精确分数</translation>
    </message>
    <message>
      <source>Excel model; cash-flow model; DCF; take payoffs from a spreadsheet</source>
      <translation>Excel 模型；现金流量模型；财务模型；DCF；从电子表格取损益</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Excel workbooks</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Excel; spreadsheet; CSV; bring in a table</source>
      <translation>电子表格；读入表格</translation>
    </message>
    <message>
      <source>Excel; spreadsheet; audit</source>
      <translation>电子表格；核对；审计</translation>
    </message>
    <message>
      <source>Exercise sheet</source>
      <translation>习题</translation>
    </message>
    <message>
      <source>Expand</source>
      <translation>扩建</translation>
    </message>
    <message>
      <source>Expand yet?</source>
      <translation>是否扩建</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>期望值</translation>
    </message>
    <message>
      <source>Expected cost</source>
      <translation>期望费用</translation>
    </message>
    <message>
      <source>Expected flow</source>
      <translation>期望现金流量</translation>
    </message>
    <message>
      <source>Expected net gain of sampling: a test’s worth less its cost. Above zero, it pays.</source>
      <translation>抽样净值：抽样信息价值减去费用；大于零就值得做。</translation>
    </message>
    <message>
      <source>Expected regret</source>
      <translation>期望后悔值</translation>
    </message>
    <message>
      <source>Expected regret of the best action</source>
      <translation>最优行动的期望后悔值</translation>
    </message>
    <message>
      <source>Expected value</source>
      <translation>期望损益值</translation>
    </message>
    <message>
      <source>Expected value of perfect information: the most that knowing the outcome first is worth.</source>
      <translation>完全信息价值：事先确知结果，最多值得付出多少。</translation>
    </message>
    <message>
      <source>Expected value of sample information: the most that a test’s result is worth.</source>
      <translation>抽样信息价值：得知试验或抽样的结果，最多值得付出多少。</translation>
    </message>
    <message>
      <source>Exponent</source>
      <translation>指数</translation>
    </message>
    <message>
      <source>Exponent (below 1 is averse to risk)</source>
      <translation>指数（小于 1 为厌恶风险）</translation>
    </message>
    <message>
      <source>Exponential utility</source>
      <translation>指数效用</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export a workbook…</source>
      <translation>导出工作簿…</translation>
    </message>
    <message>
      <source>Export the tree as slides…</source>
      <translation>将决策树导出为幻灯片…</translation>
    </message>
    <message>
      <source>Exported to {path}</source>
      <translation>已导出到 {path}</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>导出</translation>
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
      <source>Factor</source>
      <translation>系数</translation>
    </message>
    <message>
      <source>Fails</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Failures</source>
      <translation>失效数</translation>
    </message>
    <message>
      <source>Falls</source>
      <translation>下跌</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Figures are averaged over the distributions. No decision sees a draw.</source>
      <translation>各项数值都是按分布求得的期望；决策时并不知道这些变量的实际取值。</translation>
    </message>
    <message>
      <source>Figures matched: {n:,}. Variables added: {added:,}.</source>
      <translation>匹配到 {n:,} 个数值，新增 {added:,} 个变量。</translation>
    </message>
    <message>
      <source>Figures on branches</source>
      <translation>分枝上的数值</translation>
    </message>
    <message>
      <source>File format</source>
      <translation>文件格式</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>文件类型：</translation>
    </message>
    <message>
      <source>Fill in every cell of the table.</source>
      <translation>请填写表中的每一格。</translation>
    </message>
    <message>
      <source>Fill in from 1 to {n:,} rows.</source>
      <translation>请填写 1 至 {n:,} 行。</translation>
    </message>
    <message>
      <source>Fill in the tree from right to left, prune the rejected options, and state the best plan.</source>
      <translation>从右向左计算，填出决策树中的空白，剪去落选的方案枝，并写出最优方案。</translation>
    </message>
    <message>
      <source>Fill in the tree from right to left.</source>
      <translation>从右向左计算，填出决策树中的空白。</translation>
    </message>
    <message>
      <source>Fill in “{field}”.</source>
      <translation>请填写“{field}”。</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find a command</source>
      <translation>查找命令</translation>
    </message>
    <message>
      <source>Find a command…</source>
      <translation>查找命令…</translation>
    </message>
    <message>
      <source>Find a label, name, note or formula</source>
      <translation>查找标签、名称、备注或公式</translation>
    </message>
    <message>
      <source>Find a name, figure, unit or source</source>
      <translation>查找名称、数值、单位或来源</translation>
    </message>
    <message>
      <source>Find my risk tolerance…</source>
      <translation>测定我的风险容忍度…</translation>
    </message>
    <message>
      <source>Find on this page</source>
      <translation>在本页查找</translation>
    </message>
    <message>
      <source>Find the EVPI, and the EVSI of {tests}. Is it worth its cost?</source>
      <translation>求完全信息价值（EVPI）和{tests}的抽样信息价值（EVSI），并判断是否合算。</translation>
    </message>
    <message>
      <source>Find the EVSI of {tests}. Is it worth its cost?</source>
      <translation>求{tests}的抽样信息价值（EVSI），并判断是否合算。</translation>
    </message>
    <message>
      <source>Find the best sample size</source>
      <translation>求最佳样本容量</translation>
    </message>
    <message>
      <source>Find the best size of a sample.</source>
      <translation>求最佳样本容量。</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>Finding the best action for each result of a test in turn.</source>
      <translation>对试验的每种结果，逐一求出最优行动。</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>分析结果</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>直到结束</translation>
    </message>
    <message>
      <source>First name the variable that “{name}” sets.</source>
      <translation>请先为“{name}”所赋值的变量命名。</translation>
    </message>
    <message>
      <source>First put right the probabilities at {node}.</source>
      <translation>请先改正{node}处的概率。</translation>
    </message>
    <message>
      <source>First quantity</source>
      <translation>第一个量</translation>
    </message>
    <message>
      <source>First say whether the look-alike chance nodes are one uncertainty. Click “Same uncertainty?” on the canvas.</source>
      <translation>请先说明相似的状态节点是否为同一因素：单击画布上的“是同一因素吗？”。</translation>
    </message>
    <message>
      <source>First say whether {node} and its look-alikes are one uncertainty. Click “Same uncertainty?” beside it.</source>
      <translation>请先说明{node}与相似的节点是否为同一因素：单击它旁边的“是同一因素吗？”。</translation>
    </message>
    <message>
      <source>First {n} years</source>
      <translation>前{n}年</translation>
    </message>
    <message>
      <source>First: {action}.</source>
      <translation>第一步：选{action}。</translation>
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
      <source>Fixed</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Fixed cost</source>
      <translation>固定费用</translation>
    </message>
    <message>
      <source>Flip with the next chance node</source>
      <translation>与下一个状态节点互换</translation>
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
      <source>Follow the workbook</source>
      <translation>随工作簿更新</translation>
    </message>
    <message>
      <source>For a probability, that share is of it or of the rest, if that is less.</source>
      <translation>概率的变动幅度按它与其余概率之和中较小者计算。</translation>
    </message>
    <message>
      <source>For each result, its chance and then the chance of each state after it. These also fix the prior of the states, which is replaced.</source>
      <translation>对每个结果，先填它的全概率，再填其后各状态的后验概率。它们同时确定了状态的先验概率，原先验将被替换。</translation>
    </message>
    <message>
      <source>Force this branch</source>
      <translation>强制选择此分枝</translation>
    </message>
    <message>
      <source>Forced</source>
      <translation>已强制</translation>
    </message>
    <message>
      <source>Forced on some paths</source>
      <translation>部分路径上已强制</translation>
    </message>
    <message>
      <source>Forced, whatever it is worth: {names}</source>
      <translation>不论优劣，已强制选择：{names}</translation>
    </message>
    <message>
      <source>Forcing {names} costs {cost} more.</source>
      <translation>强制选择{names}使费用增加 {cost}。</translation>
    </message>
    <message>
      <source>Forcing {names} costs {cost}.</source>
      <translation>强制选择{names}的代价是 {cost}。</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>清除</translation>
    </message>
    <message>
      <source>Forget the last</source>
      <translation>撤回最后一个</translation>
    </message>
    <message>
      <source>Forget what was observed</source>
      <translation>清除观察结果</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>Formula in the model</source>
      <translation>模型中的公式</translation>
    </message>
    <message>
      <source>Formulas</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>Formulas that the results need have changed or moved.</source>
      <translation>计算结果所需的公式有改动或移动。</translation>
    </message>
    <message>
      <source>Formulas, not their results</source>
      <translation>显示公式而非结果</translation>
    </message>
    <message>
      <source>Forward analysis</source>
      <translation>正序分析</translation>
    </message>
    <message>
      <source>Forward and reverse analysis of one decision.</source>
      <translation>对一个决策做正序分析和反序分析。</translation>
    </message>
    <message>
      <source>From a workbook to a board deck</source>
      <translation>从工作簿到董事会汇报</translation>
    </message>
    <message>
      <source>From row</source>
      <translation>上级行</translation>
    </message>
    <message>
      <source>From tables</source>
      <translation>查表值</translation>
    </message>
    <message>
      <source>From the old value to the new</source>
      <translation>从原价值到新价值</translation>
    </message>
    <message>
      <source>From {node}</source>
      <translation>从{node}开始</translation>
    </message>
    <message>
      <source>From “{name}” on</source>
      <translation>从“{name}”起</translation>
    </message>
    <message>
      <source>Function of θ</source>
      <translation>θ 的函数</translation>
    </message>
    <message>
      <source>Fund</source>
      <translation>投资</translation>
    </message>
    <message>
      <source>Fund projects</source>
      <translation>投资项目</translation>
    </message>
    <message>
      <source>Further decisions have too many cases to go through.</source>
      <translation>更靠后的决策情形太多，未能逐一归纳。</translation>
    </message>
    <message>
      <source>Gains: more is better</source>
      <translation>收益：越大越好</translation>
    </message>
    <message>
      <source>Give a cost for each item. Without one, a larger sample is never worse.</source>
      <translation>请给出单件费用。没有它，样本总是越大越好。</translation>
    </message>
    <message>
      <source>Give a low, a base and a high estimate, or just a distribution.</source>
      <translation>请给出低值、基准值和高值，或者只给出一个分布。</translation>
    </message>
    <message>
      <source>Give a variable a distribution, such as normal(100, 15).</source>
      <translation>请给某个变量指定分布，例如 normal(100, 15)。</translation>
    </message>
    <message>
      <source>Give both --at and --out.</source>
      <translation>请同时给出 --at 和 --out。</translation>
    </message>
    <message>
      <source>Give each option of “{name}” a name of its own.</source>
      <translation>请为“{name}”的每个方案取不同的名称。</translation>
    </message>
    <message>
      <source>Give from 1 to {n} quantities.</source>
      <translation>请给出 1 至 {n} 个未知量。</translation>
    </message>
    <message>
      <source>Give from 2 to {n} actions.</source>
      <translation>请给出 2 至 {n} 个行动。</translation>
    </message>
    <message>
      <source>Give it up</source>
      <translation>放弃机会</translation>
    </message>
    <message>
      <source>Give the likelihood too, with --likelihood.</source>
      <translation>请同时用 --likelihood 给出似然函数。</translation>
    </message>
    <message>
      <source>Give the posterior and the Bayes estimate of a quantity.</source>
      <translation>求未知量的后验分布和贝叶斯估计。</translation>
    </message>
    <message>
      <source>Give two or more shares, each with a prior weight.</source>
      <translation>请给出至少两个比例，并为每个比例填写先验参数。</translation>
    </message>
    <message>
      <source>Give what each pays if it succeeds, or leave that blank for a mere test. Then give its chance of success under each outcome.</source>
      <translation>收益指成功时的收益，只提供信息的试验可不填。再填各种状态下的成功概率。</translation>
    </message>
    <message>
      <source>Give what each pays if it succeeds. Leave the chance blank for a sure thing. Rows can be pasted from Excel.</source>
      <translation>收益指成功时的收益。必定成功的项目，概率可不填。各行可从 Excel 粘贴。</translation>
    </message>
    <message>
      <source>Given new values ({n:,}): {names}</source>
      <translation>更新取值（{n:,} 个）：{names}</translation>
    </message>
    <message>
      <source>Given up</source>
      <translation>损失的价值</translation>
    </message>
    <message>
      <source>Given {evidence}</source>
      <translation>已知{evidence}</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>Go ahead</source>
      <translation>实施</translation>
    </message>
    <message>
      <source>Go ahead?</source>
      <translation>是否实施？</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Go on to “{name}”</source>
      <translation>接着转到“{name}”</translation>
    </message>
    <message>
      <source>Go round again after</source>
      <translation>哪些结果之后继续</translation>
    </message>
    <message>
      <source>Go through “{name}” and all that follows it several times. Each round is a new trial.</source>
      <translation>把“{name}”及其后的部分重复若干轮，其中的不确定因素每轮都重新发生一次。</translation>
    </message>
    <message>
      <source>Go to the panels, or back</source>
      <translation>在画布与面板间切换</translation>
    </message>
    <message>
      <source>Go to the tree</source>
      <translation>转到决策树</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>好</translation>
    </message>
    <message>
      <source>Good case (1 in 20)</source>
      <translation>较好情况（5%）</translation>
    </message>
    <message>
      <source>Group counts from</source>
      <translation>计数分组起点</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>表头</translation>
    </message>
    <message>
      <source>Here</source>
      <translation>本程序</translation>
    </message>
    <message>
      <source>Here the variables are drawn at random, so the figures have a standard error.</source>
      <translation>这里随机抽取各变量，因此数值带有标准误。</translation>
    </message>
    <message>
      <source>Here {name} is fixed, and what is correlated with it keeps its own distribution.</source>
      <translation>这里把{name}固定下来，与它相关的变量仍保持各自的分布。</translation>
    </message>
    <message>
      <source>Here {name} is taken as known, in place of its distribution.</source>
      <translation>这里把{name}当作已知，不再使用其分布。</translation>
    </message>
    <message>
      <source>Hide the solution</source>
      <translation>隐藏解答</translation>
    </message>
    <message>
      <source>High</source>
      <translation>高值</translation>
    </message>
    <message>
      <source>Highest</source>
      <translation>最高</translation>
    </message>
    <message>
      <source>Highest payoff</source>
      <translation>收益最大</translation>
    </message>
    <message>
      <source>Horizon</source>
      <translation>计算期</translation>
    </message>
    <message>
      <source>How bad could it get?</source>
      <translation>最坏会怎样？</translation>
    </message>
    <message>
      <source>How far a simulated figure may be off by luck. More draws make it smaller.</source>
      <translation>模拟结果因随机性可能偏差多少；模拟次数越多就越小。</translation>
    </message>
    <message>
      <source>How far results typically fall from their average.</source>
      <translation>结果通常偏离平均数多远。</translation>
    </message>
    <message>
      <source>How much better you could have done, had you known the state.</source>
      <translation>若事先知道真实状态，本可以多得多少。</translation>
    </message>
    <message>
      <source>How often each outcome was seen, or how much weight you give it.</source>
      <translation>各结果出现过多少次，或您给它多大权重。</translation>
    </message>
    <message>
      <source>How often the best strategy goes this way, over all its paths</source>
      <translation>在最优策略的全部路径中，经过该分枝的频繁程度</translation>
    </message>
    <message>
      <source>How things really stand, which you neither know nor control.</source>
      <translation>事情的真实情况；您既不知道，也无法控制。</translation>
    </message>
    <message>
      <source>Hurwicz</source>
      <translation>折中准则</translation>
    </message>
    <message>
      <source>Hurwicz optimism</source>
      <translation>乐观系数</translation>
    </message>
    <message>
      <source>Hurwicz, optimism {share}</source>
      <translation>折中准则，乐观系数 {share}</translation>
    </message>
    <message>
      <source>Hypothesis</source>
      <translation>假设</translation>
    </message>
    <message>
      <source>IRR of expected flows</source>
      <translation>期望现金流量的内部收益率</translation>
    </message>
    <message>
      <source>IRR; payback; NPV; yearly; money at risk; running total</source>
      <translation>内部收益率；投资回收期；净现值；IRR；NPV；逐年；累计</translation>
    </message>
    <message>
      <source>If put in a tree, as {n} equally likely outcomes</source>
      <translation>若放入决策树，分为 {n} 个等概率状态</translation>
    </message>
    <message>
      <source>If {case}</source>
      <translation>当{case}时</translation>
    </message>
    <message>
      <source>If {conditions}, at {name}:</source>
      <translation>若{conditions}，在{name}：</translation>
    </message>
    <message>
      <source>If {conditions}:</source>
      <translation>若{conditions}：</translation>
    </message>
    <message>
      <source>If {name} falls from {now} to below {value}, {action} is best.</source>
      <translation>若{name}从 {now} 降到 {value} 以下，则{action}最优。</translation>
    </message>
    <message>
      <source>If {name} rises at all from {now}, {action} is best.</source>
      <translation>{name}只要略高于 {now}，就是{action}最优。</translation>
    </message>
    <message>
      <source>If {name} rises from {now} to above {value}, {action} is best.</source>
      <translation>若{name}从 {now} 升到 {value} 以上，则{action}最优。</translation>
    </message>
    <message>
      <source>If {name} were fixed between {low} and {high}, {action} would be best.</source>
      <translation>若把{name}固定在 {low} 到 {high} 之间，则{action}最优。</translation>
    </message>
    <message>
      <source>If {name} were known to lie between {low} and {high}, {action} would be best.</source>
      <translation>若已知{name}为 {low} 到 {high} 之间的某个值，则{action}最优。</translation>
    </message>
    <message>
      <source>If {outcomes}: {action}</source>
      <translation>若{outcomes}：{action}</translation>
    </message>
    <message>
      <source>If “{name}” were known to be “{outcome}” (a chance of {chance}), “{option}” would be best.</source>
      <translation>若事先知道“{name}”为“{outcome}”（概率 {chance}），则“{option}”最优。</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import a table</source>
      <translation>导入表格</translation>
    </message>
    <message>
      <source>Import as</source>
      <translation>导入为</translation>
    </message>
    <message>
      <source>Import as a table instead</source>
      <translation>改为按表格导入</translation>
    </message>
    <message>
      <source>Importing</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>In 99 cases of 100, at most {amount} is at risk at any year’s end.</source>
      <translation>按各年年末计，资金敞口有 99% 的把握不超过 {amount}。</translation>
    </message>
    <message>
      <source>In a formula, an x that you type becomes θ.</source>
      <translation>在公式中输入 x，会自动变为 θ。</translation>
    </message>
    <message>
      <source>In a model with a loop, its counters and its branches’ years are not inputs.</source>
      <translation>模型含循环时，循环的计数变量和分枝的年数不作为输入。</translation>
    </message>
    <message>
      <source>In each scenario, later decisions are made as is best in that scenario.</source>
      <translation>后续决策均按各情景下的最优做法计算。</translation>
    </message>
    <message>
      <source>In every situation</source>
      <translation>在所有情形下</translation>
    </message>
    <message>
      <source>In formulas</source>
      <translation>公式中的名称</translation>
    </message>
    <message>
      <source>In formulas, powers and changes of unit are not inputs.</source>
      <translation>公式中的乘方次数和单位换算不算输入。</translation>
    </message>
    <message>
      <source>In full</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>In no row or column</source>
      <translation>不在任何行或列中</translation>
    </message>
    <message>
      <source>In the tree</source>
      <translation>决策树中</translation>
    </message>
    <message>
      <source>In the workbook</source>
      <translation>工作簿中的值</translation>
    </message>
    <message>
      <source>In year {n}</source>
      <translation>第 {n} 年</translation>
    </message>
    <message>
      <source>In “{formula}”: {cause}</source>
      <translation>公式“{formula}”：{cause}</translation>
    </message>
    <message>
      <source>Independent</source>
      <translation>相互独立</translation>
    </message>
    <message>
      <source>Influence diagram</source>
      <translation>影响图</translation>
    </message>
    <message>
      <source>Information probability tree</source>
      <translation>信息概率树</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Input at its high end</source>
      <translation>输入取高值</translation>
    </message>
    <message>
      <source>Input at its low end</source>
      <translation>输入取低值</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>输入</translation>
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
      <source>Installing</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>Interest factors</source>
      <translation>复利系数</translation>
    </message>
    <message>
      <source>Into the tree</source>
      <translation>放入决策树</translation>
    </message>
    <message>
      <source>Invest</source>
      <translation>投资</translation>
    </message>
    <message>
      <source>Invest yet?</source>
      <translation>是否投资</translation>
    </message>
    <message>
      <source>Invest, when the time is right</source>
      <translation>择机投资</translation>
    </message>
    <message>
      <source>Is known before</source>
      <translation>决策前已知</translation>
    </message>
    <message>
      <source>It can be presented once it is solved.</source>
      <translation>求解完成后才能演示。</translation>
    </message>
    <message>
      <source>It cannot be drawn: {why}</source>
      <translation>无法绘制：{why}</translation>
    </message>
    <message>
      <source>It cannot occur.</source>
      <translation>不可能发生。</translation>
    </message>
    <message>
      <source>It depends on whether the look-alike chance nodes are one uncertainty.</source>
      <translation>这取决于那些相似的状态节点是否为同一个不确定因素。</translation>
    </message>
    <message>
      <source>It gives {loss} the least posterior mean, by a numerical search from {low} to {high}.</source>
      <translation>在 {low} 至 {high} 之间作数值搜索，此值使 {loss} 的后验均值最小。</translation>
    </message>
    <message>
      <source>It goes on</source>
      <translation>后续从略</translation>
    </message>
    <message>
      <source>It has no criterion {k} to pick.</source>
      <translation>其中没有可选的第 {k} 个目标。</translation>
    </message>
    <message>
      <source>It has no sheet “{name}”, only {names}.</source>
      <translation>其中没有工作表“{name}”，只有{names}。</translation>
    </message>
    <message>
      <source>It has not been read.</source>
      <translation>尚未读取。</translation>
    </message>
    <message>
      <source>It has the least posterior risk (expected loss): {risk}.</source>
      <translation>该行动的后验风险（期望损失）最小，为 {risk}。</translation>
    </message>
    <message>
      <source>It has {n} trees. Pick one with --tree.</source>
      <translation>其中有 {n} 棵树。请用 --tree 选择一棵。</translation>
    </message>
    <message>
      <source>It holds more than {n:,} values.</source>
      <translation>其中的数据超过 {n:,} 项。</translation>
    </message>
    <message>
      <source>It is a document in {kind} format.</source>
      <translation>它是 {kind} 格式的文档。</translation>
    </message>
    <message>
      <source>It is a model in {program} format, which this program cannot import. Draw the tree here, or import its payoffs and probabilities as a table in CSV or Excel.</source>
      <translation>它是 {program} 格式的模型，本程序无法导入。请在本程序中画出这棵树，或把损益值和概率整理成 CSV 或 Excel 表格再导入。</translation>
    </message>
    <message>
      <source>It is a picture.</source>
      <translation>它是一张图片。</translation>
    </message>
    <message>
      <source>It is a tree drawn in cells with {program}, not a table.</source>
      <translation>它是用 {program} 画在单元格中的决策树，不是表格。</translation>
    </message>
    <message>
      <source>It is a zip archive.</source>
      <translation>它是 zip 压缩包。</translation>
    </message>
    <message>
      <source>It is known that “{event}” is “{outcome}”.</source>
      <translation>已知“{event}”为“{outcome}”。</translation>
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
      <source>It is not a table.</source>
      <translation>它不是表格。</translation>
    </message>
    <message>
      <source>It is too large to draw here. Save it, and open the file.</source>
      <translation>树太大，无法在这里绘制。请保存后打开文件查看。</translation>
    </message>
    <message>
      <source>It is worth up to {value} to know {name} before choosing at {node}.</source>
      <translation>若在{node}处决策之前就知道{name}的结果，为此最多值得付出 {value}。</translation>
    </message>
    <message>
      <source>It looks like a tree drawn in cells, not a table.</source>
      <translation>它看起来是画在单元格中的决策树，不是表格。</translation>
    </message>
    <message>
      <source>It makes no difference to the value whether you choose {best}</source>
      <translation>无论选择{best}，价值都相同</translation>
    </message>
    <message>
      <source>It turns out afresh each time, so it cannot be known beforehand.</source>
      <translation>它每次都重新随机发生，无法事先得知。</translation>
    </message>
    <message>
      <source>It uses Qt and PySide6, © The Qt Company Ltd. and others, under the GNU LGPL version 3. The licence is in {path}.</source>
      <translation>本程序依据 GNU LGPL 第 3 版使用 Qt 和 PySide6（© The Qt Company Ltd. 及其他贡献者）。许可证文本位于 {path}。</translation>
    </message>
    <message>
      <source>It was varied from {low} to {high}.</source>
      <translation>考察范围为 {low} 到 {high}。</translation>
    </message>
    <message>
      <source>It would add nothing to know {names} before choosing at {node}.</source>
      <translation>即使在{node}处决策之前就知道{names}的结果，也没有任何好处。</translation>
    </message>
    <message>
      <source>It would take a larger change:</source>
      <translation>需要更大的变动才会改变决策：</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>抽检结果</translation>
    </message>
    <message>
      <source>Its Bayes risk is {forward}. Reverse analysis, by rolling the tree back, leaves an expected regret of {reverse}.</source>
      <translation>其贝叶斯风险为 {forward}；用决策树作反序分析，所得期望后悔值为 {reverse}。</translation>
    </message>
    <message>
      <source>Its Bayes risk, the mean of the least posterior losses, is {risk}.</source>
      <translation>其贝叶斯风险等于各最小后验损失的期望，为 {risk}。</translation>
    </message>
    <message>
      <source>Its branches are not written out. They come to {value}.</source>
      <translation>其分枝未展开，结果为 {value}。</translation>
    </message>
    <message>
      <source>Its format is version {found}, and this program reads up to version {known}. A newer program may open it.</source>
      <translation>其格式版本为 {found}，本程序最高只能读取版本 {known}。较新的程序也许能打开它。</translation>
    </message>
    <message>
      <source>Its formula is multiplied by this percentage, wherever it is used.</source>
      <translation>其公式在每个用到的地方都乘以这个百分数。</translation>
    </message>
    <message>
      <source>Its mean under {distribution} cannot be worked out: the integral does not settle, and may diverge.</source>
      <translation>无法求出它在 {distribution} 下的均值：积分不稳定，可能发散。</translation>
    </message>
    <message>
      <source>Its mean under {distribution} does not exist: the integral diverges, or is too large to work out.</source>
      <translation>它在 {distribution} 下的均值不存在：积分发散，或大到无法计算。</translation>
    </message>
    <message>
      <source>Its name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Its own uncertainty</source>
      <translation>单独作为一个不确定因素</translation>
    </message>
    <message>
      <source>Its paths have more than {n:,} nodes in all.</source>
      <translation>各条路径合计超过 {n:,} 个节点。</translation>
    </message>
    <message>
      <source>Its paths have more than {n:,} steps in all.</source>
      <translation>各条路径合计超过 {n:,} 步。</translation>
    </message>
    <message>
      <source>Its result</source>
      <translation>观察到的结果</translation>
    </message>
    <message>
      <source>Its text cannot be read. Save it as CSV UTF-8, or as .xlsx.</source>
      <translation>无法读取其中的文字。请另存为 CSV UTF-8 或 .xlsx。</translation>
    </message>
    <message>
      <source>Joint</source>
      <translation>联合概率</translation>
    </message>
    <message>
      <source>Joint = prior × likelihood. Marginal = the sum of the joints. Posterior = joint ÷ marginal.</source>
      <translation>联合概率 = 先验概率 × 条件概率；全概率 = 联合概率之和；后验概率 = 联合概率 ÷ 全概率。</translation>
    </message>
    <message>
      <source>Joint probability</source>
      <translation>联合概率</translation>
    </message>
    <message>
      <source>Keep every count</source>
      <translation>保留每个计数</translation>
    </message>
    <message>
      <source>Keep it for good</source>
      <translation>不再退出</translation>
    </message>
    <message>
      <source>Keep the copies after each result linked to the original</source>
      <translation>各结果之后的副本与原件保持关联</translation>
    </message>
    <message>
      <source>Keep the option open</source>
      <translation>保留选择权</translation>
    </message>
    <message>
      <source>Keep within a budget</source>
      <translation>在预算内选项目</translation>
    </message>
    <message>
      <source>Keep {names}.</source>
      <translation>保留{names}。</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Know “{name}” just before “{other}”</source>
      <translation>在“{other}”之前得知“{name}”</translation>
    </message>
    <message>
      <source>Knowing any one outcome before the first decision would not improve this plan.</source>
      <translation>即使在第一次决策之前就知道某一个因素的结果，也没有更好的策略。</translation>
    </message>
    <message>
      <source>Knowing {names} together is worth {joint}. Their separate values add up to {apart}.</source>
      <translation>同时知道{names}的价值是 {joint}；它们各自的价值之和是 {apart}。</translation>
    </message>
    <message>
      <source>Knowing {name} from the start would improve this plan by {value}.</source>
      <translation>若事先知道{name}的结果，期望值可改善 {value}。</translation>
    </message>
    <message>
      <source>Knowing “{name}” from the start would improve this plan by about {value}.</source>
      <translation>若事先知道“{name}”的值，期望值约可改善 {value}。</translation>
    </message>
    <message>
      <source>Known</source>
      <translation>已知</translation>
    </message>
    <message>
      <source>Known from the start, no outcome of one uncertainty moves the value.</source>
      <translation>无论事先知道哪一个不确定因素的结果，价值都不变。</translation>
    </message>
    <message>
      <source>Known together</source>
      <translation>同时得知</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Laplace</source>
      <translation>等可能准则</translation>
    </message>
    <message>
      <source>Laplace (equal chances)</source>
      <translation>等可能准则</translation>
    </message>
    <message>
      <source>Largest regret</source>
      <translation>最大后悔值</translation>
    </message>
    <message>
      <source>Largest value</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>以后</translation>
    </message>
    <message>
      <source>Later decisions are held to the best plan.</source>
      <translation>后续决策固定为最优策略。</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>排列方式</translation>
    </message>
    <message>
      <source>Leaving {node} open adds nothing: you could commit to “{fixed}” now.</source>
      <translation>把{node}留待以后决定并不增加价值：现在就可以定下“{fixed}”。</translation>
    </message>
    <message>
      <source>Leaving {node} open adds {value}, over committing to “{fixed}” now.</source>
      <translation>与现在就定下“{fixed}”相比，把{node}留待以后决定使价值增加 {value}。</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>图例</translation>
    </message>
    <message>
      <source>Less</source>
      <translation>收起</translation>
    </message>
    <message>
      <source>Less is better</source>
      <translation>越少越好</translation>
    </message>
    <message>
      <source>Less likely decisions that are left out: {n:,}.</source>
      <translation>另有 {n:,} 个较少遇到的决策未列出。</translation>
    </message>
    <message>
      <source>Letters as outlines, the same everywhere</source>
      <translation>文字转为轮廓，在各处显示一致</translation>
    </message>
    <message>
      <source>Level {n}</source>
      <translation>第 {n} 档</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Like {example}</source>
      <translation>形如 {example}</translation>
    </message>
    <message>
      <source>Likelihood</source>
      <translation>条件概率</translation>
    </message>
    <message>
      <source>Likelihood (scaled)</source>
      <translation>似然函数（已缩放）</translation>
    </message>
    <message>
      <source>Likelihoods of a test, for this tree</source>
      <translation>试验的条件概率，加入当前的树</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>限制</translation>
    </message>
    <message>
      <source>Linear, unequal each way</source>
      <translation>线性损失（两侧不等）</translation>
    </message>
    <message>
      <source>Link a workbook</source>
      <translation>链接工作簿</translation>
    </message>
    <message>
      <source>Link a workbook…</source>
      <translation>链接工作簿…</translation>
    </message>
    <message>
      <source>Link it to “{name}”</source>
      <translation>链接到“{name}”</translation>
    </message>
    <message>
      <source>Link “{name}”</source>
      <translation>链接“{name}”</translation>
    </message>
    <message>
      <source>List the count at which each group begins, such as 1, 2, 5.</source>
      <translation>请列出每组的起始计数，例如 1, 2, 5。</translation>
    </message>
    <message>
      <source>List the decision rules. Find each one’s risk function and Bayes risk, and the best rule.</source>
      <translation>列出全部决策法则，求各法则的风险函数和贝叶斯风险，并选出最优法则。</translation>
    </message>
    <message>
      <source>List the typed cells that feed a cell of a workbook.</source>
      <translation>列出工作簿中某个单元格所依赖的输入单元格。</translation>
    </message>
    <message>
      <source>Listing every decision rule, and taking the one with the least Bayes risk.</source>
      <translation>列出全部决策法则，选出贝叶斯风险最小的一个。</translation>
    </message>
    <message>
      <source>Logarithmic utility</source>
      <translation>对数效用</translation>
    </message>
    <message>
      <source>Look at one item at a time, and decide as soon as another is not worth its cost.</source>
      <translation>逐件抽检，一旦再抽一件不划算，就做出决定。</translation>
    </message>
    <message>
      <source>Look at one more</source>
      <translation>再抽一件</translation>
    </message>
    <message>
      <source>Look in:</source>
      <translation>查找范围：</translation>
    </message>
    <message>
      <source>Loop back</source>
      <translation>循环</translation>
    </message>
    <message>
      <source>Loop back to…</source>
      <translation>循环回到…</translation>
    </message>
    <message>
      <source>Loops are written out as far as they can be reached. A change that leads further shows #N/A.</source>
      <translation>循环只展开到能够到达之处。若修改后会走得更远，则显示 #N/A。</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Loss formula</source>
      <translation>损失公式</translation>
    </message>
    <message>
      <source>Loss k₀ if wrongly accepted</source>
      <translation>错误接受的损失 k₀</translation>
    </message>
    <message>
      <source>Loss k₁ if wrongly rejected</source>
      <translation>错误拒绝的损失 k₁</translation>
    </message>
    <message>
      <source>Loss matrix</source>
      <translation>损失矩阵</translation>
    </message>
    <message>
      <source>Loss of each action</source>
      <translation>各行动的损失</translation>
    </message>
    <message>
      <source>Loss of “{action}”</source>
      <translation>“{action}”的损失</translation>
    </message>
    <message>
      <source>Loss per unit too high</source>
      <translation>每估高一单位的损失</translation>
    </message>
    <message>
      <source>Loss per unit too low</source>
      <translation>每估低一单位的损失</translation>
    </message>
    <message>
      <source>Lot size</source>
      <translation>批量</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>低值</translation>
    </message>
    <message>
      <source>Low, base and high get chances of 30%, 40% and 30%: give a low and a high that are each passed one time in ten. To use any other cell, click it on the sheet.</source>
      <translation>低、基准、高三档的概率为 30%、40%、30%；低值和高值请各取约有一成可能被突破的数。如需使用其他单元格，请在工作表中单击它。</translation>
    </message>
    <message>
      <source>Lower bound</source>
      <translation>下界</translation>
    </message>
    <message>
      <source>Lowest</source>
      <translation>最低</translation>
    </message>
    <message>
      <source>Lowest cost</source>
      <translation>费用最小</translation>
    </message>
    <message>
      <source>MEASURES</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Make a deck…</source>
      <translation>制作汇报幻灯片…</translation>
    </message>
    <message>
      <source>Make a new tree</source>
      <translation>新建决策树</translation>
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
      <translation>最后一项取剩余概率</translation>
    </message>
    <message>
      <source>Make them one</source>
      <translation>合为同一因素</translation>
    </message>
    <message>
      <source>Making sure that {name} turns out “{outcome}” would add {value}.</source>
      <translation>若能确保{name}的结果为“{outcome}”，价值将增加 {value}。</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>使用手册</translation>
    </message>
    <message>
      <source>Marginal</source>
      <translation>全概率</translation>
    </message>
    <message>
      <source>Marginals and posteriors…</source>
      <translation>全概率与后验概率…</translation>
    </message>
    <message>
      <source>Mark an input as uncertain, or as part of a decision.</source>
      <translation>请至少把一个输入标为不确定因素，或标为决策的一部分。</translation>
    </message>
    <message>
      <source>Mark as observed</source>
      <translation>标记为已观察到</translation>
    </message>
    <message>
      <source>Mark the differences on the tree</source>
      <translation>在树上标出差异</translation>
    </message>
    <message>
      <source>Mark the inputs that matter</source>
      <translation>标出关键输入</translation>
    </message>
    <message>
      <source>Maximax</source>
      <translation>乐观准则</translation>
    </message>
    <message>
      <source>Maximax (optimist)</source>
      <translation>乐观准则</translation>
    </message>
    <message>
      <source>Maximin</source>
      <translation>悲观准则</translation>
    </message>
    <message>
      <source>Maximin (pessimist)</source>
      <translation>悲观准则</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>Mean gap when it is missed</source>
      <translation>未达标时的平均差距</translation>
    </message>
    <message>
      <source>Mean of the highest {share}</source>
      <translation>最高 {share} 的均值</translation>
    </message>
    <message>
      <source>Mean of the lowest {share}</source>
      <translation>最低 {share} 的均值</translation>
    </message>
    <message>
      <source>Mean of θ</source>
      <translation>θ 的均值</translation>
    </message>
    <message>
      <source>Mean μ</source>
      <translation>均值 μ</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Measure {n}</source>
      <translation>指标 {n}</translation>
    </message>
    <message>
      <source>Measures</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Mend the model’s problems first.</source>
      <translation>请先修正模型中的问题。</translation>
    </message>
    <message>
      <source>Mend the problems to get a recommendation.</source>
      <translation>修正问题后即可得到建议。</translation>
    </message>
    <message>
      <source>Mend this first: {problem}</source>
      <translation>请先改正：{problem}</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>计算方法</translation>
    </message>
    <message>
      <source>Minimax regret</source>
      <translation>最小后悔值准则</translation>
    </message>
    <message>
      <source>Minimum θ₀</source>
      <translation>下限 θ₀</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>众数</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Model answer</source>
      <translation>参考答案</translation>
    </message>
    <message>
      <source>Money</source>
      <translation>金额</translation>
    </message>
    <message>
      <source>Money alone</source>
      <translation>仅货币收支</translation>
    </message>
    <message>
      <source>Money and “{name}”</source>
      <translation>金额与“{name}”的权衡</translation>
    </message>
    <message>
      <source>Money at risk, 99 cases of 100</source>
      <translation>资金敞口（99% 的把握）</translation>
    </message>
    <message>
      <source>Money here takes in the other measures at their prices.</source>
      <translation>这里的金额已包含按价格折算的其他指标。</translation>
    </message>
    <message>
      <source>Money over time, and more than money</source>
      <translation>现金流量与其他指标</translation>
    </message>
    <message>
      <source>Money, with measures priced</source>
      <translation>金额（计入指标价格）</translation>
    </message>
    <message>
      <source>Monte Carlo; random draws; distribution</source>
      <translation>蒙特卡洛；蒙特卡罗；随机抽样；仿真；分布</translation>
    </message>
    <message>
      <source>Month {n}</source>
      <translation>{n} 个月后</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More is better</source>
      <translation>越多越好</translation>
    </message>
    <message>
      <source>More than {n:,} paths follow {node}, and no two of them lead to the same situation.</source>
      <translation>{node}之后有超过 {n:,} 条路径，且各自通向不同的情形。</translation>
    </message>
    <message>
      <source>Most money at risk</source>
      <translation>最大资金敞口</translation>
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
      <source>N(100, 225) gives the variance, and N(100, 15²) is the same.</source>
      <translation>N(100, 225) 中的 225 是方差，也可写作 N(100, 15²)。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name: ______________    Class: ______________    Number: ______________</source>
      <translation>姓名：______________　班级：______________　学号：______________</translation>
    </message>
    <message>
      <source>Net gain</source>
      <translation>净值</translation>
    </message>
    <message>
      <source>Net gain (ENGS)</source>
      <translation>抽样净值（ENGS）</translation>
    </message>
    <message>
      <source>Neutral to risk</source>
      <translation>风险中性</translation>
    </message>
    <message>
      <source>Neutral: go by expected value</source>
      <translation>风险中性：按期望值决策</translation>
    </message>
    <message>
      <source>Never expand</source>
      <translation>不再扩建</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新建</translation>
    </message>
    <message>
      <source>New scenario</source>
      <translation>新建情景</translation>
    </message>
    <message>
      <source>New scenario…</source>
      <translation>新建情景…</translation>
    </message>
    <message>
      <source>New variables ({n:,}): {names}</source>
      <translation>新变量（{n:,} 个）：{names}</translation>
    </message>
    <message>
      <source>New variable…</source>
      <translation>新变量…</translation>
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
      <source>Next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next {n} years</source>
      <translation>后{n}年</translation>
    </message>
    <message>
      <source>No branch leads to the first node.</source>
      <translation>第一个节点之前没有分枝。</translation>
    </message>
    <message>
      <source>No branch of {node} can be taken in every copy.</source>
      <translation>{node}没有哪个分枝能在每个副本中都采用。</translation>
    </message>
    <message>
      <source>No branch reads “{name}” before it is known.</source>
      <translation>没有分枝在得知“{name}”之前引用它。</translation>
    </message>
    <message>
      <source>No branch takes any time, so all amounts fall at the start.</source>
      <translation>没有任何分枝占用时间，所有金额都发生在期初。</translation>
    </message>
    <message>
      <source>No branch’s money can be written with interest factors.</source>
      <translation>没有哪条分枝的金额能用复利系数表示。</translation>
    </message>
    <message>
      <source>No command has that name. Try another word.</source>
      <translation>没有找到这样的命令，请换个说法试试。</translation>
    </message>
    <message>
      <source>No decision rules are listed. {why}</source>
      <translation>未列出决策法则。{why}</translation>
    </message>
    <message>
      <source>No decision sees the draw: each knows only what its own path has revealed.</source>
      <translation>决策时并不知道变量的实际取值，只知道此前路径上已经揭晓的信息。</translation>
    </message>
    <message>
      <source>No decision to make</source>
      <translation>没有需要做的决策</translation>
    </message>
    <message>
      <source>No effect: set on branches</source>
      <translation>不起作用：已由分枝设定</translation>
    </message>
    <message>
      <source>No estimate is exactly right, so the posterior risk is 1. The chart shows the chance of missing by more than {near}.</source>
      <translation>任何估计都不会恰好命中，所以后验风险为 1。图中是误差超过 {near} 的概率。</translation>
    </message>
    <message>
      <source>No input that was varied changes the value over its range.</source>
      <translation>所考察的输入在其范围内都不改变结果。</translation>
    </message>
    <message>
      <source>No input that was varied changes {name}.</source>
      <translation>所变动的输入都不影响{name}。</translation>
    </message>
    <message>
      <source>No one table fits these figures, so nothing has changed. {cause}</source>
      <translation>没有一张概率表能同时符合这些数字，因此未作改动。{cause}</translation>
    </message>
    <message>
      <source>No one uncertainty is worth knowing first here</source>
      <translation>在此处，任何单个不确定因素的信息价值都为 0</translation>
    </message>
    <message>
      <source>No option dominates another, so the choice can turn on your attitude to risk.</source>
      <translation>没有哪个方案随机占优，所以选择可能取决于您的风险态度。</translation>
    </message>
    <message>
      <source>No option is best in every scenario. The robust choice is {option}: it falls short of the best by at most {regret}, and every other option may fall further.</source>
      <translation>没有哪个方案在所有情景下都最优。最稳健的是{option}：它与最优方案至多相差 {regret}，其他方案都可能差得更多。</translation>
    </message>
    <message>
      <source>No rounding</source>
      <translation>不舍入</translation>
    </message>
    <message>
      <source>No sample is worth its cost.</source>
      <translation>无论抽多少，抽样信息价值都抵不上费用。</translation>
    </message>
    <message>
      <source>No sample is worth its cost. Decide now.</source>
      <translation>无论抽多少，抽样信息价值都抵不上费用，应直接决策。</translation>
    </message>
    <message>
      <source>No short rule was found for every case. These cover at least {share} of the times that it is decided:</source>
      <translation>没有找到适用于所有情形的简短规则。遇到这项决策时，以下几条至少有 {share} 的概率适用：</translation>
    </message>
    <message>
      <source>No short rule was found. The tree shows each case.</source>
      <translation>没有找到简短的规则，各种情形请看决策树。</translation>
    </message>
    <message>
      <source>No single variable is clearly worth knowing, in a simulation.</source>
      <translation>模拟显示，没有哪一个变量明显值得事先弄清。</translation>
    </message>
    <message>
      <source>No uncertainty in the tree has the outcomes {rows}, or {columns}. If chance nodes have them, make those one uncertainty first.</source>
      <translation>树中没有哪个不确定因素的结果是{rows}或{columns}。如果某些状态节点有这些结果，请先把它们设为同一因素。</translation>
    </message>
    <message>
      <source>No uncertainty is worth controlling.</source>
      <translation>没有值得控制的不确定因素。</translation>
    </message>
    <message>
      <source>No: the figures are wrong</source>
      <translation>否：计算结果有误</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>节点</translation>
    </message>
    <message>
      <source>Node {number}</source>
      <translation>点{number}</translation>
    </message>
    <message>
      <source>Node “{name}” cannot be removed, as “{other}” refers to it.</source>
      <translation>不能删除节点“{name}”，因为“{other}”引用了它。</translation>
    </message>
    <message>
      <source>Node “{name}” is a linked copy of itself.</source>
      <translation>节点“{name}”是它自己的关联副本。</translation>
    </message>
    <message>
      <source>Node “{name}” is a linked copy, and cannot have a name, event or branches.</source>
      <translation>节点“{name}”是关联副本，不能有自己的名称、不确定因素或分枝。</translation>
    </message>
    <message>
      <source>Node “{name}” is not joined to the root: it has no parent, and “{root}” is the root already.</source>
      <translation>节点“{name}”没有连到根节点：它没有父节点，而“{root}”已经是根节点。</translation>
    </message>
    <message>
      <source>Node “{name}” is not joined to the root: its parents lead back to it.</source>
      <translation>节点“{name}”没有连到根节点：沿父节点向上又回到了它自己。</translation>
    </message>
    <message>
      <source>Node “{name}” refers to “{other}”, which is not a node.</source>
      <translation>节点“{name}”引用了“{other}”，但没有这个节点。</translation>
    </message>
    <message>
      <source>Node “{name}”: {cause}</source>
      <translation>节点“{name}”：{cause}</translation>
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
      <source>Non-informative: Jeffreys</source>
      <translation>无信息先验：杰弗里斯</translation>
    </message>
    <message>
      <source>Non-informative: flat</source>
      <translation>无信息先验：均匀</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>未找到</translation>
    </message>
    <message>
      <source>Not in the tree yet</source>
      <translation>暂不画入树中</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>暂不</translation>
    </message>
    <message>
      <source>Not on offer</source>
      <translation>不可选</translation>
    </message>
    <message>
      <source>Not solved yet</source>
      <translation>尚未求解</translation>
    </message>
    <message>
      <source>Not used</source>
      <translation>未使用</translation>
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
      <source>Nothing counts after {n} years.</source>
      <translation>{n} 年以后的收支不计。</translation>
    </message>
    <message>
      <source>Nothing to solve yet</source>
      <translation>还没有可求解的内容</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>当前</translation>
    </message>
    <message>
      <source>Nudge</source>
      <translation>微调位置</translation>
    </message>
    <message>
      <source>Null hypothesis H₀</source>
      <translation>原假设 H₀</translation>
    </message>
    <message>
      <source>Number of values</source>
      <translation>观测值个数</translation>
    </message>
    <message>
      <source>Numbers in formulas</source>
      <translation>公式中的数字</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <source>Objective</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Observations</source>
      <translation>观测值</translation>
    </message>
    <message>
      <source>Observations are so cheap that the best sample may be larger than {n:,}, the most that is searched.</source>
      <translation>抽样费用太低，最佳样本容量可能超过搜索上限 {n:,}。</translation>
    </message>
    <message>
      <source>Observe</source>
      <translation>观察</translation>
    </message>
    <message>
      <source>Observed counts, or weights…</source>
      <translation>观察次数或权重…</translation>
    </message>
    <message>
      <source>Odds</source>
      <translation>发生比</translation>
    </message>
    <message>
      <source>Odds…</source>
      <translation>发生比…</translation>
    </message>
    <message>
      <source>Of the inputs varied, {name} moves the value most.</source>
      <translation>在所考察的输入中，{name}对价值的影响最大。</translation>
    </message>
    <message>
      <source>Of the options that tie, this is “{name}”.</source>
      <translation>并列最优的方案不止一个，这里以“{name}”为准。</translation>
    </message>
    <message>
      <source>Offer it before the first decision</source>
      <translation>在第一次决策之前可选做此试验</translation>
    </message>
    <message>
      <source>Offer tests in any order</source>
      <translation>按任意顺序试验</translation>
    </message>
    <message>
      <source>On a loop: how many times, on average</source>
      <translation>循环中：平均经过的次数</translation>
    </message>
    <message>
      <source>On every path through here: {kind}</source>
      <translation>加到经过此处的每条路径：{kind}</translation>
    </message>
    <message>
      <source>On its expected flows, {plan} does not pay back.</source>
      <translation>按期望现金流量，{plan}不能收回投资。</translation>
    </message>
    <message>
      <source>On its expected flows, {plan} is never behind.</source>
      <translation>按期望现金流量，{plan}始终不亏。</translation>
    </message>
    <message>
      <source>On its expected flows, {plan} pays back at year {n}.</source>
      <translation>按期望现金流量，{plan}的投资回收期为 {n} 年。</translation>
    </message>
    <message>
      <source>On money alone, “{plan}” is best.</source>
      <translation>只看货币收支，“{plan}”最优。</translation>
    </message>
    <message>
      <source>On offer</source>
      <translation>可选</translation>
    </message>
    <message>
      <source>On offer if</source>
      <translation>可选条件</translation>
    </message>
    <message>
      <source>On typed values, without the distributions</source>
      <translation>按输入值求解，未考虑分布</translation>
    </message>
    <message>
      <source>One distribution is of counts and the other is not, so they cannot be compared.</source>
      <translation>一个是离散分布，一个是连续分布，无法比较。</translation>
    </message>
    <message>
      <source>One distribution, against another</source>
      <translation>一个分布对另一个分布</translation>
    </message>
    <message>
      <source>One is drawn in the tree, and the other is a variable with a distribution. Enter both in the same way to correlate them.</source>
      <translation>其中一个画在树上，另一个是带分布的变量。两者须以同样的方式输入，才能设定相关性。</translation>
    </message>
    <message>
      <source>One loss can be up to 1e9 times the other.</source>
      <translation>一种损失最多可为另一种的 1e9 倍。</translation>
    </message>
    <message>
      <source>One observation, under each hypothesis</source>
      <translation>两个假设下观测值的分布</translation>
    </message>
    <message>
      <source>One of these trees counts gains and the other costs, so they cannot join.</source>
      <translation>这两棵树一棵计收益，一棵计费用，不能合在一起。</translation>
    </message>
    <message>
      <source>One option beats another for everyone (first order), or for all who dislike risk (second).</source>
      <translation>一个方案对所有人（一阶）或所有厌恶风险的人（二阶）都优于另一个。</translation>
    </message>
    <message>
      <source>One path would meet it twice, and know its outcome the second time.</source>
      <translation>它会在同一条路径上出现两次，而第二次时结果已知。</translation>
    </message>
    <message>
      <source>One piece of code can have up to {n:,} statements.</source>
      <translation>一段代码最多可有 {n:,} 条语句。</translation>
    </message>
    <message>
      <source>One uncertainty</source>
      <translation>是同一因素</translation>
    </message>
    <message>
      <source>One value, against one other</source>
      <translation>简单假设对简单假设</translation>
    </message>
    <message>
      <source>One-way sensitivity</source>
      <translation>单因素灵敏度分析</translation>
    </message>
    <message>
      <source>Only a branch of a chance node has a probability.</source>
      <translation>只有概率枝才有概率。</translation>
    </message>
    <message>
      <source>Only a branch of a decision can be forced.</source>
      <translation>只有方案枝才能被强制选择。</translation>
    </message>
    <message>
      <source>Only a branch of a decision can have a condition.</source>
      <translation>只有方案枝才能设置条件。</translation>
    </message>
    <message>
      <source>Only a chance node can be moved between stages.</source>
      <translation>只有状态节点可以在阶段之间移动。</translation>
    </message>
    <message>
      <source>Only a decision can wait for a sample.</source>
      <translation>只有决策点才能先抽样再决定。</translation>
    </message>
    <message>
      <source>Only a decision or a chance node can have linked copies.</source>
      <translation>只有决策点或状态节点才能有关联副本。</translation>
    </message>
    <message>
      <source>Only after all {n} outcomes on this path</source>
      <translation>仅在这条路径上的全部 {n} 个结果之后</translation>
    </message>
    <message>
      <source>Only after {outcomes}</source>
      <translation>仅在{outcomes}之后</translation>
    </message>
    <message>
      <source>Only an end can lead back to an earlier node.</source>
      <translation>只有结果点才能连回前面的节点。</translation>
    </message>
    <message>
      <source>Only here</source>
      <translation>仅在此处</translation>
    </message>
    <message>
      <source>Only the best {n} options are shown.</source>
      <translation>只显示最优的 {n} 个方案。</translation>
    </message>
    <message>
      <source>Only the sheet “{name}” is read.</source>
      <translation>只读取了工作表“{name}”。</translation>
    </message>
    <message>
      <source>Only the {n:,} inputs that could move the value most were varied.</source>
      <translation>只考察了影响可能最大的 {n:,} 个输入。</translation>
    </message>
    <message>
      <source>Only {n:,} of the inputs were varied.</source>
      <translation>只变动了其中 {n:,} 个输入。</translation>
    </message>
    <message>
      <source>Only {node}</source>
      <translation>仅{node}</translation>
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
      <source>Open {node} first, to see its branches.</source>
      <translation>请先展开{node}，以显示其分枝。</translation>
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
      <source>Optimism must be from 0 to 1.</source>
      <translation>乐观系数须在 0 到 1 之间。</translation>
    </message>
    <message>
      <source>Option</source>
      <translation>方案</translation>
    </message>
    <message>
      <source>Option {n}</source>
      <translation>方案 {n}</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>各方案</translation>
    </message>
    <message>
      <source>Options are compared by: {measure}</source>
      <translation>比较方案的标准：{measure}</translation>
    </message>
    <message>
      <source>Or right-click a branch on the canvas, and mark it as observed.</source>
      <translation>也可以在画布上右击分枝，标记为已观察到。</translation>
    </message>
    <message>
      <source>Other chance nodes have the same outcomes. The test will say nothing about them, unless you make them one uncertainty.</source>
      <translation>还有其他状态节点的结果与它相同。除非把它们设为同一因素，否则试验与它们无关。</translation>
    </message>
    <message>
      <source>Other decisions follow {node}. Choose one that is last on its path.</source>
      <translation>{node}之后还有其他决策。请选择路径上的最后一个决策。</translation>
    </message>
    <message>
      <source>Other probabilities are worked out from this one. As a separate uncertainty, {change}</source>
      <translation>其他概率是据此算出的。若改为独立的因素，{change}</translation>
    </message>
    <message>
      <source>Otherwise every figure is averaged over the distributions.</source>
      <translation>否则，每个数值都是按分布求得的期望。</translation>
    </message>
    <message>
      <source>Otherwise it turns out the same way at every node on a path.</source>
      <translation>否则，同一条路径上各节点的结果相同。</translation>
    </message>
    <message>
      <source>Otherwise {action}.</source>
      <translation>其余情形选{action}。</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Outcome already known</source>
      <translation>结果已知</translation>
    </message>
    <message>
      <source>Outcome of {name}</source>
      <translation>{name}的结果</translation>
    </message>
    <message>
      <source>Outcome {n}</source>
      <translation>状态 {n}</translation>
    </message>
    <message>
      <source>Outcomes in the tree</source>
      <translation>决策树中的状态数</translation>
    </message>
    <message>
      <source>Outcomes: {n:,}</source>
      <translation>共 {n:,} 种结果</translation>
    </message>
    <message>
      <source>Overall value</source>
      <translation>总价值</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>概览</translation>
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
      <source>P/A; P/F; interest tables; rounded factors; annuity</source>
      <translation>P/A；P/F；复利系数表；年金现值系数；查表；舍入</translation>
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
      <source>Page </source>
      <translation>第 </translation>
    </message>
    <message>
      <source>Page Down goes on, Page Up goes back, Esc ends</source>
      <translation>Page Down 下一步，Page Up 上一步，Esc 退出</translation>
    </message>
    <message>
      <source>Page {n} of {count}</source>
      <translation>第 {n} 页，共 {count} 页</translation>
    </message>
    <message>
      <source>Paid already</source>
      <translation>已支付</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Part of a long formula</source>
      <translation>长公式的一部分</translation>
    </message>
    <message>
      <source>Part of the decision “{name}”</source>
      <translation>属于决策“{name}”</translation>
    </message>
    <message>
      <source>Part {n}</source>
      <translation>第 {n} 部分</translation>
    </message>
    <message>
      <source>Past the horizon</source>
      <translation>超出计算期</translation>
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
      <source>Paste one row or one column of amounts, without the years.</source>
      <translation>请只粘贴一行或一列金额，不要带上年份。</translation>
    </message>
    <message>
      <source>Path</source>
      <translation>路径</translation>
    </message>
    <message>
      <source>Paths</source>
      <translation>路径</translation>
    </message>
    <message>
      <source>Pay the result at every end of the tree</source>
      <translation>把该结果计入每条路径的损益值</translation>
    </message>
    <message>
      <source>Payback (years)</source>
      <translation>投资回收期（年）</translation>
    </message>
    <message>
      <source>Payments</source>
      <translation>收支</translation>
    </message>
    <message>
      <source>Payoff</source>
      <translation>损益值</translation>
    </message>
    <message>
      <source>Payoff of “{name}”</source>
      <translation>“{name}”的损益值</translation>
    </message>
    <message>
      <source>Payoff table</source>
      <translation>损益表</translation>
    </message>
    <message>
      <source>Payoff {n}</source>
      <translation>损益值 {n}</translation>
    </message>
    <message>
      <source>Payoffs from a workbook</source>
      <translation>从工作簿取损益</translation>
    </message>
    <message>
      <source>Payoffs, for a new tree</source>
      <translation>损益表，生成新的树</translation>
    </message>
    <message>
      <source>Pays</source>
      <translation>收益</translation>
    </message>
    <message>
      <source>Percentile</source>
      <translation>分位数</translation>
    </message>
    <message>
      <source>Periods</source>
      <translation>观测期数</translation>
    </message>
    <message>
      <source>Point: 1,234.5</source>
      <translation>圆点：1,234.5</translation>
    </message>
    <message>
      <source>Poisson</source>
      <translation>泊松分布</translation>
    </message>
    <message>
      <source>Poor</source>
      <translation>差</translation>
    </message>
    <message>
      <source>Possibilities</source>
      <translation>可能的状态</translation>
    </message>
    <message>
      <source>Possibility</source>
      <translation>可能的状态</translation>
    </message>
    <message>
      <source>Posterior</source>
      <translation>后验概率</translation>
    </message>
    <message>
      <source>Posterior EVPI</source>
      <translation>后验完全信息价值</translation>
    </message>
    <message>
      <source>Posterior analysis</source>
      <translation>后验分析</translation>
    </message>
    <message>
      <source>Posterior covariances</source>
      <translation>后验协方差矩阵</translation>
    </message>
    <message>
      <source>Posterior distribution</source>
      <translation>后验分布</translation>
    </message>
    <message>
      <source>Posterior loss (expected regret) of each action</source>
      <translation>各行动的后验损失（期望后悔值）</translation>
    </message>
    <message>
      <source>Posterior losses</source>
      <translation>后验损失</translation>
    </message>
    <message>
      <source>Posterior of “{state}” after each result</source>
      <translation>各种结果下“{state}”的后验概率</translation>
    </message>
    <message>
      <source>Posterior risk</source>
      <translation>后验风险</translation>
    </message>
    <message>
      <source>Posterior risk (the expected loss): {risk}.</source>
      <translation>后验风险（期望损失）：{risk}。</translation>
    </message>
    <message>
      <source>Posterior risk of each estimate</source>
      <translation>各估计值的后验风险</translation>
    </message>
    <message>
      <source>Power utility</source>
      <translation>幂效用</translation>
    </message>
    <message>
      <source>PowerPoint slides</source>
      <translation>PowerPoint 幻灯片</translation>
    </message>
    <message>
      <source>PowerPoint; presentation; slides; board pack; template</source>
      <translation>PPT；演示文稿；幻灯片；董事会材料；模板</translation>
    </message>
    <message>
      <source>PowerPoint; shapes</source>
      <translation>PPT；形状</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>全屏演示</translation>
    </message>
    <message>
      <source>Present value</source>
      <translation>现值</translation>
    </message>
    <message>
      <source>Present value of this branch: {value}</source>
      <translation>此分枝的现值：{value}</translation>
    </message>
    <message>
      <source>Present values, at {rate} a year.</source>
      <translation>按每年 {rate} 折算的现值。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>上一个</translation>
    </message>
    <message>
      <source>Price</source>
      <translation>价格</translation>
    </message>
    <message>
      <source>Price of {name}</source>
      <translation>{name}的单价</translation>
    </message>
    <message>
      <source>Price today</source>
      <translation>当前价格</translation>
    </message>
    <message>
      <source>Printing…</source>
      <translation>正在打印…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>打印…</translation>
    </message>
    <message>
      <source>Prior</source>
      <translation>先验概率</translation>
    </message>
    <message>
      <source>Prior chance of H₀</source>
      <translation>H₀ 的先验概率</translation>
    </message>
    <message>
      <source>Prior correlations</source>
      <translation>先验相关系数</translation>
    </message>
    <message>
      <source>Prior distribution</source>
      <translation>先验分布</translation>
    </message>
    <message>
      <source>Prior probabilities of “{name}”</source>
      <translation>“{name}”的先验概率</translation>
    </message>
    <message>
      <source>Prior to posterior</source>
      <translation>从先验到后验</translation>
    </message>
    <message>
      <source>Prior weight</source>
      <translation>先验参数</translation>
    </message>
    <message>
      <source>Prior, likelihood and posterior</source>
      <translation>先验、似然与后验</translation>
    </message>
    <message>
      <source>Probabilities</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>Probabilities of “{name}”</source>
      <translation>“{name}”各状态的概率</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>Probability of H₁</source>
      <translation>H₁ 的概率</translation>
    </message>
    <message>
      <source>Probability of each outcome of “{name}” (columns), given {states} (rows)</source>
      <translation>已知{states}（行）时，“{name}”各结果（列）的条件概率</translation>
    </message>
    <message>
      <source>Probability of each path</source>
      <translation>各路径的概率</translation>
    </message>
    <message>
      <source>Probability trees</source>
      <translation>概率树</translation>
    </message>
    <message>
      <source>Probability × utility</source>
      <translation>概率 × 效用</translation>
    </message>
    <message>
      <source>Probability × value</source>
      <translation>概率 × 值</translation>
    </message>
    <message>
      <source>Problems: {n:,}</source>
      <translation>问题：{n:,}</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>Projects within a budget…</source>
      <translation>预算内的项目…</translation>
    </message>
    <message>
      <source>Put them back</source>
      <translation>恢复原值</translation>
    </message>
    <message>
      <source>Put this sample into the tree</source>
      <translation>按此样本容量修改决策树</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>质量</translation>
    </message>
    <message>
      <source>Quantity</source>
      <translation>未知量</translation>
    </message>
    <message>
      <source>Quantity × price is what the deal is worth at the time. The swing is the volatility. For a market valuation, give the risk-free rate as both the growth and the discount rate.</source>
      <translation>数量 × 价格，即行动当时这笔业务的价值。若按市场方法估值，增长率和折现率都填无风险利率。</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>要求</translation>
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
      <source>Range</source>
      <translation>范围</translation>
    </message>
    <message>
      <source>Ranges</source>
      <translation>范围</translation>
    </message>
    <message>
      <source>Ranges and sources</source>
      <translation>范围与来源</translation>
    </message>
    <message>
      <source>Rank correlation</source>
      <translation>等级相关系数</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>比率</translation>
    </message>
    <message>
      <source>Rate λ</source>
      <translation>速率参数 λ</translation>
    </message>
    <message>
      <source>Rates and settings</source>
      <translation>折现率与设置</translation>
    </message>
    <message>
      <source>Reached in time</source>
      <translation>在计算期内</translation>
    </message>
    <message>
      <source>Read it again</source>
      <translation>重新读取</translation>
    </message>
    <message>
      <source>Reading “{name}”…</source>
      <translation>正在读取“{name}”…</translation>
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
      <source>Regret</source>
      <translation>后悔值</translation>
    </message>
    <message>
      <source>Regret table</source>
      <translation>后悔值表</translation>
    </message>
    <message>
      <source>Regret: the shortfall from the best option</source>
      <translation>后悔值：与最优方案的差距</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Reject H₀ above this</source>
      <translation>高于此线则拒绝 H₀</translation>
    </message>
    <message>
      <source>Reject H₀ in favour of {other}</source>
      <translation>拒绝 H₀，认为 {other}</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>剪枝</translation>
    </message>
    <message>
      <source>Rejection region</source>
      <translation>拒绝域</translation>
    </message>
    <message>
      <source>Rejection region for n = {n}: {region}. Observed: {statistic} {symbol} = {t}.</source>
      <translation>n = {n} 时的拒绝域：{region}。实际观测：{statistic} {symbol} = {t}。</translation>
    </message>
    <message>
      <source>Rejection region for one observation: {region}.</source>
      <translation>只观测一次时的拒绝域：{region}。</translation>
    </message>
    <message>
      <source>Release</source>
      <translation>解除</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>删除它</translation>
    </message>
    <message>
      <source>Remove the last</source>
      <translation>删除最后一个</translation>
    </message>
    <message>
      <source>Remove them</source>
      <translation>删除这些概率</translation>
    </message>
    <message>
      <source>Removed: {what}</source>
      <translation>删除：{what}</translation>
    </message>
    <message>
      <source>Rename the scenario</source>
      <translation>重命名情景</translation>
    </message>
    <message>
      <source>Renamed: “{old}” → “{new}”</source>
      <translation>改名：“{old}” → “{new}”</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Repeat a stage</source>
      <translation>重复一个阶段</translation>
    </message>
    <message>
      <source>Repeat this stage…</source>
      <translation>重复这一阶段…</translation>
    </message>
    <message>
      <source>Replace it</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace the tree on the canvas?</source>
      <translation>要替换画布上的决策树吗？</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Reset nudges</source>
      <translation>恢复自动布局</translation>
    </message>
    <message>
      <source>Rest the pointer on a term in an analysis to see its line.</source>
      <translation>在分析结果中把鼠标停在术语上，即可看到它的解释。</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Results ({n:,}): {names}</source>
      <translation>试验结果（{n:,} 个）：{names}</translation>
    </message>
    <message>
      <source>Reverse analysis</source>
      <translation>反序分析</translation>
    </message>
    <message>
      <source>Revise a state by a test's results.</source>
      <translation>用试验结果修正状态的概率。</translation>
    </message>
    <message>
      <source>Rises</source>
      <translation>上涨</translation>
    </message>
    <message>
      <source>Risk</source>
      <translation>风险</translation>
    </message>
    <message>
      <source>Risk function</source>
      <translation>风险函数</translation>
    </message>
    <message>
      <source>Risk functions and Bayes risks</source>
      <translation>风险函数与贝叶斯风险</translation>
    </message>
    <message>
      <source>Risk if {state}</source>
      <translation>状态为“{state}”时的风险</translation>
    </message>
    <message>
      <source>Risk of accepting it</source>
      <translation>接受该假设的后验风险</translation>
    </message>
    <message>
      <source>Risk premium</source>
      <translation>风险溢价</translation>
    </message>
    <message>
      <source>Risk profile</source>
      <translation>风险分布</translation>
    </message>
    <message>
      <source>Risk tolerance</source>
      <translation>风险容忍度</translation>
    </message>
    <message>
      <source>Roll a tree back and print its figures.</source>
      <translation>从右向左求解决策树，并输出结果。</translation>
    </message>
    <message>
      <source>Rollback</source>
      <translation>反序计算</translation>
    </message>
    <message>
      <source>Rollback step by step</source>
      <translation>逐步反序计算</translation>
    </message>
    <message>
      <source>Rolling back the tree</source>
      <translation>决策树反序分析</translation>
    </message>
    <message>
      <source>Round posteriors</source>
      <translation>后验概率四舍五入</translation>
    </message>
    <message>
      <source>Round posteriors as the book does</source>
      <translation>像教材那样对后验概率四舍五入</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Row {n}</source>
      <translation>第 {n} 行</translation>
    </message>
    <message>
      <source>Row {row}, column {column}</source>
      <translation>第 {row} 行，第 {column} 列</translation>
    </message>
    <message>
      <source>Ruler of years</source>
      <translation>年份标尺</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>Running total</source>
      <translation>累计</translation>
    </message>
    <message>
      <source>Running total, not discounted</source>
      <translation>累计现金流量（未折现）</translation>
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
      <source>Sample</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>Sample mean</source>
      <translation>样本均值</translation>
    </message>
    <message>
      <source>Sample size</source>
      <translation>样本容量</translation>
    </message>
    <message>
      <source>Sample until sure</source>
      <translation>序贯抽样</translation>
    </message>
    <message>
      <source>Sample until sure…</source>
      <translation>序贯抽样…</translation>
    </message>
    <message>
      <source>Sample {n:,}</source>
      <translation>抽取 {n:,} 件</translation>
    </message>
    <message>
      <source>Sampling</source>
      <translation>抽样</translation>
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
      <source>Save as a scenario…</source>
      <translation>存为情景…</translation>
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
      <source>Save this workbook as .xlsx first, with no password.</source>
      <translation>请先将此工作簿另存为不带密码的 .xlsx 文件。</translation>
    </message>
    <message>
      <source>Save this workbook as .xlsx first.</source>
      <translation>请先把此工作簿另存为 .xlsx。</translation>
    </message>
    <message>
      <source>Save under another name…</source>
      <translation>换个名字保存…</translation>
    </message>
    <message>
      <source>Save with the model</source>
      <translation>随模型保存</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Say what differs between two models, and what each change does to the value.</source>
      <translation>列出两个模型的差异，以及每项改动对价值的影响。</translation>
    </message>
    <message>
      <source>Say which, and strategies that are worse on both counts are left out.</source>
      <translation>指明之后，两方面都更差的策略就不再列出。</translation>
    </message>
    <message>
      <source>Say which, with --measure: {names}.</source>
      <translation>请用 --measure 指定其中之一：{names}。</translation>
    </message>
    <message>
      <source>Says {outcome}</source>
      <translation>预测{outcome}</translation>
    </message>
    <message>
      <source>Scenario</source>
      <translation>情景</translation>
    </message>
    <message>
      <source>Scenario “{name}”: {cause}</source>
      <translation>情景“{name}”：{cause}</translation>
    </message>
    <message>
      <source>Scenario: {name}</source>
      <translation>情景：{name}</translation>
    </message>
    <message>
      <source>Scenarios</source>
      <translation>情景分析</translation>
    </message>
    <message>
      <source>Scenarios tried</source>
      <translation>复核的情景</translation>
    </message>
    <message>
      <source>Scoring an option by a mix of its best and worst cases, weighted by your optimism.</source>
      <translation>按您的乐观程度，对方案的最好与最坏情况加权打分。</translation>
    </message>
    <message>
      <source>Second engine</source>
      <translation>复核引擎</translation>
    </message>
    <message>
      <source>Second quantity</source>
      <translation>第二个量</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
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
      <source>Select an end or a decision first.</source>
      <translation>请先选中一个结果点或决策点。</translation>
    </message>
    <message>
      <source>Select the decision or the chance node with which the stage begins.</source>
      <translation>请选中这一阶段开头的决策点或状态节点。</translation>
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
      <source>Sensitivity and specificity…</source>
      <translation>灵敏度与特异度…</translation>
    </message>
    <message>
      <source>Sensitivity is the chance of “{positive}” if “{present}”. Specificity is the chance of “{negative}” if “{absent}”.</source>
      <translation>灵敏度是“{present}”时出现“{positive}”的概率；特异度是“{absent}”时出现“{negative}”的概率。</translation>
    </message>
    <message>
      <source>Sensitivity of the test</source>
      <translation>灵敏度</translation>
    </message>
    <message>
      <source>Sensitivity to {name}</source>
      <translation>{name}的灵敏度分析</translation>
    </message>
    <message>
      <source>Separate ones</source>
      <translation>各自独立</translation>
    </message>
    <message>
      <source>Set a variable…</source>
      <translation>给变量赋值…</translation>
    </message>
    <message>
      <source>Set on branches</source>
      <translation>分枝上的赋值</translation>
    </message>
    <message>
      <source>Set out the Bayes table, and find the posterior probabilities of {states} after each result of {signals}.</source>
      <translation>列出贝叶斯计算表，求{signals}的各种结果下{states}的后验概率。</translation>
    </message>
    <message>
      <source>Set variables</source>
      <translation>变量赋值</translation>
    </message>
    <message>
      <source>Set variables, years, a condition and a note</source>
      <translation>变量赋值、年数、条件和备注</translation>
    </message>
    <message>
      <source>Sets the variable</source>
      <translation>设定变量</translation>
    </message>
    <message>
      <source>Several branches need a decision or a chance node to join.</source>
      <translation>多条分枝只能接在决策点或状态节点上。</translation>
    </message>
    <message>
      <source>Several estimates together</source>
      <translation>多参数估计</translation>
    </message>
    <message>
      <source>Several rules tie. One of the best:</source>
      <translation>有几个法则并列最优。其中之一：</translation>
    </message>
    <message>
      <source>Shape α</source>
      <translation>形状参数 α</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>Share of bad items</source>
      <translation>不合格品率</translation>
    </message>
    <message>
      <source>Shares</source>
      <translation>各比例</translation>
    </message>
    <message>
      <source>Shares of one whole (Dirichlet)</source>
      <translation>总和为 1 的比例（狄利克雷）</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>定位</translation>
    </message>
    <message>
      <source>Show on the tree</source>
      <translation>树上显示的内容</translation>
    </message>
    <message>
      <source>Show or hide the palette</source>
      <translation>显示或隐藏节点栏</translation>
    </message>
    <message>
      <source>Show or hide the side panel</source>
      <translation>显示或隐藏侧栏</translation>
    </message>
    <message>
      <source>Show the linked workbooks, or write one path to a copy.</source>
      <translation>显示链接的工作簿，或把一条路径写入其副本。</translation>
    </message>
    <message>
      <source>Show the solution</source>
      <translation>显示解答</translation>
    </message>
    <message>
      <source>Simulation</source>
      <translation>随机模拟</translation>
    </message>
    <message>
      <source>Simulation draws variables. Add one in Inputs, and use it in a payoff or a probability.</source>
      <translation>模拟的对象是变量。请在“输入”中添加一个，并用在损益值或概率中。</translation>
    </message>
    <message>
      <source>Simulation gives what it is worth to know a variable that has a distribution.</source>
      <translation>带分布的变量，其完全信息价值见“随机模拟”。</translation>
    </message>
    <message>
      <source>Simulation needs expected values, or a utility.</source>
      <translation>模拟需要按期望值或效用求解。</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>尺寸</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>不投</translation>
    </message>
    <message>
      <source>Slide (16:9)</source>
      <translation>幻灯片（16:9）</translation>
    </message>
    <message>
      <source>Slide {n}</source>
      <translation>幻灯片 {n}</translation>
    </message>
    <message>
      <source>Slope B</source>
      <translation>斜率 B</translation>
    </message>
    <message>
      <source>Solve again</source>
      <translation>重新求解</translation>
    </message>
    <message>
      <source>Solve each scenario, and name the choice that is robust.</source>
      <translation>求解每一种情景，并指出最稳健的方案。</translation>
    </message>
    <message>
      <source>Solve on typed values</source>
      <translation>按输入值求解</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>已求解</translation>
    </message>
    <message>
      <source>Solved on typed values, without the distributions.</source>
      <translation>按输入值求解，未考虑分布。</translation>
    </message>
    <message>
      <source>Solved on what was observed: {evidence}</source>
      <translation>已按观察结果求解：{evidence}</translation>
    </message>
    <message>
      <source>Solving from right to left: average at each chance node, take the best at each decision.</source>
      <translation>从右向左求解：状态节点取期望值，决策点取最优方案。</translation>
    </message>
    <message>
      <source>Solving was cancelled.</source>
      <translation>已取消求解。</translation>
    </message>
    <message>
      <source>Solving…</source>
      <translation>正在求解…</translation>
    </message>
    <message>
      <source>Some look-alike chance nodes are left out until you say whether they are one uncertainty.</source>
      <translation>部分相似的状态节点暂未计入，请先说明它们是否为同一因素。</translation>
    </message>
    <message>
      <source>Some of the branches</source>
      <translation>仅部分分枝</translation>
    </message>
    <message>
      <source>Some things differ from SilverDecisions:</source>
      <translation>以下内容与 SilverDecisions 不同：</translation>
    </message>
    <message>
      <source>Something new</source>
      <translation>新的不确定因素</translation>
    </message>
    <message>
      <source>Something went wrong in the program. Save your work under a new name.</source>
      <translation>程序出了错。请换个名字保存您的工作。</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>正品</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Specificity of the test</source>
      <translation>特异度</translation>
    </message>
    <message>
      <source>Spider: the value as each input moves</source>
      <translation>蛛网图：结果随各输入变化的情况</translation>
    </message>
    <message>
      <source>Squared error</source>
      <translation>平方误差</translation>
    </message>
    <message>
      <source>Stages</source>
      <translation>阶段图</translation>
    </message>
    <message>
      <source>Stages are drawn for up to {n:,} nodes.</source>
      <translation>阶段图最多能画 {n:,} 个节点。</translation>
    </message>
    <message>
      <source>Stages: each node once</source>
      <translation>阶段图：每个节点只画一次</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>Standard deviation σ of one value</source>
      <translation>总体标准差 σ</translation>
    </message>
    <message>
      <source>Standard deviation τ</source>
      <translation>标准差 τ</translation>
    </message>
    <message>
      <source>Standard error</source>
      <translation>标准误</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>重新开始</translation>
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
      <source>Start with “{option}”</source>
      <translation>首先选择“{option}”</translation>
    </message>
    <message>
      <source>Starts at year</source>
      <translation>开始于（年）</translation>
    </message>
    <message>
      <source>State of nature</source>
      <translation>自然状态</translation>
    </message>
    <message>
      <source>State {n}</source>
      <translation>状态 {n}</translation>
    </message>
    <message>
      <source>States ({n:,}): {names}</source>
      <translation>自然状态（{n:,} 个）：{names}</translation>
    </message>
    <message>
      <source>Step {n:,} of {count:,}</source>
      <translation>第 {n:,} 步，共 {count:,} 步</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>逐项影响</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>研究</translation>
    </message>
    <message>
      <source>Succeeds</source>
      <translation>成功</translation>
    </message>
    <message>
      <source>Succeeds if “{outcome}”</source>
      <translation>“{outcome}”时的成功率</translation>
    </message>
    <message>
      <source>Successes</source>
      <translation>成功次数</translation>
    </message>
    <message>
      <source>Such as the NPV. Or drag along a row of yearly cash flows.</source>
      <translation>例如净现值；也可以拖选一行逐年现金流量。</translation>
    </message>
    <message>
      <source>Sum</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>Sum of its probabilities</source>
      <translation>其分枝的概率之和</translation>
    </message>
    <message>
      <source>Sum of {name}</source>
      <translation>{name}合计</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>摘要</translation>
    </message>
    <message>
      <source>Swap a chance node with the one after it, into a new file.</source>
      <translation>把状态节点与其后的状态节点互换，写入新文件。</translation>
    </message>
    <message>
      <source>Swap rows and columns</source>
      <translation>行列互换</translation>
    </message>
    <message>
      <source>Swing</source>
      <translation>变动幅度</translation>
    </message>
    <message>
      <source>Swings</source>
      <translation>变动幅度一览</translation>
    </message>
    <message>
      <source>Switch the scenario</source>
      <translation>切换情景</translation>
    </message>
    <message>
      <source>Switches at</source>
      <translation>转折值</translation>
    </message>
    <message>
      <source>Switching value</source>
      <translation>转折值</translation>
    </message>
    <message>
      <source>TABLES OF PROBABILITIES</source>
      <translation>概率表</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Tables of factors are for trees of up to {n:,} nodes.</source>
      <translation>查系数表计算只适用于不超过 {n:,} 个节点的树。</translation>
    </message>
    <message>
      <source>Take a sample of {n} before deciding</source>
      <translation>先抽取容量为 {n} 的样本再决策</translation>
    </message>
    <message>
      <source>Taken already</source>
      <translation>已选定</translation>
    </message>
    <message>
      <source>Taken as independent of those before it</source>
      <translation>假定与其前面的不确定因素相互独立</translation>
    </message>
    <message>
      <source>Taken as known from the start: {evidence}.</source>
      <translation>视为一开始就已知：{evidence}。</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标值</translation>
    </message>
    <message>
      <source>Teaching and presenting</source>
      <translation>教学与演示</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>模板</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>试验</translation>
    </message>
    <message>
      <source>Test of two hypotheses</source>
      <translation>假设检验</translation>
    </message>
    <message>
      <source>Tests</source>
      <translation>试验</translation>
    </message>
    <message>
      <source>Tests in any order…</source>
      <translation>任意顺序的试验…</translation>
    </message>
    <message>
      <source>Tests, wells or pilots that can each be tried once, in any order. Each result tells of the same unknown, and you can stop at any time.</source>
      <translation>几项试验、探井或试点，每项只能做一次，顺序不限。每个结果都反映同一个未知因素，随时可以停止。</translation>
    </message>
    <message>
      <source>Text box</source>
      <translation>文本框</translation>
    </message>
    <message>
      <source>That costs {loss}: the value goes from {old} to {new}.</source>
      <translation>这样做损失 {loss}：价值由 {old} 变为 {new}。</translation>
    </message>
    <message>
      <source>That edit was not made, as the tree changed before its question was answered.</source>
      <translation>回答之前树已改变，因此这次编辑未执行。</translation>
    </message>
    <message>
      <source>That edit was not made, as the tree changed meanwhile.</source>
      <translation>这项编辑没有执行，因为树在此期间已经改变。</translation>
    </message>
    <message>
      <source>That figure is no longer in the model.</source>
      <translation>模型中已没有这个数值。</translation>
    </message>
    <message>
      <source>That is hard to read. Show less of the tree, or export it as PDF.</source>
      <translation>文字太小，难以阅读。请减少显示的内容，或导出为 PDF。</translation>
    </message>
    <message>
      <source>That is so when the likelihood ratio L₁ ÷ L₀ is above k₁P(H₀) ÷ k₀P(H₁) = {ratio}.</source>
      <translation>这等价于似然比 L₁ ÷ L₀ 大于 k₁P(H₀) ÷ k₀P(H₁) = {ratio}。</translation>
    </message>
    <message>
      <source>That is with {inputs}.</source>
      <translation>此时 {inputs}。</translation>
    </message>
    <message>
      <source>That is worth {gain}: the value goes from {old} to {new}.</source>
      <translation>这样做可改善 {gain}：价值由 {old} 变为 {new}。</translation>
    </message>
    <message>
      <source>The Bayes working</source>
      <translation>贝叶斯计算过程</translation>
    </message>
    <message>
      <source>The actions break even where {name} is {value}: “{above}” is better above it, and “{below}” below.</source>
      <translation>“{name}”的平衡值为 {value}：高于此值时“{above}”较好，低于此值时“{below}”较好。</translation>
    </message>
    <message>
      <source>The advice rests on {n:,} assumptions</source>
      <translation>本建议基于 {n:,} 项假设</translation>
    </message>
    <message>
      <source>The amount must be above zero.</source>
      <translation>金额必须大于零。</translation>
    </message>
    <message>
      <source>The amounts are costs: the less, the better.</source>
      <translation>题中数值均为费用，越小越好。</translation>
    </message>
    <message>
      <source>The amounts are gains: the more, the better. A negative one is a cost or a loss.</source>
      <translation>题中数值均为收益，越大越好；负数表示支出或亏损。</translation>
    </message>
    <message>
      <source>The average of the possible costs, each weighted by its chance.</source>
      <translation>各种可能的费用按概率加权的平均数。</translation>
    </message>
    <message>
      <source>The average of the possible totals, each weighted by its chance.</source>
      <translation>各种可能的合计值按概率加权的平均数。</translation>
    </message>
    <message>
      <source>The baseline is the best plan at {node} with no more information: “{action}”, at {value} from there on.</source>
      <translation>基准是{node}处不再获取信息时的最优策略：“{action}”，此后的值为 {value}。</translation>
    </message>
    <message>
      <source>The baseline is “{action}” with no sample. Perfect information would be worth {evpi}.</source>
      <translation>基准是不抽样而选“{action}”。完全信息价值为 {evpi}。</translation>
    </message>
    <message>
      <source>The best option changes too often. Narrow the range.</source>
      <translation>最优方案变化过于频繁，请缩小范围。</translation>
    </message>
    <message>
      <source>The best plan</source>
      <translation>最优策略</translation>
    </message>
    <message>
      <source>The best plan has no later decision to leave open.</source>
      <translation>最优策略中没有可以留待以后的决策。</translation>
    </message>
    <message>
      <source>The best plan is not to sample.</source>
      <translation>最优做法是不抽样。</translation>
    </message>
    <message>
      <source>The best rule:</source>
      <translation>最优决策法则：</translation>
    </message>
    <message>
      <source>The best sample size is {n}: EVSI {evsi}, less the cost {cost}, leaves a net gain (ENGS) of {engs}.</source>
      <translation>最佳样本容量为 {n}：抽样信息价值（EVSI）{evsi}，减去费用 {cost}，抽样净值（ENGS）为 {engs}。</translation>
    </message>
    <message>
      <source>The best strategy does not take this path.</source>
      <translation>最优策略不走这条路径。</translation>
    </message>
    <message>
      <source>The best strategy takes this path with a chance of {p}.</source>
      <translation>按最优策略，走这条路径的概率为 {p}。</translation>
    </message>
    <message>
      <source>The branch “{name}” has years of its own.</source>
      <translation>分枝“{name}”已有自己的年数。</translation>
    </message>
    <message>
      <source>The cell “{text}” is not an amount.</source>
      <translation>单元格“{text}”不是金额。</translation>
    </message>
    <message>
      <source>The chance of a state after you see the evidence.</source>
      <translation>看到证据之后，某个状态的概率。</translation>
    </message>
    <message>
      <source>The chance of a state and a result together: prior times likelihood.</source>
      <translation>某个状态与某种结果同时出现的概率：先验概率乘以条件概率。</translation>
    </message>
    <message>
      <source>The chance of a state before you see the evidence.</source>
      <translation>看到证据之前，某个状态的概率。</translation>
    </message>
    <message>
      <source>The chance of a test’s result if a given state is the true one.</source>
      <translation>某个状态为真时，试验出现某种结果的概率。</translation>
    </message>
    <message>
      <source>The chance of a test’s result, over all the states.</source>
      <translation>把所有状态都算上，试验出现某种结果的概率。</translation>
    </message>
    <message>
      <source>The chance of each outcome before anything is known; # is the rest.</source>
      <translation>各结果的先验概率；# 表示剩余部分。</translation>
    </message>
    <message>
      <source>The chance that the money is back by year {n} is {chance}, and in the end {last}.</source>
      <translation>到第 {n} 年已收回投资的概率为 {chance}，最终收回的概率为 {last}。</translation>
    </message>
    <message>
      <source>The chance that the money is back in the end is {last}.</source>
      <translation>最终收回投资的概率为 {last}。</translation>
    </message>
    <message>
      <source>The chances add up to {total}, not 100%.</source>
      <translation>各概率之和为 {total}，应为 100%。</translation>
    </message>
    <message>
      <source>The choice has turned from {old} to {new}.</source>
      <translation>最优方案由{old}变为{new}。</translation>
    </message>
    <message>
      <source>The choice is still {option}.</source>
      <translation>最优方案仍是{option}。</translation>
    </message>
    <message>
      <source>The copied table has {rows} × {columns} cells, which do not fit here.</source>
      <translation>复制的表格有 {rows} × {columns} 格，这里放不下。</translation>
    </message>
    <message>
      <source>The correlations of {names} cannot all hold at once.</source>
      <translation>{names}之间的相关系数不可能同时成立。</translation>
    </message>
    <message>
      <source>The counts of {names} are stored in groups that no longer suit. Keeping every count adds {gain}.</source>
      <translation>{names}的计数按固定分组保存，而该分组已不再合适。保留每个计数可改善 {gain}。</translation>
    </message>
    <message>
      <source>The counts of {names} keep their stored groups here. With every count kept, a sample may do better.</source>
      <translation>这里{names}的计数保持已保存的分组。若保留每个计数，抽样的效果可能更好。</translation>
    </message>
    <message>
      <source>The data is impossible under both hypotheses.</source>
      <translation>这些数据在两个假设下都不可能出现。</translation>
    </message>
    <message>
      <source>The decision changes</source>
      <translation>决策改变</translation>
    </message>
    <message>
      <source>The decision tree</source>
      <translation>决策树</translation>
    </message>
    <message>
      <source>The discount rate is {rate} a year.</source>
      <translation>年折现率为 {rate}。</translation>
    </message>
    <message>
      <source>The discount rate, the horizon and measures</source>
      <translation>折现率、计算期和指标</translation>
    </message>
    <message>
      <source>The distributions allow values that the model cannot take, such as {values}. {cause}</source>
      <translation>这些分布会取到模型不能接受的值，例如 {values}。{cause}</translation>
    </message>
    <message>
      <source>The draws must number from {low:,} to {high:,}.</source>
      <translation>模拟次数须在 {low:,} 到 {high:,} 之间。</translation>
    </message>
    <message>
      <source>The earlier model</source>
      <translation>先前的模型</translation>
    </message>
    <message>
      <source>The efficient strategies</source>
      <translation>有效策略</translation>
    </message>
    <message>
      <source>The efficient strategies between money and a measure.</source>
      <translation>在金额与某项指标之间权衡的有效策略。</translation>
    </message>
    <message>
      <source>The estimate</source>
      <translation>估计</translation>
    </message>
    <message>
      <source>The estimate is too large to work out.</source>
      <translation>估计值太大，无法计算。</translation>
    </message>
    <message>
      <source>The estimates must rise from low to high.</source>
      <translation>三个估计值须从低到高。</translation>
    </message>
    <message>
      <source>The event goes at the selected node, or first. It does not follow later changes.</source>
      <translation>状态节点加在选中的节点处或最前面，不随以后的修改而更新。</translation>
    </message>
    <message>
      <source>The expected flows are all 0, so they have no internal rate of return.</source>
      <translation>期望现金流量全为 0，因此没有内部收益率。</translation>
    </message>
    <message>
      <source>The expected flows come from all paths. The percentiles, the chances and the money at risk come from a sample of {n:,}.</source>
      <translation>期望现金流量按全部路径计算；百分位数、概率和资金敞口则来自 {n:,} 条抽样路径。</translation>
    </message>
    <message>
      <source>The expected flows have an internal rate of return (IRR) of {rate}.</source>
      <translation>期望现金流量的内部收益率（IRR）为 {rate}。</translation>
    </message>
    <message>
      <source>The expected flows have no internal rate of return: at no rate are they worth 0.</source>
      <translation>期望现金流量没有内部收益率：任何折现率都不能使其现值为 0。</translation>
    </message>
    <message>
      <source>The expected flows have several internal rates of return: {rates}. None of them is a guide, so go by the present value.</source>
      <translation>期望现金流量有多个内部收益率：{rates}。它们都不能作为依据，请以现值为准。</translation>
    </message>
    <message>
      <source>The expected running total is furthest behind at year {n}, by {amount}.</source>
      <translation>期望累计现金流量在第 {n} 年最低，缺口为 {amount}。</translation>
    </message>
    <message>
      <source>The expected value that you would give up to be rid of the risk.</source>
      <translation>为了免除风险，您愿意放弃的期望损益值。</translation>
    </message>
    <message>
      <source>The figures agree only to their rounding: {change}</source>
      <translation>这些数字只在舍入误差内一致：{change}</translation>
    </message>
    <message>
      <source>The figures are</source>
      <translation>表中数值是</translation>
    </message>
    <message>
      <source>The figures in the states’ headings are read as probabilities.</source>
      <translation>各状态标题中的数值已按概率读取。</translation>
    </message>
    <message>
      <source>The figures that differ</source>
      <translation>各情景不同的数值</translation>
    </message>
    <message>
      <source>The file holds no current result from Excel to compare with.</source>
      <translation>文件中没有 Excel 最新的计算结果可供比对。</translation>
    </message>
    <message>
      <source>The file will have the template’s own fonts, colours and artwork.</source>
      <translation>导出的文件将采用模板自身的字体、配色和图案。</translation>
    </message>
    <message>
      <source>The first amount falls now, and not after a year</source>
      <translation>第一笔金额发生在期初，而非一年后</translation>
    </message>
    <message>
      <source>The first argument is the branch’s label, as text, and not {found}.</source>
      <translation>第一个参数应是分枝的名称（文本），而不是 {found}。</translation>
    </message>
    <message>
      <source>The first column of the data looks like row numbers. Paste only the values.</source>
      <translation>数据的第一列像是行号。请只粘贴观测值。</translation>
    </message>
    <message>
      <source>The flipped model needs a name that ends in {suffix}.</source>
      <translation>互换节点后的模型，文件名须以 {suffix} 结尾。</translation>
    </message>
    <message>
      <source>The folder {path} cannot be made.</source>
      <translation>无法创建文件夹 {path}。</translation>
    </message>
    <message>
      <source>The formula “{formula}” cannot be carried over. It is marked with ?.</source>
      <translation>公式“{formula}”无法转换，已用 ? 标出。</translation>
    </message>
    <message>
      <source>The formulas behind a result can read up to {n:,} cells in all.</source>
      <translation>一个结果所依赖的公式，累计最多可引用 {n:,} 个单元格。</translation>
    </message>
    <message>
      <source>The function “{name}” is written out in each formula that uses it.</source>
      <translation>函数“{name}”已在用到它的每个公式中展开。</translation>
    </message>
    <message>
      <source>The guess at an unknown quantity that has the least expected loss.</source>
      <translation>使后验期望损失最小的估计值。</translation>
    </message>
    <message>
      <source>The id of node “{name}” cannot be changed.</source>
      <translation>节点“{name}”的 id 不能更改。</translation>
    </message>
    <message>
      <source>The input that moves {name} most: {input}.</source>
      <translation>对{name}影响最大的输入是{input}。</translation>
    </message>
    <message>
      <source>The larger value must have the larger chance below it.</source>
      <translation>较大的值须对应较大的累积概率。</translation>
    </message>
    <message>
      <source>The last save</source>
      <translation>上次保存的版本</translation>
    </message>
    <message>
      <source>The later model</source>
      <translation>后来的模型</translation>
    </message>
    <message>
      <source>The least Bayes risk is {risk}, of {rules}.</source>
      <translation>{rules} 的贝叶斯风险最小，为 {risk}。</translation>
    </message>
    <message>
      <source>The list has no variables.</source>
      <translation>列表中没有变量。</translation>
    </message>
    <message>
      <source>The list needs a column named “Value”.</source>
      <translation>列表需要一列名为“数值”的数据。</translation>
    </message>
    <message>
      <source>The loop comes back to {names}. Is each round a new trial, which may turn out differently?</source>
      <translation>循环会再次经过{names}。每一轮都重新发生一次、结果可能不同吗？</translation>
    </message>
    <message>
      <source>The loop through {node} has not ended after {n:,} rounds. Check what should end it.</source>
      <translation>经过{node}的循环在 {n:,} 轮之后仍未结束。请检查应当结束它的条件。</translation>
    </message>
    <message>
      <source>The loop through {node} never ends. Give a decision in it a condition, or give its branches years and the model a horizon.</source>
      <translation>经过{node}的循环永不结束。请给其中的决策加上条件，或给其分枝填写年数并给模型设定计算期。</translation>
    </message>
    <message>
      <source>The loss adds up each entry times the errors of its row and its column.</source>
      <translation>损失等于各元素乘以所在行、列的估计误差后求和。</translation>
    </message>
    <message>
      <source>The loss matrix is not positive definite: some errors would cost nothing, or less. Make the diagonal larger, or the other entries smaller.</source>
      <translation>损失矩阵不是正定的：某些误差的损失会是零或负数。请增大对角线元素，或减小其他元素。</translation>
    </message>
    <message>
      <source>The loss matrix needs {n} rows and {n} columns.</source>
      <translation>损失矩阵须有 {n} 行 {n} 列。</translation>
    </message>
    <message>
      <source>The loss to expect from an action, given the evidence. The least is best.</source>
      <translation>已知证据时，某个行动的期望损失；越小越好。</translation>
    </message>
    <message>
      <source>The low end of “{name}” must be below its high end.</source>
      <translation>“{name}”的低值必须小于高值。</translation>
    </message>
    <message>
      <source>The lower bound must be below the upper bound.</source>
      <translation>下界须小于上界。</translation>
    </message>
    <message>
      <source>The marked nodes differ from the model that this is compared with.</source>
      <translation>带标记的节点与用来比较的模型不同。</translation>
    </message>
    <message>
      <source>The mean of the worst cases, and the chance of missing a target.</source>
      <translation>最坏情况的均值，以及达不到目标的概率。</translation>
    </message>
    <message>
      <source>The mean of {distribution}</source>
      <translation>{distribution} 的均值</translation>
    </message>
    <message>
      <source>The mean of {distribution} does not exist: its shape must be above 1.</source>
      <translation>{distribution} 的均值不存在：形状参数须大于 1。</translation>
    </message>
    <message>
      <source>The model as it was opened</source>
      <translation>打开时的模型</translation>
    </message>
    <message>
      <source>The model has no linked workbook {k}.</source>
      <translation>模型没有第 {k} 个链接的工作簿。</translation>
    </message>
    <message>
      <source>The model has no scenario yet.</source>
      <translation>模型中还没有情景。</translation>
    </message>
    <message>
      <source>The model has no typed figure or variable to vary.</source>
      <translation>模型中没有可供变动的输入值或变量。</translation>
    </message>
    <message>
      <source>The model has no uncertainty with one outcome for the whole plan.</source>
      <translation>模型中没有只发生一次的不确定因素。</translation>
    </message>
    <message>
      <source>The model has problems, so some figures are missing.</source>
      <translation>模型存在问题，因此缺少部分数字。</translation>
    </message>
    <message>
      <source>The model has {n:,} more figures than this sheet can list.</source>
      <translation>模型中另有 {n:,} 个数值，本表无法全部列出。</translation>
    </message>
    <message>
      <source>The model holds the cells that its results need, as they were on {date}: {n:,} in all.</source>
      <translation>模型保存了计算结果所需的 {n:,} 个单元格，内容截至 {date}。</translation>
    </message>
    <message>
      <source>The model keeps its own values for it.</source>
      <translation>模型仍使用自己为它设定的取值。</translation>
    </message>
    <message>
      <source>The model uses its own copy of the cells of “{name}”, as they were on {date}.</source>
      <translation>模型使用的是自带的“{name}”单元格副本，内容截至 {date}。</translation>
    </message>
    <message>
      <source>The most money at risk, at any year’s end, is {amount}.</source>
      <translation>按各年年末计，最大资金敞口为 {amount}。</translation>
    </message>
    <message>
      <source>The most that a test’s result is worth</source>
      <translation>抽样信息价值：为得知试验结果最多值得付出多少</translation>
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
      <source>The net gain (ENGS) is EVSI less the cost: {sum}.</source>
      <translation>EVSI 减去费用即为抽样净值 ENGS：{sum}。</translation>
    </message>
    <message>
      <source>The nodes times the outcomes of all uncertainties come to more than {n:,}.</source>
      <translation>节点数与所有不确定因素的结果数之积超过了 {n:,}。</translation>
    </message>
    <message>
      <source>The number that fixes the random draws. The same seed gives the same result.</source>
      <translation>决定随机抽取结果的数；种子相同，结果就相同。</translation>
    </message>
    <message>
      <source>The numbers in conditions are not inputs.</source>
      <translation>条件中的数字不作为输入。</translation>
    </message>
    <message>
      <source>The odds for each outcome, such as 1:3. One that is left empty takes the rest.</source>
      <translation>各结果发生与不发生之比，例如 1:3。留空的结果取剩余概率。</translation>
    </message>
    <message>
      <source>The option “{fixed}” at {node} adds {value}. You could as well commit to it now.</source>
      <translation>在{node}处可以选择“{fixed}”，使价值增加 {value}。现在就定下这样做也无妨。</translation>
    </message>
    <message>
      <source>The option “{option}” at {node} adds {value}, over committing to “{fixed}” now.</source>
      <translation>与现在就定下“{fixed}”相比，在{node}处保留“{option}”的选择权使价值增加 {value}。</translation>
    </message>
    <message>
      <source>The options</source>
      <translation>方案比较</translation>
    </message>
    <message>
      <source>The options side by side</source>
      <translation>各方案对比</translation>
    </message>
    <message>
      <source>The order must list each branch of node “{name}” once.</source>
      <translation>顺序中必须恰好列出节点“{name}”的每个分枝一次。</translation>
    </message>
    <message>
      <source>The other {n:,} changes</source>
      <translation>其余 {n:,} 项改动</translation>
    </message>
    <message>
      <source>The outcomes of “{name}” are counts. Change its sample size.</source>
      <translation>“{name}”的结果是计数，请修改它的样本容量。</translation>
    </message>
    <message>
      <source>The payments, the cash flow and the measures’ totals are at those means.</source>
      <translation>收支、现金流量和各指标的合计都按这些均值计算。</translation>
    </message>
    <message>
      <source>The picked path</source>
      <translation>选定的路径</translation>
    </message>
    <message>
      <source>The picture is on the clipboard.</source>
      <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
      <source>The plan</source>
      <translation>行动计划</translation>
    </message>
    <message>
      <source>The plan cannot make a loss; {worst}.</source>
      <translation>该策略不会亏损；{worst}。</translation>
    </message>
    <message>
      <source>The plan in brief</source>
      <translation>策略要点</translation>
    </message>
    <message>
      <source>The plan’s chance of a loss is {chance}; {worst}.</source>
      <translation>该策略亏损的概率为 {chance}；{worst}。</translation>
    </message>
    <message>
      <source>The plan’s outcome is uncertain; {worst}.</source>
      <translation>该策略的结果并不确定；{worst}。</translation>
    </message>
    <message>
      <source>The posterior risk of every estimate is infinite, or too large to work out.</source>
      <translation>任何估计值的后验风险都是无穷大，或大到无法计算。</translation>
    </message>
    <message>
      <source>The prior already takes in {evidence}.</source>
      <translation>这里的先验概率已按{evidence}修正过。</translation>
    </message>
    <message>
      <source>The prior is improper, and so far the posterior {distribution} is too: its total probability is infinite. Add data, or use a proper prior.</source>
      <translation>先验是广义先验，目前后验 {distribution} 也不是正常分布：其总概率为无穷大。请补充数据，或改用正常先验。</translation>
    </message>
    <message>
      <source>The prior is improper, so it has no curve, mean or interval.</source>
      <translation>先验是广义先验，因此没有曲线、均值和区间。</translation>
    </message>
    <message>
      <source>The prior rules out θ = {value}.</source>
      <translation>先验分布排除了 θ = {value}。</translation>
    </message>
    <message>
      <source>The priors are correlated, so the data of one quantity revises the others too. The posterior precision matrix is the prior’s, plus each n/σ² on its diagonal.</source>
      <translation>各先验彼此相关，因此一个量的数据也会修正其他的量。在先验精度矩阵的对角线上加上各自的 n/σ²，即得后验精度矩阵。</translation>
    </message>
    <message>
      <source>The probabilities of “{name}” use variables. Edit its table instead.</source>
      <translation>“{name}”的概率中含有变量，请直接编辑它的概率表。</translation>
    </message>
    <message>
      <source>The probability of H₁ is {p}. Reject H₀ when it is above k₁ ÷ (k₀ + k₁) = {k1} ÷ ({k0} + {k1}) = {threshold}.</source>
      <translation>H₁ 的概率为 {p}。当此概率大于 k₁ ÷ (k₀ + k₁) = {k1} ÷ ({k0} + {k1}) = {threshold} 时，拒绝 H₀。</translation>
    </message>
    <message>
      <source>The program ended before this work was saved:</source>
      <translation>程序上次结束时，以下内容尚未保存：</translation>
    </message>
    <message>
      <source>The program is now in your applications menu, and opens .dtree files.</source>
      <translation>程序已添加到应用程序菜单，并可用来打开 .dtree 文件。</translation>
    </message>
    <message>
      <source>The quantities are</source>
      <translation>各未知量的关系</translation>
    </message>
    <message>
      <source>The range of “{name}” must lie between 0 and 1.</source>
      <translation>“{name}”的范围必须在 0 到 1 之间。</translation>
    </message>
    <message>
      <source>The rank correlation of {first} and {second} is {rank}.</source>
      <translation>{first}与{second}的等级相关系数为 {rank}。</translation>
    </message>
    <message>
      <source>The report gives the rest.</source>
      <translation>其余内容见报告。</translation>
    </message>
    <message>
      <source>The rest is in the pages that follow.</source>
      <translation>其余内容见后文。</translation>
    </message>
    <message>
      <source>The rest of this report takes each variable at its value. Here they are drawn.</source>
      <translation>本报告的其余部分按各变量的给定值计算，这里则按其分布抽样。</translation>
    </message>
    <message>
      <source>The results of linked workbooks stand here as exported. If one of their inputs is changed, they show #N/A: change it in the model, and export again.</source>
      <translation>所链接工作簿的结果按导出时的数值写入。其输入一经改动，这些结果就显示 #N/A：请在模型中修改后重新导出。</translation>
    </message>
    <message>
      <source>The risk R(θ, δ) adds up each result’s likelihood in the state θ, times the regret of the action that δ then takes. The Bayes risk r(δ) is its mean under the prior. Terms of 0 are left out.</source>
      <translation>在状态 θ 下，用各结果的条件概率乘以法则 δ 所取行动的后悔值，相加即得风险函数 R(θ, δ)；再按先验概率求期望，即得贝叶斯风险 r(δ)。式中略去了为 0 的项。</translation>
    </message>
    <message>
      <source>The risk profile of the best strategy, or of each option.</source>
      <translation>最优策略或各方案的风险分布。</translation>
    </message>
    <message>
      <source>The rollback has not reached the root yet.</source>
      <translation>还没有算到根节点。</translation>
    </message>
    <message>
      <source>The root has no branch, and so no payoff or probability.</source>
      <translation>根节点没有分枝，所以没有损益值或概率。</translation>
    </message>
    <message>
      <source>The root “{name}” cannot have a branch's fields.</source>
      <translation>根节点“{name}”不能有分枝的字段。</translation>
    </message>
    <message>
      <source>The rule “{rule}” is not known here.</source>
      <translation>无法识别决策准则“{rule}”。</translation>
    </message>
    <message>
      <source>The same outcome as before</source>
      <translation>结果与之前相同</translation>
    </message>
    <message>
      <source>The sample is in addition to the data so far.</source>
      <translation>这是在已有数据之外追加的样本。</translation>
    </message>
    <message>
      <source>The sample results on which you would reject the hypothesis H₀.</source>
      <translation>应当拒绝原假设 H₀ 的全部抽样结果。</translation>
    </message>
    <message>
      <source>The saved cells no longer give the results that were checked.</source>
      <translation>保存的单元格已算不出当初核对过的结果。</translation>
    </message>
    <message>
      <source>The scenario “{name}” has its own probabilities here, and they would be lost. Type the base case’s in that scenario first.</source>
      <translation>情景“{name}”在此处另有概率，这样修改会使其丢失。请先在该情景中改回基准情景的概率。</translation>
    </message>
    <message>
      <source>The selected node</source>
      <translation>所选节点</translation>
    </message>
    <message>
      <source>The shape of the tree is fixed here, and the value of information is not calculated. For those, go back to the model.</source>
      <translation>工作簿中树的结构是固定的，也不计算信息价值。如有需要，请回到模型中操作。</translation>
    </message>
    <message>
      <source>The share of the worth of perfect information that a test delivers.</source>
      <translation>试验的价值占完全信息价值的比例。</translation>
    </message>
    <message>
      <source>The size of {samples} sets the number of branches, so change it only in the model.</source>
      <translation>{samples}的样本容量决定了分枝的数目，因此只能在模型中修改。</translation>
    </message>
    <message>
      <source>The slopes are equal, so there is no break-even value and θ does not matter.</source>
      <translation>两个斜率相等，所以没有平衡值，θ 不影响选择。</translation>
    </message>
    <message>
      <source>The solution is hidden. Show it again from the View menu.</source>
      <translation>解答已隐藏，可从“视图”菜单重新显示。</translation>
    </message>
    <message>
      <source>The state and the test must be two different uncertainties.</source>
      <translation>状态和试验必须是两个不同的不确定因素。</translation>
    </message>
    <message>
      <source>The states had no names, and are numbered. The first alternative is “{name}”.</source>
      <translation>自然状态没有名称，已按顺序编号。第一个方案是“{name}”。</translation>
    </message>
    <message>
      <source>The states have no names</source>
      <translation>自然状态没有名称</translation>
    </message>
    <message>
      <source>The states over time, under the best plan</source>
      <translation>最优策略下各状态的占比变化</translation>
    </message>
    <message>
      <source>The story behind this model</source>
      <translation>问题的背景</translation>
    </message>
    <message>
      <source>The sure amount that is as good to you as the gamble.</source>
      <translation>在您看来，与有风险的方案同样可取的一笔确定金额。</translation>
    </message>
    <message>
      <source>The table gives no probabilities. Type one for each state.</source>
      <translation>表中没有概率。请为每个自然状态输入概率。</translation>
    </message>
    <message>
      <source>The table has no alternatives.</source>
      <translation>表中没有方案。</translation>
    </message>
    <message>
      <source>The table mentions “{word}”, but its figures are read as gains.</source>
      <translation>表中提到“{word}”，但数值是按收益读取的。</translation>
    </message>
    <message>
      <source>The table needs a probability for each state, in a row named “Probability”.</source>
      <translation>表中需要一行名为“概率”的数据，给出每个自然状态的概率。</translation>
    </message>
    <message>
      <source>The table needs at least one alternative and one state.</source>
      <translation>表中至少需要一个方案和一个自然状态。</translation>
    </message>
    <message>
      <source>The table of “{name}” uses a variable with a distribution, so “{signal}” tells of more than “{state}”.</source>
      <translation>“{name}”的概率表用到了有分布的变量，因此“{signal}”提供的不只是“{state}”的信息。</translation>
    </message>
    <message>
      <source>The tables of all uncertainties come to more than {n:,} cells.</source>
      <translation>所有不确定因素的概率表合计超过 {n:,} 个单元格。</translation>
    </message>
    <message>
      <source>The test</source>
      <translation>检验</translation>
    </message>
    <message>
      <source>The tornado varies each figure from its low to its high. A value can be a formula, and a variable’s can be a distribution such as normal(100, 15). Pasted rows of names and values update the figures of those names, and add the rest as variables.</source>
      <translation>龙卷风图按这里的低值和高值变动每个数值。数值可以写成公式，变量还可以写成分布，如 normal(100, 15)。粘贴若干行名称和数值时，同名的数值随之更新，其余的添加为变量。</translation>
    </message>
    <message>
      <source>The total’s 10th and 90th percentiles are the same.</source>
      <translation>合计的第 10 和第 90 百分位数相同。</translation>
    </message>
    <message>
      <source>The total’s 10th and 90th percentiles are {low} and {high}.</source>
      <translation>合计的第 10 和第 90 百分位数分别为 {low} 和 {high}。</translation>
    </message>
    <message>
      <source>The tree has no decision to make.</source>
      <translation>这棵树中没有需要做的决策。</translation>
    </message>
    <message>
      <source>The tree is empty.</source>
      <translation>这棵树是空的。</translation>
    </message>
    <message>
      <source>The tree is solved from right to left.</source>
      <translation>决策树从右向左逐点求解。</translation>
    </message>
    <message>
      <source>The tree is solved from right to left. Click Next step to begin.</source>
      <translation>决策树从右向左求解。单击“下一步”开始。</translation>
    </message>
    <message>
      <source>The tree is too large for a bitmap of this size and detail. Export it as SVG or PDF, change the size or the DPI, or show less of it.</source>
      <translation>这棵树太大，无法生成这种尺寸和精度的位图。请导出为 SVG 或 PDF，更改尺寸或 DPI，或减少显示的内容。</translation>
    </message>
    <message>
      <source>The tree shows the choice without a sample.</source>
      <translation>决策树画的是不抽样时的选择。</translation>
    </message>
    <message>
      <source>The tree shows what information is worth at each decision.</source>
      <translation>各决策点的信息价值见决策树。</translation>
    </message>
    <message>
      <source>The tree would take {n:,} slides, and the most is {most}. Export the best strategy or a subtree, fold part of it, or export it as PDF.</source>
      <translation>这棵树需要 {n:,} 张幻灯片，而上限是 {most} 张。请只导出最优策略或子树，折叠一部分，或导出为 PDF。</translation>
    </message>
    <message>
      <source>The tree’s value would go from {old} to {new}.</source>
      <translation>整棵树的值将由 {old} 变为 {new}。</translation>
    </message>
    <message>
      <source>The two actions</source>
      <translation>两个行动</translation>
    </message>
    <message>
      <source>The two have the same branches, figures and settings.</source>
      <translation>两者的分枝、数值和设置完全相同。</translation>
    </message>
    <message>
      <source>The two hypotheses must have different values.</source>
      <translation>两个假设的取值须不同。</translation>
    </message>
    <message>
      <source>The two quantiles are too close, or too far apart, to be fitted.</source>
      <translation>两个分位数太近或太远，无法拟合。</translation>
    </message>
    <message>
      <source>The two results need two different names.</source>
      <translation>两种结果需要两个不同的名称。</translation>
    </message>
    <message>
      <source>The uncertain figures</source>
      <translation>不确定的数值</translation>
    </message>
    <message>
      <source>The uncertainties that matter</source>
      <translation>关键的不确定因素</translation>
    </message>
    <message>
      <source>The uncertainty that this node reveals</source>
      <translation>该节点揭示的不确定因素</translation>
    </message>
    <message>
      <source>The unknown quantity θ</source>
      <translation>未知量 θ</translation>
    </message>
    <message>
      <source>The utility of a total x is {curve}.</source>
      <translation>合计为 x 时的效用是 {curve}。</translation>
    </message>
    <message>
      <source>The value does not change.</source>
      <translation>价值不变。</translation>
    </message>
    <message>
      <source>The value has fallen by {gap}, from {old} to {new}.</source>
      <translation>价值从 {old} 降至 {new}，减少了 {gap}。</translation>
    </message>
    <message>
      <source>The value has risen by {gap}, from {old} to {new}.</source>
      <translation>价值从 {old} 升至 {new}，增加了 {gap}。</translation>
    </message>
    <message>
      <source>The value in each scenario</source>
      <translation>各情景下的价值</translation>
    </message>
    <message>
      <source>The value is outside this range.</source>
      <translation>当前值不在此范围内。</translation>
    </message>
    <message>
      <source>The value is still {value}.</source>
      <translation>价值仍为 {value}。</translation>
    </message>
    <message>
      <source>The value is {low}, however “{name}” turns out</source>
      <translation>无论“{name}”结果如何，价值均为 {low}</translation>
    </message>
    <message>
      <source>The value lies between {low} and {high}, as “{name}” turns out</source>
      <translation>视“{name}”的结果而定，价值在 {low} 至 {high} 之间</translation>
    </message>
    <message>
      <source>The value of a sample needs a normal, beta or gamma prior.</source>
      <translation>求抽样信息价值需要正态、贝塔或伽马先验。</translation>
    </message>
    <message>
      <source>The value of an input at which another option becomes the best.</source>
      <translation>输入变到这个值时，最优方案随之改变。</translation>
    </message>
    <message>
      <source>The value of flexibility</source>
      <translation>灵活性价值</translation>
    </message>
    <message>
      <source>The value of information at a decision.</source>
      <translation>某个决策处的信息价值。</translation>
    </message>
    <message>
      <source>The value of the unknown quantity at which two actions pay the same.</source>
      <translation>使两个行动损益相同的未知量取值。</translation>
    </message>
    <message>
      <source>The value runs from {low} to {high} across the scenarios.</source>
      <translation>在各情景下，价值介于 {low} 与 {high} 之间。</translation>
    </message>
    <message>
      <source>The values at nodes are in the money of their own dates.</source>
      <translation>节点上的数值是其所在时点的价值，未折算到现在。</translation>
    </message>
    <message>
      <source>The values of {names} are set branch by branch. As uncertain quantities, each would be typed in one place, with the same results.</source>
      <translation>{names}的取值是逐条分枝赋值的。改为不确定量后，每个值只需在一处输入，结果不变。</translation>
    </message>
    <message>
      <source>The variables {names} have no effect, as every path that uses them sets them first. The figures that are set were varied instead.</source>
      <translation>变量{names}不起作用，因为用到它们的每条路径都先重新设置了它们。这里改为考察分枝上设置的值。</translation>
    </message>
    <message>
      <source>The whole plan is under Results.</source>
      <translation>完整的策略见“结果”页。</translation>
    </message>
    <message>
      <source>The whole tree</source>
      <translation>整棵树</translation>
    </message>
    <message>
      <source>The window</source>
      <translation>窗口</translation>
    </message>
    <message>
      <source>The workbook is damaged, or protected by a password.</source>
      <translation>工作簿已损坏，或设有密码。</translation>
    </message>
    <message>
      <source>The workbook is set to “precision as displayed”. Turn that off.</source>
      <translation>工作簿启用了“将精度设为所显示的精度”，请关闭该选项。</translation>
    </message>
    <message>
      <source>The workbook “{name}” works out {names}. It is used as it stood on {date}.</source>
      <translation>{names}由工作簿“{name}”算出，所用内容截至 {date}。</translation>
    </message>
    <message>
      <source>The working</source>
      <translation>计算过程</translation>
    </message>
    <message>
      <source>The {count} rules, by “{signal}”</source>
      <translation>根据“{signal}”行动的 {count} 个决策法则</translation>
    </message>
    <message>
      <source>The {likelihood} likelihood needs a {needed} prior, not {family}.</source>
      <translation>{likelihood} 似然需要 {needed} 先验，而不是 {family}。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Then:</source>
      <translation>随后：</translation>
    </message>
    <message>
      <source>There are more of them, between those shown, so the prices are approximate.</source>
      <translation>所列策略之间还有其他有效策略，因此价格是近似值。</translation>
    </message>
    <message>
      <source>There are no cash flows under {plan}.</source>
      <translation>{plan}没有现金流量。</translation>
    </message>
    <message>
      <source>There are too few typed figures or variables to vary.</source>
      <translation>可变动的输入值或变量太少。</translation>
    </message>
    <message>
      <source>There are {found} values where {n} belong.</source>
      <translation>应有 {n} 个值，却有 {found} 个。</translation>
    </message>
    <message>
      <source>There is a loop here already.</source>
      <translation>这里已经有循环了。</translation>
    </message>
    <message>
      <source>There is a tree already. Drop onto one of its nodes or branches.</source>
      <translation>已经有一棵树了。请拖到它的节点或分枝上。</translation>
    </message>
    <message>
      <source>There is no data yet, so the prior {distribution} stands.</source>
      <translation>还没有数据，因此沿用先验 {distribution}。</translation>
    </message>
    <message>
      <source>There is no display to open the window on. These subcommands need none: {names}. See decisiontree --help.</source>
      <translation>没有可用于打开窗口的显示器。以下子命令不需要显示器：{names}。详见 decisiontree --help。</translation>
    </message>
    <message>
      <source>There is no later decision to make.</source>
      <translation>后面没有需要再做的决策。</translation>
    </message>
    <message>
      <source>There is no measure “{name}”.</source>
      <translation>没有名为“{name}”的指标。</translation>
    </message>
    <message>
      <source>There is no node with the id “{name}”.</source>
      <translation>没有 id 为“{name}”的节点。</translation>
    </message>
    <message>
      <source>There is no other uncertainty</source>
      <translation>没有其他不确定因素</translation>
    </message>
    <message>
      <source>There is no scenario “{name}”.</source>
      <translation>没有名为“{name}”的情景。</translation>
    </message>
    <message>
      <source>There is no table here. One needs names, and figures beside them.</source>
      <translation>没有找到表格。表格需要有名称，名称旁边是数值。</translation>
    </message>
    <message>
      <source>There is no tree {k}: it has {n}.</source>
      <translation>没有第 {k} 棵树：共有 {n} 棵。</translation>
    </message>
    <message>
      <source>There is no uncertainty ahead whose control can be valued.</source>
      <translation>此后没有可以计算控制价值的不确定因素。</translation>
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
      <source>There is nothing to report. Choose at least one section.</source>
      <translation>没有可报告的内容。请至少选择一个章节。</translation>
    </message>
    <message>
      <source>These are money alone, without the measures at their prices.</source>
      <translation>这里只计货币收支，不含按价格折算的其他指标。</translation>
    </message>
    <message>
      <source>These are the first {n} of {count:,} parts. Export the tree as PDF to see it all.</source>
      <translation>以上是 {count:,} 个部分中的前 {n} 个。如需查看全部，请把决策树导出为 PDF。</translation>
    </message>
    <message>
      <source>These are {n} of them.</source>
      <translation>此处列出其中 {n} 项。</translation>
    </message>
    <message>
      <source>These branches lead to different nodes, so none can follow them all.</source>
      <translation>这些分枝通向不同的节点，无法在它们之后统一接一个节点。</translation>
    </message>
    <message>
      <source>These branches set “{name}”, so their order matters and they cannot be flipped.</source>
      <translation>这些分枝给“{name}”赋值，先后次序有影响，不能互换。</translation>
    </message>
    <message>
      <source>These cannot be written with factors, and stay exact: {names}.</source>
      <translation>以下分枝无法用系数表示，仍取精确值：{names}。</translation>
    </message>
    <message>
      <source>These chance nodes are separate uncertainties. Give them different names first.</source>
      <translation>这些状态节点是不同的不确定因素，请先给它们取不同的名称。</translation>
    </message>
    <message>
      <source>These chance nodes have different probabilities.</source>
      <translation>这些状态节点的概率不同。</translation>
    </message>
    <message>
      <source>These figures are too large to chart.</source>
      <translation>这些数值太大，无法绘图。</translation>
    </message>
    <message>
      <source>These no longer have a cell: {names}.</source>
      <translation>以下名称已没有对应的单元格：{names}。</translation>
    </message>
    <message>
      <source>These uncertainties depend on each other in too many ways to work out: {names}.</source>
      <translation>这些不确定因素相互依赖过于复杂，无法计算：{names}。</translation>
    </message>
    <message>
      <source>These uncertainties have too many combinations of outcomes.</source>
      <translation>这些不确定因素的结果组合太多。</translation>
    </message>
    <message>
      <source>These variables depend on each other in a circle: {names}.</source>
      <translation>这些变量循环引用：{names}。</translation>
    </message>
    <message>
      <source>They are found by expected values, without the attitude to risk.</source>
      <translation>这里按期望值求解，不考虑风险态度。</translation>
    </message>
    <message>
      <source>This SilverDecisions file is damaged ({cause}).</source>
      <translation>此 SilverDecisions 文件已损坏（{cause}）。</translation>
    </message>
    <message>
      <source>This analysis goes by expected values. Set the attitude to risk to neutral.</source>
      <translation>此分析按期望值进行。请把风险态度设为风险中性。</translation>
    </message>
    <message>
      <source>This box holds several uncertainties. Join them in Inputs.</source>
      <translation>这个框包含多个不确定因素，请在“输入”页中设置它们的依赖关系。</translation>
    </message>
    <message>
      <source>This cannot be observed: {evidence}.</source>
      <translation>不可能观察到：{evidence}。</translation>
    </message>
    <message>
      <source>This could not be worked out: {why}</source>
      <translation>无法计算：{why}</translation>
    </message>
    <message>
      <source>This decision comes up in several situations. Where is the branch forced?</source>
      <translation>这个决策出现在多种情形下。在哪里强制选择此分枝？</translation>
    </message>
    <message>
      <source>This is Spearman’s rank correlation. At 1 the two rise together, at −1 one falls as the other rises, and at 0 they are independent. Each keeps its own probabilities.</source>
      <translation>这里是斯皮尔曼等级相关系数：为 1 时两者同升同降，为 −1 时此升彼降，为 0 时相互独立。两者各自的概率保持不变。</translation>
    </message>
    <message>
      <source>This is an end already.</source>
      <translation>这里已经是结果点了。</translation>
    </message>
    <message>
      <source>This is an example. Change it, and it is saved with the model.</source>
      <translation>这是示例。修改后即随模型保存。</translation>
    </message>
    <message>
      <source>This is at {node}, which the best plan does not reach.</source>
      <translation>以下针对{node}，最优策略不会到达这里。</translation>
    </message>
    <message>
      <source>This is at {node}, which the best plan reaches with a chance of {chance}.</source>
      <translation>以下针对{node}，最优策略到达这里的概率为 {chance}。</translation>
    </message>
    <message>
      <source>This is the estimate of {name}.</source>
      <translation>这是 {name} 的估计值。</translation>
    </message>
    <message>
      <source>This is the tree’s answer. Each study has its own.</source>
      <translation>以下是决策树的结论；各项研究另有各自的结论。</translation>
    </message>
    <message>
      <source>This model cannot be written as a workbook: {cause}</source>
      <translation>无法把此模型写成工作簿：{cause}</translation>
    </message>
    <message>
      <source>This model has no section “{name}”. It has {names}.</source>
      <translation>此模型没有“{name}”这一章节。可选的有{names}。</translation>
    </message>
    <message>
      <source>This model has no studies.</source>
      <translation>此模型中没有研究。</translation>
    </message>
    <message>
      <source>This needs a chance node.</source>
      <translation>此分析需要一个状态节点。</translation>
    </message>
    <message>
      <source>This needs a finished tree with no problems.</source>
      <translation>此分析需要一棵已完成且没有问题的树。</translation>
    </message>
    <message>
      <source>This needs a measure besides money.</source>
      <translation>此分析需要一个金额以外的指标。</translation>
    </message>
    <message>
      <source>This needs a sample. Use Add a test, and make its kind a count in a sample.</source>
      <translation>此分析需要一个样本。请使用“添加试验”，并把类型设为抽样计数。</translation>
    </message>
    <message>
      <source>This needs a test of that uncertainty. Use Add a test.</source>
      <translation>此分析需要针对该因素的试验。请使用“添加试验”。</translation>
    </message>
    <message>
      <source>This needs an uncertainty that turns out only once. A chance node on a loop is drawn anew each time.</source>
      <translation>此分析需要一个只发生一次的不确定因素，而循环中的状态节点每轮都重新发生。</translation>
    </message>
    <message>
      <source>This node has more branches than “{name}” has outcomes. Delete the rest first.</source>
      <translation>此节点的分枝多于“{name}”的结果。请先删除多余的分枝。</translation>
    </message>
    <message>
      <source>This path cannot occur.</source>
      <translation>这条路径不可能出现。</translation>
    </message>
    <message>
      <source>This plan can already buy “{name}”. For its net gain, choose the decision that goes without it.</source>
      <translation>这一策略已经包含是否做“{name}”的选择。要看抽样净值，请改选不做该试验时的那个决策点。</translation>
    </message>
    <message>
      <source>This plan has no risk: it always comes to {total}.</source>
      <translation>这一策略没有风险：结果总是 {total}。</translation>
    </message>
    <message>
      <source>This probability follows from variables. Vary one of those.</source>
      <translation>这个概率由变量算出。请改为变动其中一个变量。</translation>
    </message>
    <message>
      <source>This probability is calculated. Change the table that it comes from.</source>
      <translation>这个概率是算出来的，请修改它所依据的概率表。</translation>
    </message>
    <message>
      <source>This program opens .dtree files, SilverDecisions files, and tables in CSV or Excel.</source>
      <translation>本程序可以打开 .dtree 文件、SilverDecisions 文件，以及 CSV 或 Excel 表格。</translation>
    </message>
    <message>
      <source>This study</source>
      <translation>本研究</translation>
    </message>
    <message>
      <source>This study is part of the model. Each change is saved with it.</source>
      <translation>此研究已是模型的一部分，每次修改都会随模型保存。</translation>
    </message>
    <message>
      <source>This test needs each value of the data, and not a summary.</source>
      <translation>这种检验要用到每个观测值，不能只给汇总数据。</translation>
    </message>
    <message>
      <source>Those amounts are in {theirs}, and this tree’s are in {ours}. They will not be converted.</source>
      <translation>那些金额的单位是{theirs}，而这棵树的单位是{ours}，程序不会换算。</translation>
    </message>
    <message>
      <source>Those in grey do not apply to this model, or to what is selected.</source>
      <translation>灰色的命令不适用于本模型或当前所选内容。</translation>
    </message>
    <message>
      <source>Time, loops and large models</source>
      <translation>时间、循环与大型模型</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To add to it instead, select one of its ends first.</source>
      <translation>若要接在现有的树上，请先选中一个结果点。</translation>
    </message>
    <message>
      <source>To control it, or only to know it</source>
      <translation>控制与预知的价值对比</translation>
    </message>
    <message>
      <source>To export a subtree, select its node first.</source>
      <translation>如需导出子树，请先选中它的节点。</translation>
    </message>
    <message>
      <source>To flip, every branch of a chance node must lead to another chance node.</source>
      <translation>要互换，状态节点的每条分枝都必须通向另一个状态节点。</translation>
    </message>
    <message>
      <source>To flip, the chance nodes that follow must be one uncertainty, with the same outcomes.</source>
      <translation>要互换，后面的状态节点必须是同一因素，且结果相同。</translation>
    </message>
    <message>
      <source>To learn about</source>
      <translation>要了解的因素</translation>
    </message>
    <message>
      <source>To see what another plan costs, right-click a branch of a decision and force it.</source>
      <translation>想知道换个方案的代价，可右击方案枝并强制选择它。</translation>
    </message>
    <message>
      <source>To vary it, type # as one of the other probabilities.</source>
      <translation>要变动它，请把其余概率中的一个写成 #。</translation>
    </message>
    <message>
      <source>To {n} places</source>
      <translation>保留 {n} 位小数</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>现在</translation>
    </message>
    <message>
      <source>Too few draws fit what was observed. Ask for fewer.</source>
      <translation>与观察结果相符的模拟太少。请减少模拟次数。</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具栏</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>议题</translation>
    </message>
    <message>
      <source>Tornado</source>
      <translation>龙卷风图</translation>
    </message>
    <message>
      <source>Tornado and spider</source>
      <translation>龙卷风图与蛛网图</translation>
    </message>
    <message>
      <source>Tornado of uncertainties</source>
      <translation>不确定因素龙卷风图</translation>
    </message>
    <message>
      <source>Tornado: each input varied alone</source>
      <translation>龙卷风图：每次只变动一个输入</translation>
    </message>
    <message>
      <source>Tornado: each uncertainty from its worst outcome to its best</source>
      <translation>龙卷风图：各不确定因素从最坏结果到最好结果</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>Total at high</source>
      <translation>取高值时的合计</translation>
    </message>
    <message>
      <source>Total at low</source>
      <translation>取低值时的合计</translation>
    </message>
    <message>
      <source>Total at point {n}</source>
      <translation>第 {n} 点的合计</translation>
    </message>
    <message>
      <source>Total count</source>
      <translation>总次数</translation>
    </message>
    <message>
      <source>Total of each path</source>
      <translation>各路径的合计</translation>
    </message>
    <message>
      <source>Total so far</source>
      <translation>累计损益</translation>
    </message>
    <message>
      <source>Total time</source>
      <translation>总时间</translation>
    </message>
    <message>
      <source>Total, not discounted</source>
      <translation>合计（未折现）</translation>
    </message>
    <message>
      <source>Total: {value}</source>
      <translation>合计：{value}</translation>
    </message>
    <message>
      <source>Trade-offs</source>
      <translation>指标权衡</translation>
    </message>
    <message>
      <source>Transparent background</source>
      <translation>透明背景</translation>
    </message>
    <message>
      <source>Treat as</source>
      <translation>视为</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>决策树</translation>
    </message>
    <message>
      <source>Trees and tables</source>
      <translation>决策树和表格</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>试验次数</translation>
    </message>
    <message>
      <source>Trials per value</source>
      <translation>每个值的试验次数</translation>
    </message>
    <message>
      <source>Try {name}</source>
      <translation>尝试{name}</translation>
    </message>
    <message>
      <source>Trying the model on many random draws of its uncertain inputs.</source>
      <translation>多次随机抽取不确定的输入，反复计算模型。</translation>
    </message>
    <message>
      <source>Tutorial</source>
      <translation>入门教程</translation>
    </message>
    <message>
      <source>Two actions with linear payoffs</source>
      <translation>两行动线性决策</translation>
    </message>
    <message>
      <source>Two-way sensitivity</source>
      <translation>双因素灵敏度分析</translation>
    </message>
    <message>
      <source>Type all the values of “{name}”.</source>
      <translation>请填齐“{name}”的各个取值。</translation>
    </message>
    <message>
      <source>Type each value, in place of the summary</source>
      <translation>不用汇总数据，逐个输入观测值</translation>
    </message>
    <message>
      <source>Type or paste a row for each. Formulas can then use its name. In place of three estimates, Base can hold a distribution such as normal(100, 15).</source>
      <translation>每个量输入或粘贴一行，之后即可在公式中使用它的名称。也可以不用三点估计，而在“基准值”中输入分布，如 normal(100, 15)。</translation>
    </message>
    <message>
      <source>Type or paste each number of successes. With one trial each, 1 or 0.</source>
      <translation>输入或粘贴各组的成功次数。每组只试验一次时，填 1 或 0。</translation>
    </message>
    <message>
      <source>Type or paste the values, with spaces or lines between them.</source>
      <translation>输入或粘贴观测值，用空格或换行分隔。</translation>
    </message>
    <message>
      <source>Type over a cell to correct it. Empty a row to leave it out. The source never changes.</source>
      <translation>可直接修改单元格；清空一行即可略去该行。源文件不会改变。</translation>
    </message>
    <message>
      <source>Type the cost without a minus sign.</source>
      <translation>费用请不要带负号。</translation>
    </message>
    <message>
      <source>Type the discount rate with its % sign, such as 8%.</source>
      <translation>输入折现率时请带上 %，例如 8%。</translation>
    </message>
    <message>
      <source>Type the measure’s name first.</source>
      <translation>请先输入指标的名称。</translation>
    </message>
    <message>
      <source>Type the rate as a percentage: {n}%.</source>
      <translation>请用百分数输入：{n}%。</translation>
    </message>
    <message>
      <source>Type the rate at which the yearly amounts are discounted.</source>
      <translation>请输入逐年金额的折现率。</translation>
    </message>
    <message>
      <source>Type the variable’s name first.</source>
      <translation>请先输入变量名。</translation>
    </message>
    <message>
      <source>Type what you want to do, such as “worst case”</source>
      <translation>输入想做的事，例如“最坏情况”</translation>
    </message>
    <message>
      <source>Typed numbers that feed it: {n:,}.</source>
      <translation>共有 {n:,} 个手工输入的数值影响它。</translation>
    </message>
    <message>
      <source>UNCERTAIN QUANTITIES</source>
      <translation>不确定量</translation>
    </message>
    <message>
      <source>Uncertain</source>
      <translation>不确定</translation>
    </message>
    <message>
      <source>Uncertain quantities</source>
      <translation>不确定量</translation>
    </message>
    <message>
      <source>Uncertain quantities…</source>
      <translation>不确定量…</translation>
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
      <source>Under Inputs, any figure can be given its own low and high.</source>
      <translation>在“输入”中，可以为任何一个数值单独设定低值和高值。</translation>
    </message>
    <message>
      <source>Under absolute loss it is the posterior median.</source>
      <translation>在绝对损失下，贝叶斯估计是后验中位数。</translation>
    </message>
    <message>
      <source>Under any positive definite matrix the estimates are the posterior means. The quantities are independent, so the risk is the sum of each variance times its weight on the diagonal.</source>
      <translation>只要损失矩阵正定，贝叶斯估计就是后验均值向量。各未知量相互独立，所以后验风险等于各方差与对角线上相应权重的乘积之和。</translation>
    </message>
    <message>
      <source>Under any positive definite matrix the estimates are the posterior means. The risk is the sum of each posterior covariance times its entry in the loss matrix.</source>
      <translation>只要损失矩阵正定，贝叶斯估计就是后验均值向量。后验风险等于后验协方差矩阵与损失矩阵对应元素的乘积之和。</translation>
    </message>
    <message>
      <source>Under linear loss it is the posterior quantile at {k0} ÷ ({k0} + {k1}) = {share}.</source>
      <translation>在线性损失下，贝叶斯估计是后验分布的 {k0} ÷ ({k0} + {k1}) = {share} 分位数。</translation>
    </message>
    <message>
      <source>Under squared loss it is the posterior mean, and its risk is the variance.</source>
      <translation>在平方损失下，贝叶斯估计是后验均值，后验风险是后验方差。</translation>
    </message>
    <message>
      <source>Under the rule {rule}, SilverDecisions counts branches of probability 0. Here they cannot occur, so the result may differ.</source>
      <translation>在 {rule} 准则下，SilverDecisions 会计入概率为 0 的分枝。本程序视其为不可能发生，因此结果可能不同。</translation>
    </message>
    <message>
      <source>Under weighted squared loss it is the weighted posterior mean: {top} ÷ {bottom}, where {bottom} is the mean of the weight.</source>
      <translation>在加权平方损失下，贝叶斯估计是加权后验均值 {top} ÷ {bottom}，其中 {bottom} 是权函数的后验均值。</translation>
    </message>
    <message>
      <source>Under zero-one loss it is the middle of the likeliest interval of width 2ε, with ε = {epsilon}. That runs from {low} to {high}, and has probability {chance}.</source>
      <translation>在 0-1 损失（ε = {epsilon}）下，取长度为 2ε、后验概率最大的区间的中点。该区间为 {low} 至 {high}，后验概率为 {chance}。</translation>
    </message>
    <message>
      <source>Under zero-one loss it is the posterior mode.</source>
      <translation>在 0-1 损失下，贝叶斯估计是后验众数。</translation>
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
      <source>Up</source>
      <translation>纵轴</translation>
    </message>
    <message>
      <source>Up to {n:,} variables can have distributions.</source>
      <translation>最多 {n:,} 个变量可以有分布。</translation>
    </message>
    <message>
      <source>Upper bound</source>
      <translation>上界</translation>
    </message>
    <message>
      <source>Upside case</source>
      <translation>乐观情景</translation>
    </message>
    <message>
      <source>Use Best sample size to vary the size of a sample.</source>
      <translation>要变动样本容量，请使用“最佳样本容量”。</translation>
    </message>
    <message>
      <source>Use another file…</source>
      <translation>改用其他文件…</translation>
    </message>
    <message>
      <source>Use it as the payoff of each branch</source>
      <translation>用作各分枝的损益值</translation>
    </message>
    <message>
      <source>Use the posterior as the prior</source>
      <translation>把后验作为新的先验</translation>
    </message>
    <message>
      <source>Use the probabilities of “{name}”</source>
      <translation>改用“{name}”的概率</translation>
    </message>
    <message>
      <source>Use the whole window</source>
      <translation>占满窗口</translation>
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
      <source>Used in</source>
      <translation>用于</translation>
    </message>
    <message>
      <source>Utility</source>
      <translation>效用</translation>
    </message>
    <message>
      <source>Utility at point {n}</source>
      <translation>第 {n} 点的效用</translation>
    </message>
    <message>
      <source>Utility curve</source>
      <translation>效用曲线</translation>
    </message>
    <message>
      <source>Utility is exponential, with a risk tolerance of {amount}.</source>
      <translation>效用为指数型，风险容忍度为 {amount}。</translation>
    </message>
    <message>
      <source>Utility point by point</source>
      <translation>逐点给出效用</translation>
    </message>
    <message>
      <source>Utility runs straight between: {points}.</source>
      <translation>效用在以下各点之间按直线变化：{points}。</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Value against the discount rate</source>
      <translation>现值随折现率的变化</translation>
    </message>
    <message>
      <source>Value ahead</source>
      <translation>节点之后的损益</translation>
    </message>
    <message>
      <source>Value and cost of sampling</source>
      <translation>抽样的价值与费用</translation>
    </message>
    <message>
      <source>Value at best</source>
      <translation>最好时的价值</translation>
    </message>
    <message>
      <source>Value at each outcome</source>
      <translation>各结果对应的值</translation>
    </message>
    <message>
      <source>Value at high</source>
      <translation>取高值时的结果</translation>
    </message>
    <message>
      <source>Value at low</source>
      <translation>取低值时的结果</translation>
    </message>
    <message>
      <source>Value at worst</source>
      <translation>最坏时的价值</translation>
    </message>
    <message>
      <source>Value c</source>
      <translation>界值 c</translation>
    </message>
    <message>
      <source>Value of control</source>
      <translation>控制价值</translation>
    </message>
    <message>
      <source>Value of flexibility</source>
      <translation>灵活性价值</translation>
    </message>
    <message>
      <source>Value of information</source>
      <translation>信息价值</translation>
    </message>
    <message>
      <source>Value of information badges</source>
      <translation>信息价值标记</translation>
    </message>
    <message>
      <source>Value: {value}. Nodes: {n:,}</source>
      <translation>值：{value}。节点：{n:,}</translation>
    </message>
    <message>
      <source>Values ahead, not whole-path values</source>
      <translation>节点值只计其后的损益</translation>
    </message>
    <message>
      <source>Values are present values. A branch with a yearly amount has room for up to {n} more years. Past its room it shows #N/A: change it in the model, and export again.</source>
      <translation>各项价值均为现值。有每年金额的分枝最多留有 {n} 年的余地，超出后显示 #N/A：请在模型中修改后重新导出。</translation>
    </message>
    <message>
      <source>Values in the money of their own date</source>
      <translation>节点数值按所在时点计</translation>
    </message>
    <message>
      <source>Values net of the investment</source>
      <translation>节点值扣除投资</translation>
    </message>
    <message>
      <source>Variable</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>Variable “{name}” has no value yet.</source>
      <translation>变量“{name}”还没有值。</translation>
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
      <source>Variables set on branches</source>
      <translation>分枝上的变量赋值</translation>
    </message>
    <message>
      <source>Variables, for this tree</source>
      <translation>变量，加入当前的树</translation>
    </message>
    <message>
      <source>Variance</source>
      <translation>方差</translation>
    </message>
    <message>
      <source>Varied alone, over its stated range or else {share} either way, no single input changes the choice at {node}. Inputs varied: {n:,}.</source>
      <translation>在给定范围内（未给定时为上下 {share}）单独变动任何一个输入，都不会改变{node}的选择。共考察 {n:,} 个输入。</translation>
    </message>
    <message>
      <source>Varied alone, over its stated range or else {share} either way, none of the {n:,} weightiest inputs changes the choice at {node}. The others were not varied.</source>
      <translation>在给定范围内（未给定时为上下 {share}）单独变动影响最大的 {n:,} 个输入，都不会改变{node}的选择。其余输入未作考察。</translation>
    </message>
    <message>
      <source>Vary every input in turn.</source>
      <translation>依次变动每个输入。</translation>
    </message>
    <message>
      <source>Vary one input, or two, and find where the decision changes.</source>
      <translation>变动一个或两个输入，找出决策的转折值。</translation>
    </message>
    <message>
      <source>Vary this payoff</source>
      <translation>分析此损益值的灵敏度</translation>
    </message>
    <message>
      <source>Vary this probability</source>
      <translation>分析此概率的灵敏度</translation>
    </message>
    <message>
      <source>Version {version}. Free software under the MIT licence.</source>
      <translation>版本 {version}。以 MIT 许可证发布的自由软件。</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>等待</translation>
    </message>
    <message>
      <source>Wait for the outcome</source>
      <translation>等待结果</translation>
    </message>
    <message>
      <source>Wait for “{name}”</source>
      <translation>先看“{name}”</translation>
    </message>
    <message>
      <source>Wealth</source>
      <translation>财富</translation>
    </message>
    <message>
      <source>Wealth before the decision</source>
      <translation>决策前的财富</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>Weight w(θ)</source>
      <translation>权函数 w(θ)</translation>
    </message>
    <message>
      <source>Weighted squared error</source>
      <translation>加权平方误差</translation>
    </message>
    <message>
      <source>What</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>What bears on what, and what is known at each decision</source>
      <translation>各因素如何相互影响，以及每次决策时已知哪些信息</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>改动分析</translation>
    </message>
    <message>
      <source>What changes</source>
      <translation>不同之处</translation>
    </message>
    <message>
      <source>What committing now would cost</source>
      <translation>现在就定下的代价</translation>
    </message>
    <message>
      <source>What each option costs</source>
      <translation>各方案的费用</translation>
    </message>
    <message>
      <source>What each option is worth</source>
      <translation>各方案的价值</translation>
    </message>
    <message>
      <source>What each result would decide</source>
      <translation>各种抽样结果下的决策</translation>
    </message>
    <message>
      <source>What follows “{name}” needs its outcome, so it cannot move later.</source>
      <translation>后续步骤要用到“{name}”的结果，因此它不能后移。</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>滑块试算</translation>
    </message>
    <message>
      <source>What is gained or paid on one branch. Payoffs add up along a path.</source>
      <translation>一条分枝上的收入或支出；沿路径逐项相加。</translation>
    </message>
    <message>
      <source>What is given</source>
      <translation>已知条件</translation>
    </message>
    <message>
      <source>What is still to come from a node, leaving out the payoffs so far.</source>
      <translation>从某个节点往后的期望损益值，不含此前已发生的损益。</translation>
    </message>
    <message>
      <source>What is unknown</source>
      <translation>未知因素</translation>
    </message>
    <message>
      <source>What is worth finding out</source>
      <translation>哪些信息值得获取</translation>
    </message>
    <message>
      <source>What is worth finding out?</source>
      <translation>哪些信息值得获取？</translation>
    </message>
    <message>
      <source>What it is worth</source>
      <translation>试验的价值</translation>
    </message>
    <message>
      <source>What it is worth to know each one</source>
      <translation>各因素的信息价值</translation>
    </message>
    <message>
      <source>What it is worth to know the draw first</source>
      <translation>事先知道各变量取值的价值</translation>
    </message>
    <message>
      <source>What it is worth to leave later decisions open.</source>
      <translation>把后续决策留待以后的价值。</translation>
    </message>
    <message>
      <source>What knowing the outcome before that decision would add to its best plan</source>
      <translation>完全信息价值：决策前知道结果，最优策略可改善多少</translation>
    </message>
    <message>
      <source>What next?</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>What should we do?</source>
      <translation>该怎么做？</translation>
    </message>
    <message>
      <source>What the plan is worth after each outcome</source>
      <translation>各状态出现后策略的价值</translation>
    </message>
    <message>
      <source>What to choose at every decision that you may come to.</source>
      <translation>在可能遇到的每个决策点上应选的方案。</translation>
    </message>
    <message>
      <source>What to do</source>
      <translation>如何选择</translation>
    </message>
    <message>
      <source>What to do at {name}</source>
      <translation>在{name}如何选择</translation>
    </message>
    <message>
      <source>What was paid on the way to that test is spent, and is not counted.</source>
      <translation>为得到该试验结果而支付的费用属于沉没成本，不再计入。</translation>
    </message>
    <message>
      <source>What would change the choice?</source>
      <translation>什么会改变选择？</translation>
    </message>
    <message>
      <source>What would change the decision</source>
      <translation>什么会改变选择</translation>
    </message>
    <message>
      <source>What you typed while the tree was solving was not used.</source>
      <translation>求解期间的输入未被采用。</translation>
    </message>
    <message>
      <source>What “{name}” is still worth after each result</source>
      <translation>各种结果下“{name}”的后验完全信息价值</translation>
    </message>
    <message>
      <source>When the truth is “{state}”, the test says “{result}” with probability {chance}.</source>
      <translation>真实状态为“{state}”时，试验结果为“{result}”的概率是 {chance}。</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Where the chart is blank, those values make the model invalid.</source>
      <translation>图中空白处的取值会使模型不成立。</translation>
    </message>
    <message>
      <source>Which node does it go back to? A horizon or a condition must end the loop.</source>
      <translation>回到哪个节点？循环必须由计算期或条件来结束。</translation>
    </message>
    <message>
      <source>Which option is best where</source>
      <translation>各区域的最优方案</translation>
    </message>
    <message>
      <source>Which way it counts</source>
      <translation>优劣方向</translation>
    </message>
    <message>
      <source>While it is in force, the figures that you type belong to it, and not to the base case.</source>
      <translation>切换到该情景后，输入的数值只属于它，基准情景保持不变。</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>Windows keeps that name for a device. Choose another</source>
      <translation>该名称是 Windows 保留的设备名。请换一个名称</translation>
    </message>
    <message>
      <source>Wins from a price of</source>
      <translation>成为最优所需的价格</translation>
    </message>
    <message>
      <source>With a FILE or no arguments, opens the editor. Subcommands need no display.</source>
      <translation>给出 FILE 或不带参数时打开编辑器。子命令不需要显示器。</translation>
    </message>
    <message>
      <source>With a forced branch</source>
      <translation>含强制选择的分枝</translation>
    </message>
    <message>
      <source>With chance</source>
      <translation>以概率</translation>
    </message>
    <message>
      <source>With factors to {n} decimals the tree is worth {rounded}. Exactly, it is worth {exact}.</source>
      <translation>系数保留 {n} 位小数时，结果为 {rounded}；精确值为 {exact}。</translation>
    </message>
    <message>
      <source>With n = {n}, every possible result rejects H₀.</source>
      <translation>n = {n} 时，任何可能的结果都会拒绝 H₀。</translation>
    </message>
    <message>
      <source>With n = {n}, no possible result rejects H₀.</source>
      <translation>n = {n} 时，任何可能的结果都不会拒绝 H₀。</translation>
    </message>
    <message>
      <source>With n = {n}, the likelihood ratio is {ratio}.</source>
      <translation>n = {n}，似然比为 {ratio}。</translation>
    </message>
    <message>
      <source>With none, money that comes later counts in full.</source>
      <translation>不填则不折现，以后的收支全额计入。</translation>
    </message>
    <message>
      <source>With tables of factors</source>
      <translation>查系数表计算</translation>
    </message>
    <message>
      <source>With that commitment, “{option}” would be best.</source>
      <translation>若现在就这样定下，则“{option}”最优。</translation>
    </message>
    <message>
      <source>With the measures priced</source>
      <translation>计入指标价格后</translation>
    </message>
    <message>
      <source>With the workbook’s own inputs, the result is the one that is saved in it.</source>
      <translation>按工作簿原有的输入计算，结果与文件中保存的一致。</translation>
    </message>
    <message>
      <source>With these probabilities, the correlation can only lie between {low} and {high}.</source>
      <translation>按现有的概率，相关系数只能在 {low} 到 {high} 之间。</translation>
    </message>
    <message>
      <source>With {values}: {cause}</source>
      <translation>当 {values} 时：{cause}</translation>
    </message>
    <message>
      <source>With “{plan}”, the lowest {share} of cases average {mean}.</source>
      <translation>采用“{plan}”时，最低的 {share} 情形平均为 {mean}。</translation>
    </message>
    <message>
      <source>With “{plan}”, the worst {share} of cases average {mean}.</source>
      <translation>采用“{plan}”时，最坏的 {share} 情形平均为 {mean}。</translation>
    </message>
    <message>
      <source>Within its range, no single input that was varied changes the choice.</source>
      <translation>所考察的输入在各自范围内单独变动，都不会改变选择。</translation>
    </message>
    <message>
      <source>Without one, the best action is {names}.</source>
      <translation>若不抽样，最优行动为{names}。</translation>
    </message>
    <message>
      <source>Without {name}</source>
      <translation>不做{name}</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Word 文档</translation>
    </message>
    <message>
      <source>Work out the studies saved in a model.</source>
      <translation>计算模型中保存的各项研究。</translation>
    </message>
    <message>
      <source>Workbook</source>
      <translation>工作簿</translation>
    </message>
    <message>
      <source>Workbook “{name}”: {cause}</source>
      <translation>工作簿“{name}”：{cause}</translation>
    </message>
    <message>
      <source>Working</source>
      <translation>计算过程</translation>
    </message>
    <message>
      <source>Working it out…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <source>Working out the risk and the advice…</source>
      <translation>正在计算风险和建议…</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <source>Worse</source>
      <translation>变差</translation>
    </message>
    <message>
      <source>Worst case</source>
      <translation>最坏情况</translation>
    </message>
    <message>
      <source>Worst outcome</source>
      <translation>最坏结果</translation>
    </message>
    <message>
      <source>Write a model answer…</source>
      <translation>生成参考答案…</translation>
    </message>
    <message>
      <source>Write a report as PDF or Word (.docx), or a deck (.pptx).</source>
      <translation>生成 PDF 或 Word（.docx）报告，或汇报幻灯片（.pptx）。</translation>
    </message>
    <message>
      <source>Write a report…</source>
      <translation>生成报告…</translation>
    </message>
    <message>
      <source>Write an exercise sheet, or its model answer, as PDF or Word (.docx).</source>
      <translation>生成习题或参考答案，格式为 PDF 或 Word（.docx）。</translation>
    </message>
    <message>
      <source>Write an exercise sheet…</source>
      <translation>生成习题…</translation>
    </message>
    <message>
      <source>Write it like this: price = 5; volume = 2 * base</source>
      <translation>请这样写：单价 = 5; 销量 = 2 * 基数</translation>
    </message>
    <message>
      <source>Write odds as for:against, such as 1:3.</source>
      <translation>发生比请写成“发生:不发生”，例如 1:3。</translation>
    </message>
    <message>
      <source>Write the tree as PNG, SVG, PDF, slides (.pptx) or a workbook (.xlsx).</source>
      <translation>把决策树导出为 PNG、SVG、PDF、幻灯片（.pptx）或工作簿（.xlsx）。</translation>
    </message>
    <message>
      <source>Write this path to a copy of the workbook…</source>
      <translation>将此路径写入工作簿副本…</translation>
    </message>
    <message>
      <source>Write this path to a copy of “{name}”</source>
      <translation>将此路径写入“{name}”的副本</translation>
    </message>
    <message>
      <source>Written out, as in a textbook</source>
      <translation>按教材写法给定</translation>
    </message>
    <message>
      <source>Written to {path}.</source>
      <translation>已写入 {path}。</translation>
    </message>
    <message>
      <source>X = {count}</source>
      <translation> X = {count} </translation>
    </message>
    <message>
      <source>Year</source>
      <translation>年份</translation>
    </message>
    <message>
      <source>Year by year</source>
      <translation>逐年数据</translation>
    </message>
    <message>
      <source>Year {n}</source>
      <translation>{n} 年后</translation>
    </message>
    <message>
      <source>Years</source>
      <translation>年数</translation>
    </message>
    <message>
      <source>Years are not varied in a loop, or beside a list of yearly amounts.</source>
      <translation>循环中的年数，以及已逐年列出金额的年数，不作变动。</translation>
    </message>
    <message>
      <source>Years pass between these chance nodes, so they cannot be flipped.</source>
      <translation>这两层状态节点之间有时间间隔，因此不能互换。</translation>
    </message>
    <message>
      <source>Years {first}–{last}</source>
      <translation>第 {first} 至 {last} 年</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>You are free to</source>
      <translation>拥有的选择权</translation>
    </message>
    <message>
      <source>You may stop after any round</source>
      <translation>每轮之后都可以提前结束</translation>
    </message>
    <message>
      <source>Your own labels are not translated. A figure with no label goes by its name: label it under Inputs.</source>
      <translation>您输入的文字不会被翻译。未填写名称的数值将以变量名出现，可在“输入”中补填。</translation>
    </message>
    <message>
      <source>Your utility</source>
      <translation>您的效用</translation>
    </message>
    <message>
      <source>Zero-one</source>
      <translation>0-1 损失</translation>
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
      <source>a .dtree file, a SilverDecisions file or a payoff table</source>
      <translation>.dtree 文件、SilverDecisions 文件或损益表</translation>
    </message>
    <message>
      <source>a Dirichlet prior stands alone, with its counts as --data</source>
      <translation>狄利克雷先验须单独使用，并用 --data 给出各频数</translation>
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
      <source>a figure after it has no value.</source>
      <translation>其后有一个数值无法算出。</translation>
    </message>
    <message>
      <source>a formula would be longer than Excel allows.</source>
      <translation>有一个公式的长度会超出 Excel 的限制。</translation>
    </message>
    <message>
      <source>a hypergeometric sample, and no other, needs the size of the lot.</source>
      <translation>超几何抽样须给出批量，其他抽样则不需要。</translation>
    </message>
    <message>
      <source>a link takes it from its master</source>
      <translation>关联副本的这一项取自原件</translation>
    </message>
    <message>
      <source>a measure besides money</source>
      <translation>金额以外的指标</translation>
    </message>
    <message>
      <source>a measure needs a name</source>
      <translation>指标必须有名称</translation>
    </message>
    <message>
      <source>a name for formulas, such as demand</source>
      <translation>供公式使用的名称，如 需求量</translation>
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
      <source>a rate cannot be below zero.</source>
      <translation>比率不能小于零。</translation>
    </message>
    <message>
      <source>a rate of {rate} is not a whole number of items in a lot of {lot}.</source>
      <translation>批量 {lot} 乘以比率 {rate} 不是整数。</translation>
    </message>
    <message>
      <source>a saving of {n}</source>
      <translation>{n}（即节省的费用）</translation>
    </message>
    <message>
      <source>a second variable, for a two-way table</source>
      <translation>第二个变量，用于双因素表</translation>
    </message>
    <message>
      <source>a share lies between 0 and 1, and {value} does not.</source>
      <translation>比例须在 0 与 1 之间，而 {value} 不是。</translation>
    </message>
    <message>
      <source>a sign such as * is missing before “{text}”.</source>
      <translation>“{text}”前面缺少 * 之类的运算符。</translation>
    </message>
    <message>
      <source>a year, such as 8%</source>
      <translation>年折现率，如 8%</translation>
    </message>
    <message>
      <source>a year. Each node’s value is in the money of its own date.</source>
      <translation>按年计。各节点的值按其所在时点计。</translation>
    </message>
    <message>
      <source>a year. Values are in today’s money.</source>
      <translation>按年计。各项价值均已折算为现值。</translation>
    </message>
    <message>
      <source>add a test from a likelihood table, named after its file</source>
      <translation>从条件概率表添加一个试验，以文件名命名</translation>
    </message>
    <message>
      <source>add or update variables from a list</source>
      <translation>从列表添加或更新变量</translation>
    </message>
    <message>
      <source>add the whole tree, the Bayes tables and the working</source>
      <translation>附上完整的决策树、贝叶斯计算表和计算过程</translation>
    </message>
    <message>
      <source>add this section</source>
      <translation>加入此章节</translation>
    </message>
    <message>
      <source>amounts go by the year. Give what it comes to in a year.</source>
      <translation>金额按年计。请折合成一年的金额。</translation>
    </message>
    <message>
      <source>an array can have up to {n:,} cells.</source>
      <translation>数组最多可有 {n:,} 个单元格。</translation>
    </message>
    <message>
      <source>an end cannot have branches.</source>
      <translation>结果点不能有分枝。</translation>
    </message>
    <message>
      <source>an error</source>
      <translation>错误值</translation>
    </message>
    <message>
      <source>another option; another outcome; sibling</source>
      <translation>另一个方案；另一种状态；同级分枝</translation>
    </message>
    <message>
      <source>another program has locked it, or permission is denied</source>
      <translation>它已被其他程序锁定，或没有访问权限</translation>
    </message>
    <message>
      <source>answers; overview; dashboard; charts; analysis</source>
      <translation>答案；结论；概览；仪表板；图表；分析</translation>
    </message>
    <message>
      <source>assumptions; variables; probabilities; settings; title; unit; currency; decimals; discount rate; interest</source>
      <translation>假设；参数；变量；概率；设置；标题；单位；货币；小数位数；折现率；贴现率；利率</translation>
    </message>
    <message>
      <source>at worst it costs {worst}</source>
      <translation>最坏情况下费用为 {worst}</translation>
    </message>
    <message>
      <source>at worst it gives {worst}</source>
      <translation>最坏情况下损益值为 {worst}</translation>
    </message>
    <message>
      <source>best n = {n}</source>
      <translation>最佳 n = {n}</translation>
    </message>
    <message>
      <source>best option; advice; what to do; compare the options</source>
      <translation>最佳方案；结论；怎么办；比较方案</translation>
    </message>
    <message>
      <source>best: {value}</source>
      <translation>最优：{value}</translation>
    </message>
    <message>
      <source>beta({a}, {b})</source>
      <translation>Be({a}, {b})</translation>
    </message>
    <message>
      <source>bigger; larger; magnify</source>
      <translation>大一点；字太小</translation>
    </message>
    <message>
      <source>biggest uncertainty; swing; driver; tornado</source>
      <translation>最大的不确定因素；变动幅度；关键因素；龙卷风图</translation>
    </message>
    <message>
      <source>binomial</source>
      <translation>二项分布</translation>
    </message>
    <message>
      <source>blank tree; start again; create</source>
      <translation>空白；重新开始；创建</translation>
    </message>
    <message>
      <source>board paper; memo; Word; PDF; document; summary</source>
      <translation>报告；董事会材料；汇报；备忘录；文档；摘要</translation>
    </message>
    <message>
      <source>break-even: {value}</source>
      <translation>平衡值：{value}</translation>
    </message>
    <message>
      <source>break-even; threshold; sensitivity</source>
      <translation>盈亏平衡；临界值；敏感性</translation>
    </message>
    <message>
      <source>break-even; threshold; switching point; vary one input</source>
      <translation>盈亏平衡；临界值；转折概率；单变量；敏感性</translation>
    </message>
    <message>
      <source>budget</source>
      <translation>预算</translation>
    </message>
    <message>
      <source>by the tree alone</source>
      <translation>仅就决策树而言</translation>
    </message>
    <message>
      <source>canvas; drawing; diagram</source>
      <translation>画布；画图；树形图</translation>
    </message>
    <message>
      <source>chance of a rise</source>
      <translation>上涨概率</translation>
    </message>
    <message>
      <source>check in Excel; audit a scenario</source>
      <translation>在 Excel 中核对；复核情景</translation>
    </message>
    <message>
      <source>circle; uncertainty; event; gamble</source>
      <translation>圆圈；不确定性；事件；机会节点</translation>
    </message>
    <message>
      <source>close the tab</source>
      <translation>关闭标签页</translation>
    </message>
    <message>
      <source>collapse; expand; hide branches</source>
      <translation>收起；展开；隐藏分枝</translation>
    </message>
    <message>
      <source>compare the options of this decision</source>
      <translation>比较此决策的各个方案</translation>
    </message>
    <message>
      <source>compare versions; difference; waterfall; bridge; why</source>
      <translation>版本比较；差异；瀑布图；变动原因</translation>
    </message>
    <message>
      <source>condition of {where}</source>
      <translation>{where}的条件</translation>
    </message>
    <message>
      <source>cost of one item</source>
      <translation>每件抽检费用</translation>
    </message>
    <message>
      <source>cost of {name}</source>
      <translation>{name}的费用</translation>
    </message>
    <message>
      <source>cost of {where}</source>
      <translation>{where}的费用</translation>
    </message>
    <message>
      <source>cost to expand</source>
      <translation>扩建费用</translation>
    </message>
    <message>
      <source>cost to invest</source>
      <translation>投资额</translation>
    </message>
    <message>
      <source>costs {amount}</source>
      <translation>支出 {amount}</translation>
    </message>
    <message>
      <source>counted from when? Say it like “in year 5”.</source>
      <translation>从何时算起？请写成“第 5 年”。</translation>
    </message>
    <message>
      <source>d MMMM yyyy</source>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <source>d is the estimate, and y is the function below.</source>
      <translation>d 是估计值，y 是下面的函数。</translation>
    </message>
    <message>
      <source>day; white; colours</source>
      <translation>白天；白色；配色</translation>
    </message>
    <message>
      <source>decision {n}</source>
      <translation>第 {n} 个决策点</translation>
    </message>
    <message>
      <source>dependencies; arrows; relevance; overview</source>
      <translation>依赖关系；箭头；关系图；全貌</translation>
    </message>
    <message>
      <source>depends on {names}</source>
      <translation>取决于{names}</translation>
    </message>
    <message>
      <source>distribution; range; three-point estimate; normal; P10</source>
      <translation>分布；范围；三点估计；正态</translation>
    </message>
    <message>
      <source>do again</source>
      <translation>恢复；再做一次</translation>
    </message>
    <message>
      <source>does not exist</source>
      <translation>不存在</translation>
    </message>
    <message>
      <source>dominates</source>
      <translation>占优</translation>
    </message>
    <message>
      <source>downside case; upside case; stress test; regret; robust choice</source>
      <translation>悲观情景；乐观情景；压力测试；后悔值；稳健方案</translation>
    </message>
    <message>
      <source>downside; worst case; chance of a loss; histogram; cumulative; percentile</source>
      <translation>下行风险；最坏情况；亏损概率；赔钱；直方图；累积分布；分位数</translation>
    </message>
    <message>
      <source>draw every path, or each node once</source>
      <translation>画出每条路径，或每个节点只画一次</translation>
    </message>
    <message>
      <source>drawn afresh each time</source>
      <translation>每次重新发生</translation>
    </message>
    <message>
      <source>duplicate; clone</source>
      <translation>拷贝；克隆</translation>
    </message>
    <message>
      <source>earns {amount}</source>
      <translation>收入 {amount}</translation>
    </message>
    <message>
      <source>efficient frontier; carbon; cost-effectiveness; ICER; dominated; two criteria</source>
      <translation>有效前沿；碳排放；成本效果；多目标；劣方案</translation>
    </message>
    <message>
      <source>equations; show formulas</source>
      <translation>算式；显示公式</translation>
    </message>
    <message>
      <source>evidence; it happened; known result</source>
      <translation>证据；已经发生；已知结果</translation>
    </message>
    <message>
      <source>evidence; test result; after the test</source>
      <translation>证据；试验结果；试验之后</translation>
    </message>
    <message>
      <source>examples; samples; templates; gallery; demo</source>
      <translation>例子；示例；范例；模板；演示</translation>
    </message>
    <message>
      <source>exercise; blank; hide the answer; students</source>
      <translation>练习；习题；隐藏答案；学生</translation>
    </message>
    <message>
      <source>exit; leave</source>
      <translation>离开；关闭程序</translation>
    </message>
    <message>
      <source>expand; show everything</source>
      <translation>展开；全部显示</translation>
    </message>
    <message>
      <source>extensive form; decision rule</source>
      <translation>扩展型；决策法则；决策规则</translation>
    </message>
    <message>
      <source>extra quantity</source>
      <translation>新增的数量</translation>
    </message>
    <message>
      <source>fill this in.</source>
      <translation>请填写。</translation>
    </message>
    <message>
      <source>first</source>
      <translation>先选</translation>
    </message>
    <message>
      <source>fit the picture to this page</source>
      <translation>使图片适合这种页面</translation>
    </message>
    <message>
      <source>for 1 year</source>
      <translation>历时 1 年</translation>
    </message>
    <message>
      <source>for how many years? Add, say, “for 3 years”.</source>
      <translation>持续几年？请补上，如“持续 3 年”。</translation>
    </message>
    <message>
      <source>for zero-one loss, it must only rise or only fall with θ.</source>
      <translation>用 0-1 损失时，它须是 θ 的单调函数。</translation>
    </message>
    <message>
      <source>for {n} years</source>
      <translation>历时 {n} 年</translation>
    </message>
    <message>
      <source>from a lot of {lot}</source>
      <translation>批量为 {lot}</translation>
    </message>
    <message>
      <source>full screen; projector; slide show; lecture; clicker; boardroom</source>
      <translation>全屏；投影；放映；讲课；翻页笔；汇报</translation>
    </message>
    <message>
      <source>future value; not discounted; today’s money; present value</source>
      <translation>终值；不折现；时点价值；现值</translation>
    </message>
    <message>
      <source>gamma({a}, {b})</source>
      <translation>Ga({a}, {b})</translation>
    </message>
    <message>
      <source>give --action twice</source>
      <translation>请给出两次 --action</translation>
    </message>
    <message>
      <source>give --data or --summary, not both</source>
      <translation>--data 和 --summary 只能给出一个</translation>
    </message>
    <message>
      <source>give --likelihood and --data once for each --prior</source>
      <translation>每个 --prior 须各配一个 --likelihood 和 --data</translation>
    </message>
    <message>
      <source>give a number of years, such as 50.</source>
      <translation>请给出具体的年数，如 50。</translation>
    </message>
    <message>
      <source>give a variable another value</source>
      <translation>给变量另赋一个值</translation>
    </message>
    <message>
      <source>give a whole number from {low} to {high}.</source>
      <translation>请给出 {low} 到 {high} 之间的整数。</translation>
    </message>
    <message>
      <source>give each node’s value in the money of its own date</source>
      <translation>各节点的数值按其所在时点计，不折算到现在</translation>
    </message>
    <message>
      <source>give one --prior; several need estimate --loss 'quadratic(…)'</source>
      <translation>请只给出一个 --prior；多个时须用 estimate --loss 'quadratic(…)'</translation>
    </message>
    <message>
      <source>give the growth as a percentage, such as 3%.</source>
      <translation>请用百分数表示增长率，如 3%。</translation>
    </message>
    <message>
      <source>go back; mistake; revert</source>
      <translation>撤回；后退；操作失误；还原</translation>
    </message>
    <message>
      <source>help; tutorial; guide; how to</source>
      <translation>帮助；教程；指南；说明书；怎么用</translation>
    </message>
    <message>
      <source>hide the assignments; declutter</source>
      <translation>隐藏赋值；简洁</translation>
    </message>
    <message>
      <source>hide the probability column; declutter</source>
      <translation>隐藏概率列；简洁</translation>
    </message>
    <message>
      <source>hide the totals; outcome column; declutter</source>
      <translation>隐藏合计；结果列；简洁</translation>
    </message>
    <message>
      <source>homework; exam; worksheet; handout; students; blanks</source>
      <translation>作业；考试；试题；练习；学生；填空</translation>
    </message>
    <message>
      <source>how chance nodes roll back</source>
      <translation>状态节点的计算准则</translation>
    </message>
    <message>
      <source>how many to test; ENGS; sampling</source>
      <translation>抽多少；抽样净益；样本量</translation>
    </message>
    <message>
      <source>if past the horizon</source>
      <translation>若已超出计算期</translation>
    </message>
    <message>
      <source>if {condition}</source>
      <translation>若 {condition}</translation>
    </message>
    <message>
      <source>imports</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>in an SVG, write text and not its outlines</source>
      <translation>在 SVG 中写入文字而不是文字的轮廓</translation>
    </message>
    <message>
      <source>in the row for {row}, {cause}</source>
      <translation>在{row}这一行，{cause}</translation>
    </message>
    <message>
      <source>infinite</source>
      <translation>无穷大</translation>
    </message>
    <message>
      <source>influence the outcome; mitigate; wizard</source>
      <translation>左右结果；干预；控制</translation>
    </message>
    <message>
      <source>inspector; properties; right panel; sidebar; more room</source>
      <translation>检查器；属性；右侧栏；侧边栏；腾出空间</translation>
    </message>
    <message>
      <source>is that each year, or in all? Add “a year” if it is each year.</source>
      <translation>这是每年的金额还是总额？若是每年的金额，请加上“每年”。</translation>
    </message>
    <message>
      <source>is that earned or paid? Say “earns” or “costs”.</source>
      <translation>这是收入还是支出？请写明“收入”或“支出”。</translation>
    </message>
    <message>
      <source>is that once, or each year? Add “now” or “a year”.</source>
      <translation>这是一次性的还是每年的？请加上“现在”或“每年”。</translation>
    </message>
    <message>
      <source>it cannot be above {n}.</source>
      <translation>不能大于 {n}。</translation>
    </message>
    <message>
      <source>it cannot be below 0.</source>
      <translation>它不能小于 0。</translation>
    </message>
    <message>
      <source>it cannot be below {n}.</source>
      <translation>不能小于 {n}。</translation>
    </message>
    <message>
      <source>it changes the table of “{name}” after its outcome is known.</source>
      <translation>它在“{name}”的结果已知之后又改变了其概率表。</translation>
    </message>
    <message>
      <source>it changes the table of “{name}” between its draws. Use one uncertainty for each table.</source>
      <translation>它在“{name}”先后两次发生之间改变了概率表。请为每张概率表各用一个不确定因素。</translation>
    </message>
    <message>
      <source>it chooses among items 1 to {n}, and no other.</source>
      <translation>只能在第 1 至第 {n} 项中选择。</translation>
    </message>
    <message>
      <source>it depends on itself, and the workbook has iteration switched off.</source>
      <translation>存在循环引用，而工作簿未启用迭代计算。</translation>
    </message>
    <message>
      <source>it depends on “{name}”, which does not exist.</source>
      <translation>它取决于“{name}”，但后者不存在。</translation>
    </message>
    <message>
      <source>it depends on “{name}”, which is drawn afresh each time.</source>
      <translation>它取决于“{name}”，而后者每次都重新发生。</translation>
    </message>
    <message>
      <source>it divides by zero.</source>
      <translation>除数为零。</translation>
    </message>
    <message>
      <source>it gives a function arguments that are not supported here.</source>
      <translation>本程序不支持其中函数的这种参数。</translation>
    </message>
    <message>
      <source>it gives the text “{text}”, and not a number.</source>
      <translation>其结果是文本“{text}”，不是数值。</translation>
    </message>
    <message>
      <source>it gives two dates.</source>
      <translation>给出了两个时间。</translation>
    </message>
    <message>
      <source>it gives {error}.</source>
      <translation>其结果为 {error}。</translation>
    </message>
    <message>
      <source>it has a yearly amount, but no years.</source>
      <translation>它有每年金额，却没有年数。</translation>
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
      <translation>无法求值，例如对负数开方或对零取对数。</translation>
    </message>
    <message>
      <source>it has values, but no variable to take them.</source>
      <translation>它有取值，却没有接收取值的变量。</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>这是一个文件夹</translation>
    </message>
    <message>
      <source>it is empty, but the figures in line with it need a name.</source>
      <translation>内容为空，但对应的数值需要一个名称。</translation>
    </message>
    <message>
      <source>it is empty. Type a figure, or 0 if it is zero.</source>
      <translation>内容为空。请输入数值；如果是零，请输入 0。</translation>
    </message>
    <message>
      <source>it is in {one}, and others are in {other}.</source>
      <translation>它的货币是 {one}，而其他单元格是 {other}。</translation>
    </message>
    <message>
      <source>it is longer than {n:,} characters.</source>
      <translation>长度超过 {n:,} 个字符。</translation>
    </message>
    <message>
      <source>it is negative for some values that θ can take.</source>
      <translation>它在 θ 的某些可能取值上为负。</translation>
    </message>
    <message>
      <source>it is neither a cell on a sheet nor the name of one.</source>
      <translation>它既不是工作表中的单元格，也不是单元格的名称。</translation>
    </message>
    <message>
      <source>it is nested more than {n} deep.</source>
      <translation>嵌套超过 {n} 层。</translation>
    </message>
    <message>
      <source>it is not a finite number</source>
      <translation>不是有限的数</translation>
    </message>
    <message>
      <source>it is open in another program. Close it there, and try again</source>
      <translation>它已在其他程序中打开。请先在那里关闭，然后重试</translation>
    </message>
    <message>
      <source>it is part of a what-if data table.</source>
      <translation>它属于模拟运算表。</translation>
    </message>
    <message>
      <source>it is zero wherever θ is likely to be.</source>
      <translation>它在 θ 可能取值的地方都为零。</translation>
    </message>
    <message>
      <source>it lists {n} yearly amounts, but not one for each year.</source>
      <translation>它列出了 {n} 个每年金额，与年数不符。</translation>
    </message>
    <message>
      <source>it looks for the nearest match in a list that is not sorted.</source>
      <translation>它在未排序的列表中做近似匹配。</translation>
    </message>
    <message>
      <source>it looks up a figure below the table’s first key.</source>
      <translation>要查的数小于表中的第一个分界值。</translation>
    </message>
    <message>
      <source>it may divide by this factor or multiply by it. Put / or * before it.</source>
      <translation>看不出是除以还是乘以这个系数。请在它前面加上 / 或 *。</translation>
    </message>
    <message>
      <source>it must be a dict</source>
      <translation>应为 dict</translation>
    </message>
    <message>
      <source>it must be a whole number.</source>
      <translation>必须是整数。</translation>
    </message>
    <message>
      <source>it must be above {n}.</source>
      <translation>必须大于 {n}。</translation>
    </message>
    <message>
      <source>it must be above −100%.</source>
      <translation>它必须大于 −100%。</translation>
    </message>
    <message>
      <source>it must be symmetric, with 1 on its diagonal.</source>
      <translation>须为对称矩阵，且对角线上都是 1。</translation>
    </message>
    <message>
      <source>it needs a chance for each outcome of what it tells of.</source>
      <translation>它所反映的每种状态都需要一个概率。</translation>
    </message>
    <message>
      <source>it needs one rate for each given outcome, {n} in all.</source>
      <translation>每个给定结果都需要一个比率，共 {n} 个。</translation>
    </message>
    <message>
      <source>it needs one value for each outcome, {n} in all.</source>
      <translation>每个结果需要一个取值，共 {n} 个。</translation>
    </message>
    <message>
      <source>it needs two or more points, and a better total must have a higher utility.</source>
      <translation>至少需要两个点，且结果越好效用必须越高。</translation>
    </message>
    <message>
      <source>it needs {n} rows and {n} columns.</source>
      <translation>应有 {n} 行 {n} 列。</translation>
    </message>
    <message>
      <source>it needs {rule}.</source>
      <translation>须满足 {rule}。</translation>
    </message>
    <message>
      <source>it reads a text as a date or an amount, which depends on regional settings.</source>
      <translation>它把文本当作日期或金额使用，结果会因区域设置而异。</translation>
    </message>
    <message>
      <source>it reads another file, and those are never followed.</source>
      <translation>它引用了其他文件，而本程序不读取外部链接。</translation>
    </message>
    <message>
      <source>it uses a range whose size or sheet is not fixed.</source>
      <translation>它所用区域的大小或所在工作表不固定。</translation>
    </message>
    <message>
      <source>it uses “{name}” before “{event}” is known.</source>
      <translation>它在得知“{event}”之前就用到了“{name}”。</translation>
    </message>
    <message>
      <source>its SUBTOTAL takes in a hidden row.</source>
      <translation>其 SUBTOTAL 的范围含有隐藏行。</translation>
    </message>
    <message>
      <source>its branches cannot have probabilities of their own.</source>
      <translation>它的分枝不能有自己的概率。</translation>
    </message>
    <message>
      <source>its circular reference does not settle on one value.</source>
      <translation>其循环引用不能收敛到唯一的值。</translation>
    </message>
    <message>
      <source>its columns add up to 1 and its rows do not, so it may be the wrong way round. Each row gives the chances of its outcomes for one case of {given}.</source>
      <translation>它各列之和为 1 而各行不是，可能把行列写反了。每一行应是{given}的一种情况下各结果的概率。</translation>
    </message>
    <message>
      <source>its counts would run past {n:,}.</source>
      <translation>它的计数会超过 {n:,}。</translation>
    </message>
    <message>
      <source>its density has no peak inside its range.</source>
      <translation>它的密度在取值范围内部没有峰值。</translation>
    </message>
    <message>
      <source>its distribution uses “{other}”, which has one too. Join them in a formula.</source>
      <translation>其分布用到了“{other}”，而后者也有分布。请用公式把它们联系起来。</translation>
    </message>
    <message>
      <source>its figures add up to 1. If they are the probabilities, name it “Probability”; if not, add those.</source>
      <translation>对应的数值之和为 1。如果它们是概率，请改名为“概率”；否则请补充概率。</translation>
    </message>
    <message>
      <source>its figures could be payoffs, or the names of the states. If they are payoffs, add the states’ names before them. If they are names, empty this cell.</source>
      <translation>它的数值可能是损益值，也可能是自然状态的名称。如果是损益值，请在它们前面补上自然状态的名称；如果就是名称，请清空此单元格。</translation>
    </message>
    <message>
      <source>its formula cannot be read.</source>
      <translation>无法解析其公式。</translation>
    </message>
    <message>
      <source>its formula has never been calculated. Open the workbook in Excel and save it. In LibreOffice, choose Data ▸ Calculate ▸ Recalculate Hard before saving.</source>
      <translation>其中的公式从未计算过。请用 Excel 打开工作簿并保存。若用 LibreOffice，保存前请先选择“数据 ▸ 计算 ▸ 强制重新计算”。</translation>
    </message>
    <message>
      <source>its formula is nested too deeply.</source>
      <translation>其公式嵌套过深。</translation>
    </message>
    <message>
      <source>its groups must begin at rising counts that the sample can give.</source>
      <translation>各组的起点须递增，且是样本可能出现的计数。</translation>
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
      <source>its years cannot be below 0.</source>
      <translation>年数不能小于 0。</translation>
    </message>
    <message>
      <source>keep; store; backup</source>
      <translation>存盘；存档；备份</translation>
    </message>
    <message>
      <source>labels of {size} pt</source>
      <translation>标签字号 {size} 磅</translation>
    </message>
    <message>
      <source>language; Chinese</source>
      <translation>语言；中文；汉语</translation>
    </message>
    <message>
      <source>language; English</source>
      <translation>语言；英文；英语</translation>
    </message>
    <message>
      <source>largest sample</source>
      <translation>最多抽检件数</translation>
    </message>
    <message>
      <source>leave out the legend</source>
      <translation>不含图例</translation>
    </message>
    <message>
      <source>leave out the title</source>
      <translation>不含标题</translation>
    </message>
    <message>
      <source>leave out the white background</source>
      <translation>不含白色背景</translation>
    </message>
    <message>
      <source>leave out this section</source>
      <translation>去掉此章节</translation>
    </message>
    <message>
      <source>leaves; terminal nodes</source>
      <translation>叶子；末端；终点</translation>
    </message>
    <message>
      <source>left panel; shapes; more room</source>
      <translation>左侧栏；形状；腾出空间</translation>
    </message>
    <message>
      <source>load a file; browse</source>
      <translation>载入文件；读取；浏览</translation>
    </message>
    <message>
      <source>loop; again; periods; every year</source>
      <translation>循环；多期；每年</translation>
    </message>
    <message>
      <source>make a decision take this branch</source>
      <translation>强制决策选择此分枝</translation>
    </message>
    <message>
      <source>mean {value}</source>
      <translation>均值 {value}</translation>
    </message>
    <message>
      <source>million</source>
      <translation>百万</translation>
    </message>
    <message>
      <source>net gain</source>
      <translation>净值</translation>
    </message>
    <message>
      <source>never</source>
      <translation>不能收回</translation>
    </message>
    <message>
      <source>new option; new outcome; alternative; child</source>
      <translation>新方案；新状态；分枝；选项；子节点</translation>
    </message>
    <message>
      <source>night; black; dark mode; colours</source>
      <translation>夜间；黑色；暗色模式；配色</translation>
    </message>
    <message>
      <source>no IRR</source>
      <translation>不存在</translation>
    </message>
    <message>
      <source>no rate makes these flows worth 0.</source>
      <translation>没有任何利率能使这些现金流的现值为 0。</translation>
    </message>
    <message>
      <source>no single one</source>
      <translation>不唯一</translation>
    </message>
    <message>
      <source>node “{name}”</source>
      <translation>节点“{name}”</translation>
    </message>
    <message>
      <source>none of its branches is on offer.</source>
      <translation>它没有一条分枝可选。</translation>
    </message>
    <message>
      <source>normal form; decision rule; payoff table; regret</source>
      <translation>正规型；决策法则；决策规则；损益表；后悔值</translation>
    </message>
    <message>
      <source>note; comment; annotation</source>
      <translation>备注；批注；注释</translation>
    </message>
    <message>
      <source>now {value}</source>
      <translation>当前 {value}</translation>
    </message>
    <message>
      <source>number of reviews</source>
      <translation>评估次数</translation>
    </message>
    <message>
      <source>number of rounds</source>
      <translation>轮数</translation>
    </message>
    <message>
      <source>observed: {value}</source>
      <translation>观测值：{value}</translation>
    </message>
    <message>
      <source>one time in 20 it costs about {bad} or more</source>
      <translation>费用有 5% 的可能达到约 {bad} 或更高</translation>
    </message>
    <message>
      <source>one time in 20 it gives about {bad} or less</source>
      <translation>损益值有 5% 的可能只有约 {bad} 或更低</translation>
    </message>
    <message>
      <source>one unit</source>
      <translation>每单位</translation>
    </message>
    <message>
      <source>only a chance node can reveal an uncertainty.</source>
      <translation>只有状态节点才能揭示不确定因素。</translation>
    </message>
    <message>
      <source>only a decision’s branch can have a condition.</source>
      <translation>只有方案枝才能设置条件。</translation>
    </message>
    <message>
      <source>only a mean with a proper normal prior can have a correlation.</source>
      <translation>只有先验为正态分布（非广义先验）的均值才能设置相关系数。</translation>
    </message>
    <message>
      <source>only an amount at the start can come before the list.</source>
      <translation>列表之前只能有期初的金额。</translation>
    </message>
    <message>
      <source>optimal policy; winning path; prune</source>
      <translation>最佳方案；最优路径；剪枝</translation>
    </message>
    <message>
      <source>other later choices</source>
      <translation>后续选择有所不同</translation>
    </message>
    <message>
      <source>outcome</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>outcome {n}</source>
      <translation>第 {n} 个结果</translation>
    </message>
    <message>
      <source>override; fix the choice; commit; another plan</source>
      <translation>指定方案；锁定选择；换个方案</translation>
    </message>
    <message>
      <source>paper; hard copy</source>
      <translation>纸张；纸质</translation>
    </message>
    <message>
      <source>pareto({a}, {b})</source>
      <translation>Pa({a}, {b})</translation>
    </message>
    <message>
      <source>payoff of {where}</source>
      <translation>{where}的损益值</translation>
    </message>
    <message>
      <source>permission is denied</source>
      <translation>没有权限</translation>
    </message>
    <message>
      <source>picture; image; PNG; SVG; PDF; share</source>
      <translation>图片；图像；插图；分享</translation>
    </message>
    <message>
      <source>policy; rules; strategy; what to do next; states over time</source>
      <translation>策略；规则；下一步怎么做；状态变化</translation>
    </message>
    <message>
      <source>portfolio; capital rationing; spending limit</source>
      <translation>项目组合；资本限额；支出上限</translation>
    </message>
    <message>
      <source>posterior; prior; likelihood; update beliefs</source>
      <translation>后验；先验；似然；更新概率</translation>
    </message>
    <message>
      <source>price</source>
      <translation>价格</translation>
    </message>
    <message>
      <source>print one JSON object</source>
      <translation>输出一个 JSON 对象</translation>
    </message>
    <message>
      <source>proceeds of abandoning</source>
      <translation>退出时的回收额</translation>
    </message>
    <message>
      <source>quantity gained</source>
      <translation>可获得的数量</translation>
    </message>
    <message>
      <source>quantity given up</source>
      <translation>放弃的数量</translation>
    </message>
    <message>
      <source>rate of {name}</source>
      <translation>{name}的比率</translation>
    </message>
    <message>
      <source>real option; abandon; wait; commit</source>
      <translation>实物期权；放弃；等待；选择权</translation>
    </message>
    <message>
      <source>real option; defer; timing; lattice; volatility</source>
      <translation>实物期权；推迟；时机；二叉树；波动率</translation>
    </message>
    <message>
      <source>remove; erase; prune</source>
      <translation>删掉；去掉；移除；剪枝</translation>
    </message>
    <message>
      <source>rename the file; duplicate the file</source>
      <translation>文件改名；文件副本</translation>
    </message>
    <message>
      <source>rename; label; change the text</source>
      <translation>重命名；改名；标签；修改文字</translation>
    </message>
    <message>
      <source>reorder; order of branches</source>
      <translation>排序；分枝顺序</translation>
    </message>
    <message>
      <source>repeat; cycle; Markov; rounds</source>
      <translation>重复；循环；马尔可夫；多轮</translation>
    </message>
    <message>
      <source>replace a prior with counts, weights or the word uniform</source>
      <translation>用次数、权重或 uniform 替换先验概率</translation>
    </message>
    <message>
      <source>reuse; same subtree; reference; clone</source>
      <translation>复用；相同子树；引用；克隆</translation>
    </message>
    <message>
      <source>reverse; swap the order; Bayes</source>
      <translation>反转；交换顺序；贝叶斯</translation>
    </message>
    <message>
      <source>revised by {names}</source>
      <translation>随{names}修正</translation>
    </message>
    <message>
      <source>rise of the price</source>
      <translation>价格上涨倍数</translation>
    </message>
    <message>
      <source>round</source>
      <translation>当前轮次</translation>
    </message>
    <message>
      <source>sample so far</source>
      <translation>已抽检件数</translation>
    </message>
    <message>
      <source>schematic tree; compact view; large model; join branches</source>
      <translation>示意树；简图；紧凑视图；大模型；合并分枝</translation>
    </message>
    <message>
      <source>screenshot; clipboard; image</source>
      <translation>截图；剪贴板；图像</translation>
    </message>
    <message>
      <source>search; look for a node</source>
      <translation>搜索；找节点</translation>
    </message>
    <message>
      <source>see the whole tree; centre</source>
      <translation>看全图；居中</translation>
    </message>
    <message>
      <source>sensitivity; what matters most; drivers; key assumptions</source>
      <translation>敏感性；灵敏度；什么最重要；驱动因素；关键假设</translation>
    </message>
    <message>
      <source>separate; detach; independent copy</source>
      <translation>分离；断开；独立副本</translation>
    </message>
    <message>
      <source>sequential sampling; inspection; stop early</source>
      <translation>逐件抽检；检验；提前停止</translation>
    </message>
    <message>
      <source>several quantities need --loss 'quadratic(…)'</source>
      <translation>估计多个未知量须用 --loss 'quadratic(…)'</translation>
    </message>
    <message>
      <source>shortcuts; hotkeys</source>
      <translation>快捷键；热键</translation>
    </message>
    <message>
      <source>show only the best strategy</source>
      <translation>只显示最优策略</translation>
    </message>
    <message>
      <source>show only what follows this node</source>
      <translation>只显示此节点之后的部分</translation>
    </message>
    <message>
      <source>show or leave out: {what}</source>
      <translation>显示或不显示：{what}</translation>
    </message>
    <message>
      <source>show the solution</source>
      <translation>显示解答</translation>
    </message>
    <message>
      <source>sliders; try other figures; play with the numbers</source>
      <translation>滑块；试算；调整数字</translation>
    </message>
    <message>
      <source>smaller; shrink</source>
      <translation>小一点</translation>
    </message>
    <message>
      <source>solution; marking; working; homework; exam</source>
      <translation>解答；题解；阅卷；计算过程；作业；考试</translation>
    </message>
    <message>
      <source>solve on this one of two criteria alone</source>
      <translation>只按两个目标中的这一个求解</translation>
    </message>
    <message>
      <source>solve on typed values, without the distributions</source>
      <translation>按输入值求解，不考虑分布</translation>
    </message>
    <message>
      <source>spent</source>
      <translation>已用预算</translation>
    </message>
    <message>
      <source>spent + 5 &lt;= budget</source>
      <translation>已用 + 5 &lt;= 预算</translation>
    </message>
    <message>
      <source>square; choice</source>
      <translation>方块；选择</translation>
    </message>
    <message>
      <source>state</source>
      <translation>自然状态</translation>
    </message>
    <message>
      <source>such as $ million</source>
      <translation>例如：万元</translation>
    </message>
    <message>
      <source>such as 1, 2, 5</source>
      <translation>例如 1, 2, 5</translation>
    </message>
    <message>
      <source>such as 8%</source>
      <translation>如 8%</translation>
    </message>
    <message>
      <source>such as Model!B20, or a defined name</source>
      <translation>例如 Model!B20，或已定义的名称</translation>
    </message>
    <message>
      <source>such as {example}</source>
      <translation>如 {example}</translation>
    </message>
    <message>
      <source>survey; market research; pilot; trial; inspection; forecast; experiment</source>
      <translation>调查；市场调研；试点；试销；检验；预测；实验</translation>
    </message>
    <message>
      <source>take an outcome as known from the start</source>
      <translation>把某个结果视为一开始就已知</translation>
    </message>
    <message>
      <source>take the look of this presentation or document</source>
      <translation>以此演示文稿或文档为模板</translation>
    </message>
    <message>
      <source>takes {length}</source>
      <translation>历时 {length}</translation>
    </message>
    <message>
      <source>target {value}</source>
      <translation>目标 {value}</translation>
    </message>
    <message>
      <source>teach; working; fold back; backward induction; calculation</source>
      <translation>教学；解题步骤；逆推；逆向归纳；计算过程</translation>
    </message>
    <message>
      <source>terms; meaning; definitions</source>
      <translation>名词；含义；定义</translation>
    </message>
    <message>
      <source>the address that it gives to INDIRECT depends on an input.</source>
      <translation>传给 INDIRECT 的地址随输入而变。</translation>
    </message>
    <message>
      <source>the amount is missing.</source>
      <translation>缺少金额。</translation>
    </message>
    <message>
      <source>the attitude to risk</source>
      <translation>风险态度</translation>
    </message>
    <message>
      <source>the best plan</source>
      <translation>最优策略</translation>
    </message>
    <message>
      <source>the branch “{branch}” has no probability.</source>
      <translation>分枝“{branch}”没有概率。</translation>
    </message>
    <message>
      <source>the chance of some path is too small for Excel’s numbers.</source>
      <translation>某条路径的概率太小，Excel 无法表示。</translation>
    </message>
    <message>
      <source>the chance of “{where}”</source>
      <translation>“{where}”的概率</translation>
    </message>
    <message>
      <source>the chance that {fact}</source>
      <translation>{fact}的概率</translation>
    </message>
    <message>
      <source>the chance that {fact} when {given}</source>
      <translation>{given}时{fact}的概率</translation>
    </message>
    <message>
      <source>the choice of {options}</source>
      <translation>{options}的选择</translation>
    </message>
    <message>
      <source>the comma is ambiguous. Write decimals as 1.5 and thousands as 1,500.</source>
      <translation>逗号有歧义。小数请写成 1.5，千位请写成 1,500。</translation>
    </message>
    <message>
      <source>the correlations</source>
      <translation>相关系数</translation>
    </message>
    <message>
      <source>the cost of “{where}”</source>
      <translation>“{where}”的费用</translation>
    </message>
    <message>
      <source>the count of “{name}”</source>
      <translation>“{name}”的次数</translation>
    </message>
    <message>
      <source>the data follows {distribution}</source>
      <translation>数据服从 {distribution}</translation>
    </message>
    <message>
      <source>the decimal mark in tables</source>
      <translation>表格中的小数点</translation>
    </message>
    <message>
      <source>the decision cannot be reached.</source>
      <translation>该决策无法到达。</translation>
    </message>
    <message>
      <source>the decision; by default each later one</source>
      <translation>哪个决策；默认为每个后续决策</translation>
    </message>
    <message>
      <source>the decision; by default the first</source>
      <translation>决策点；默认为第一个</translation>
    </message>
    <message>
      <source>the discount rate</source>
      <translation>折现率</translation>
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
      <source>the dots to an inch of a PNG</source>
      <translation>PNG 每英寸的点数</translation>
    </message>
    <message>
      <source>the end of the path to write</source>
      <translation>要写入的路径的末端节点</translation>
    </message>
    <message>
      <source>the figure {number} in {figure}</source>
      <translation>{figure}中的数字 {number}</translation>
    </message>
    <message>
      <source>the file</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>the first decision</source>
      <translation>第一个决策点</translation>
    </message>
    <message>
      <source>the function {function} is not known here.</source>
      <translation>本程序不支持函数 {function}。</translation>
    </message>
    <message>
      <source>the horizon</source>
      <translation>计算期</translation>
    </message>
    <message>
      <source>the keys of a table must rise from left to right.</source>
      <translation>表中的分界值必须从左到右递增。</translation>
    </message>
    <message>
      <source>the latest {name}</source>
      <translation>最近一次的{name}</translation>
    </message>
    <message>
      <source>the linked workbook</source>
      <translation>链接的工作簿</translation>
    </message>
    <message>
      <source>the lot must be a whole number, no smaller than the sample.</source>
      <translation>批量须为整数，且不小于样本容量。</translation>
    </message>
    <message>
      <source>the measure “{name}”</source>
      <translation>指标“{name}”</translation>
    </message>
    <message>
      <source>the model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>the model grows too large to vary that far. Type the value to solve it.</source>
      <translation>变动到这个程度时模型过大。请直接输入该值求解。</translation>
    </message>
    <message>
      <source>the name “{name}” stands for nothing.</source>
      <translation>名称“{name}”没有定义。</translation>
    </message>
    <message>
      <source>the number of years of “{where}”</source>
      <translation>“{where}”的年数</translation>
    </message>
    <message>
      <source>the observations</source>
      <translation>各观测值</translation>
    </message>
    <message>
      <source>the outcome</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>the payoff of “{where}”</source>
      <translation>“{where}”的损益值</translation>
    </message>
    <message>
      <source>the payoffs are costs</source>
      <translation>损益值均为费用</translation>
    </message>
    <message>
      <source>the posterior risk has no least value: it stays level or keeps falling.</source>
      <translation>后验风险没有最小值：它保持不变或一直下降。</translation>
    </message>
    <message>
      <source>the price of “{name}”</source>
      <translation>“{name}”的单价</translation>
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
      <source>the rest</source>
      <translation>其余</translation>
    </message>
    <message>
      <source>the result is too large.</source>
      <translation>结果过大。</translation>
    </message>
    <message>
      <source>the risk tolerance must be above zero.</source>
      <translation>风险容忍度必须大于零。</translation>
    </message>
    <message>
      <source>the row for {row} is all zeros, but that can occur.</source>
      <translation>{row}这一行全是零，但这种情况可能发生。</translation>
    </message>
    <message>
      <source>the same, but not in the branch’s other copies</source>
      <translation>同上，但不作用于该分枝的其他副本</translation>
    </message>
    <message>
      <source>the sample size must be a whole number from 0 to {n:,}.</source>
      <translation>样本容量须为 0 到 {n:,} 之间的整数。</translation>
    </message>
    <message>
      <source>the sheet “{name}” would be larger than Excel allows.</source>
      <translation>工作表“{name}”会超出 Excel 的大小限制。</translation>
    </message>
    <message>
      <source>the size of a sample, or a utility, cannot have a distribution.</source>
      <translation>样本容量和效用的参数不能有分布。</translation>
    </message>
    <message>
      <source>the table holds costs, to be minimized</source>
      <translation>表中是费用，求最小值</translation>
    </message>
    <message>
      <source>the test has no results.</source>
      <translation>试验没有任何结果。</translation>
    </message>
    <message>
      <source>the time passed</source>
      <translation>已过时间</translation>
    </message>
    <message>
      <source>the total so far</source>
      <translation>此前的合计值</translation>
    </message>
    <message>
      <source>the total to be reached</source>
      <translation>要达到的合计</translation>
    </message>
    <message>
      <source>the uncertainty “{name}”</source>
      <translation>不确定因素“{name}”</translation>
    </message>
    <message>
      <source>the unknown quantity</source>
      <translation>未知量</translation>
    </message>
    <message>
      <source>the utility curve does not cover its total of {total}.</source>
      <translation>效用曲线未覆盖它的合计值 {total}。</translation>
    </message>
    <message>
      <source>the variable “{name}”</source>
      <translation>变量“{name}”</translation>
    </message>
    <message>
      <source>the width in millimetres</source>
      <translation>宽度（毫米）</translation>
    </message>
    <message>
      <source>the word already gives the sign. Leave out the minus.</source>
      <translation>文字已表明收支方向，请去掉负号。</translation>
    </message>
    <message>
      <source>the workbook counts its dates from 1904.</source>
      <translation>工作簿使用 1904 日期系统。</translation>
    </message>
    <message>
      <source>the yearly amount of “{where}”</source>
      <translation>“{where}”的每年金额</translation>
    </message>
    <message>
      <source>the years must run upwards, from 1 or later.</source>
      <translation>年份须从小到大，且不早于第 1 年。</translation>
    </message>
    <message>
      <source>the {number} in {figure}</source>
      <translation>{figure}中的 {number}</translation>
    </message>
    <message>
      <source>the “{outcome}” case of {name}</source>
      <translation>{name}在“{outcome}”情形下的取值</translation>
    </message>
    <message>
      <source>the “{parameter}” of {name}</source>
      <translation>{name}的参数“{parameter}”</translation>
    </message>
    <message>
      <source>their number, and their total, mean or largest</source>
      <translation>观测值的个数，及其总和、均值或最大值</translation>
    </message>
    <message>
      <source>there are two sets of probabilities. Keep one.</source>
      <translation>有两组概率，请只保留一组。</translation>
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
      <source>there is no measure “{name}”.</source>
      <translation>没有名为“{name}”的指标。</translation>
    </message>
    <message>
      <source>there is no sheet “{name}”.</source>
      <translation>没有名为“{name}”的工作表。</translation>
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
      <source>they cannot all hold at once. Move them nearer to 0.</source>
      <translation>这些数值不可能同时成立，请把绝对值改小一些。</translation>
    </message>
    <message>
      <source>this quantile is too far out to be found.</source>
      <translation>此分位数太靠近尾部，无法求出。</translation>
    </message>
    <message>
      <source>tidy; layout; arrange</source>
      <translation>整理；布局；排版</translation>
    </message>
    <message>
      <source>time waited</source>
      <translation>已等待时间</translation>
    </message>
    <message>
      <source>timeline; time axis; dates</source>
      <translation>时间轴；时间线；日期</translation>
    </message>
    <message>
      <source>triangle; terminal node; leaf</source>
      <translation>三角形；末端；终点；叶子</translation>
    </message>
    <message>
      <source>tried {name}</source>
      <translation>已试过{name}</translation>
    </message>
    <message>
      <source>two distributions need only --data</source>
      <translation>比较两个分布时只需给出 --data</translation>
    </message>
    <message>
      <source>two inputs; strategy regions; map</source>
      <translation>双变量；策略区域；敏感性</translation>
    </message>
    <message>
      <source>type it as a share, such as 30%.</source>
      <translation>请按比例填写，如 30%。</translation>
    </message>
    <message>
      <source>use no colour</source>
      <translation>不使用彩色</translation>
    </message>
    <message>
      <source>use the figures of this scenario</source>
      <translation>使用这一情景的数值</translation>
    </message>
    <message>
      <source>utility; risk averse; risk tolerance; certainty equivalent; maximin</source>
      <translation>效用；风险厌恶；风险偏好；风险容忍度；确定当量；悲观准则</translation>
    </message>
    <message>
      <source>vary the figure that this branch sets the variable to</source>
      <translation>变动该分枝为变量设置的值</translation>
    </message>
    <message>
      <source>version; licence</source>
      <translation>版本；许可证</translation>
    </message>
    <message>
      <source>wells; pilots; sequence; exploration</source>
      <translation>探井；试点；顺序；勘探</translation>
    </message>
    <message>
      <source>what is known of the distributions</source>
      <translation>对各分布已知的信息</translation>
    </message>
    <message>
      <source>what was observed</source>
      <translation>已观察到的结果</translation>
    </message>
    <message>
      <source>what was observed cannot occur.</source>
      <translation>观察到的结果不可能发生。</translation>
    </message>
    <message>
      <source>when does it begin? Say “then”, or “in years 4 to 10”.</source>
      <translation>从何时开始？请写明“此后”，或“第 4 年至第 10 年”。</translation>
    </message>
    <message>
      <source>when does it fall? Say “now”, “in year 3” or “a year for 3 years”.</source>
      <translation>何时发生？请写明“现在”“第 3 年”或“每年……，持续 3 年”。</translation>
    </message>
    <message>
      <source>where to write it</source>
      <translation>写到哪个文件</translation>
    </message>
    <message>
      <source>whether distributions are used</source>
      <translation>是否按分布计算</translation>
    </message>
    <message>
      <source>whether the amounts are gains or costs</source>
      <translation>金额是收益还是费用</translation>
    </message>
    <message>
      <source>which branches are forced</source>
      <translation>强制选择的分枝</translation>
    </message>
    <message>
      <source>which of several trees, from 1</source>
      <translation>选择第几棵树，从 1 开始</translation>
    </message>
    <message>
      <source>which sheet of a workbook</source>
      <translation>选择工作簿中的哪张工作表</translation>
    </message>
    <message>
      <source>which year is the first to be paid? Say it like “in years 4 to 10”.</source>
      <translation>从哪一年开始收付？请写成“第 4 年至第 10 年”。</translation>
    </message>
    <message>
      <source>which, from 1</source>
      <translation>第几个，从 1 起</translation>
    </message>
    <message>
      <source>with several dates, years must be whole numbers. Or give each a branch of its own.</source>
      <translation>有多个时间点时，年数须为整数；也可以为每一段另设一个分枝。</translation>
    </message>
    <message>
      <source>worst cases; target; shortfall; CVaR; tail</source>
      <translation>最差情形；目标；缺口；尾部风险；CVaR</translation>
    </message>
    <message>
      <source>write it as {usage}.</source>
      <translation>请写成 {usage}。</translation>
    </message>
    <message>
      <source>write the estimate as d, as in abs(θ - d).</source>
      <translation>请用 d 表示估计值，如 abs(θ - d)。</translation>
    </message>
    <message>
      <source>write the function of θ as y, as in abs(y - d).</source>
      <translation>请用 y 表示 θ 的函数，如 abs(y - d)。</translation>
    </message>
    <message>
      <source>write the model answer</source>
      <translation>生成参考答案</translation>
    </message>
    <message>
      <source>written out, the tree has more than {n:,} nodes.</source>
      <translation>这棵树展开后超过 {n:,} 个节点。</translation>
    </message>
    <message>
      <source>year</source>
      <translation>年</translation>
    </message>
    <message>
      <source>year by year {span}: {amounts}</source>
      <translation>逐年{span}：{amounts}</translation>
    </message>
    <message>
      <source>year by year: {amounts}</source>
      <translation>逐年：{amounts}</translation>
    </message>
    <message>
      <source>year {n} of {where}</source>
      <translation>{where}的第 {n} 年</translation>
    </message>
    <message>
      <source>year() can be used only in a yearly amount.</source>
      <translation>year() 只能用在每年金额中。</translation>
    </message>
    <message>
      <source>yearly amount of {where}</source>
      <translation>{where}的每年金额</translation>
    </message>
    <message>
      <source>yearly amounts can run for up to {n:,} years.</source>
      <translation>每年金额最多可持续 {n:,} 年。</translation>
    </message>
    <message>
      <source>yearly growth of the price</source>
      <translation>价格的年增长率</translation>
    </message>
    <message>
      <source>yearly swing of the price</source>
      <translation>价格的年波动率</translation>
    </message>
    <message>
      <source>years</source>
      <translation>年</translation>
    </message>
    <message>
      <source>years between reviews</source>
      <translation>评估间隔年数</translation>
    </message>
    <message>
      <source>years between rounds</source>
      <translation>每轮间隔年数</translation>
    </message>
    <message>
      <source>years of {where}</source>
      <translation>{where}的年数</translation>
    </message>
    <message>
      <source>years to decide</source>
      <translation>可等待的年数</translation>
    </message>
    <message>
      <source>years, after which nothing counts</source>
      <translation>年数，此后的不再计入</translation>
    </message>
    <message>
      <source>{action} at {decisions}.</source>
      <translation>在{decisions}，选{action}。</translation>
    </message>
    <message>
      <source>{action} if {conditions}.</source>
      <translation>若{conditions}，选{action}。</translation>
    </message>
    <message>
      <source>{action} once it is more than {low}.</source>
      <translation>大于 {low} 时，{action}最优。</translation>
    </message>
    <message>
      <source>{action} stays best for {name} from {low} to {high}.</source>
      <translation>{name}在 {low} 到 {high} 之间时，{action}始终最优。</translation>
    </message>
    <message>
      <source>{action} while it is between {low} and {high}.</source>
      <translation>在 {low} 与 {high} 之间时，{action}最优。</translation>
    </message>
    <message>
      <source>{action} while {name} is less than {high}.</source>
      <translation>{name}小于 {high} 时，{action}最优。</translation>
    </message>
    <message>
      <source>{action}: the {measure} is {value}</source>
      <translation>{action}：{measure}为 {value}</translation>
    </message>
    <message>
      <source>{amounts} over {length}</source>
      <translation>各年 {amounts}，共 {length}</translation>
    </message>
    <message>
      <source>{amounts} year by year</source>
      <translation>各年依次为 {amounts}</translation>
    </message>
    <message>
      <source>{amounts}, falling {rate}</source>
      <translation>{amounts}，逐年递减 {rate}</translation>
    </message>
    <message>
      <source>{amounts}, falling {rate} a year</source>
      <translation>{amounts}，每年下降 {rate}</translation>
    </message>
    <message>
      <source>{amounts}, growing {rate}</source>
      <translation>{amounts}，逐年递增 {rate}</translation>
    </message>
    <message>
      <source>{amounts}, growing {rate} a year</source>
      <translation>{amounts}，每年增长 {rate}</translation>
    </message>
    <message>
      <source>{amount} a year</source>
      <translation>每年 {amount}</translation>
    </message>
    <message>
      <source>{amount} a year for {length}</source>
      <translation>每年 {amount}，共 {length}</translation>
    </message>
    <message>
      <source>{amount} a year {span}</source>
      <translation>每年{amount}，{span}</translation>
    </message>
    <message>
      <source>{amount} for 1 year</source>
      <translation>当年 {amount}</translation>
    </message>
    <message>
      <source>{amount} now,</source>
      <translation>现在 {amount}，</translation>
    </message>
    <message>
      <source>{amount} now, then {later}</source>
      <translation>现在{amount}，此后{later}</translation>
    </message>
    <message>
      <source>{amount} up front,</source>
      <translation>期初 {amount}，</translation>
    </message>
    <message>
      <source>{best} beats the next best option, “{other}”, by {margin}</source>
      <translation>{best}优于次优方案“{other}”，相差 {margin}</translation>
    </message>
    <message>
      <source>{best} is forced, and falls short of “{other}” by {margin}</source>
      <translation>{best}是强制选择的，比“{other}”差 {margin}</translation>
    </message>
    <message>
      <source>{best} is the only option on offer</source>
      <translation>{best}是唯一可选的方案</translation>
    </message>
    <message>
      <source>{branch} sets “{name}” to no number.</source>
      <translation>{branch}赋给“{name}”的不是数值。</translation>
    </message>
    <message>
      <source>{branch} sets “{name}”, which nothing after it uses.</source>
      <translation>{branch}给“{name}”赋了值，但其后并未用到。</translation>
    </message>
    <message>
      <source>{cause}; use one of {choices}</source>
      <translation>{cause}；可用的值有{choices}</translation>
    </message>
    <message>
      <source>{cells}: a result must be one cell, or a row or column of up to {n:,}.</source>
      <translation>{cells}：结果须为单个单元格，或不超过 {n:,} 格的一行或一列。</translation>
    </message>
    <message>
      <source>{cells}: an input must be one cell.</source>
      <translation>{cells}：输入须为单个单元格。</translation>
    </message>
    <message>
      <source>{cells}: no typed number feeds it. Pick a formula.</source>
      <translation>{cells}：没有手工输入的数值影响它。请选择含公式的单元格。</translation>
    </message>
    <message>
      <source>{cells}: two inputs cannot share a cell.</source>
      <translation>{cells}：两个输入不能共用一个单元格。</translation>
    </message>
    <message>
      <source>{cell} is part of an array formula.</source>
      <translation>{cell} 是数组公式的一部分。</translation>
    </message>
    <message>
      <source>{cell}: Excel saved {theirs}, but its formula gives {ours} here. Recalculate the workbook in Excel, and save it.</source>
      <translation>{cell}：Excel 保存的是 {theirs}，但按其公式算得 {ours}。请在 Excel 中重新计算并保存工作簿。</translation>
    </message>
    <message>
      <source>{cell}: we work out {ours} and a second engine {theirs}, so neither is used.</source>
      <translation>{cell}：本程序算得 {ours}，复核引擎算得 {theirs}，因此两者均不采用。</translation>
    </message>
    <message>
      <source>{chance} quantile</source>
      <translation>{chance} 分位数</translation>
    </message>
    <message>
      <source>{distribution} has no mean.</source>
      <translation>{distribution} 没有均值。</translation>
    </message>
    <message>
      <source>{distribution} has no single mode, so zero-one loss picks no estimate.</source>
      <translation>{distribution} 没有唯一的众数，所以 0-1 损失下无法确定估计值。</translation>
    </message>
    <message>
      <source>{distribution} is too extreme: a shape must be from 0.0001 to 1e10.</source>
      <translation>{distribution} 过于极端：形状参数须在 0.0001 至 1e10 之间。</translation>
    </message>
    <message>
      <source>{first} to {last}</source>
      <translation>{first}至{last}</translation>
    </message>
    <message>
      <source>{found} is not a branch. Make one with decision, chance, end or link, and unpack a list of them with *.</source>
      <translation>{found} 不是分枝。请用 decision、chance、end 或 link 创建分枝；分枝的列表要用 * 展开。</translation>
    </message>
    <message>
      <source>{function} changes each time that it is worked out.</source>
      <translation>{function} 每次计算的结果都不同。</translation>
    </message>
    <message>
      <source>{head} {action}.</source>
      <translation>{head}选{action}。</translation>
    </message>
    <message>
      <source>{label} ({p})</source>
      <translation>{label}（{p}）</translation>
    </message>
    <message>
      <source>{level} credible interval</source>
      <translation>{level} 可信区间</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <source>{measure} of each action</source>
      <translation>各行动的{measure}</translation>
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
      <source>{measure} of what lies ahead of each node, net of the option that leads to it</source>
      <translation>各节点之后的{measure}，已计入所在方案枝的投资或费用</translation>
    </message>
    <message>
      <source>{measure}: {value}, with a standard error of {error} over {n:,} draws.</source>
      <translation>{measure}：{value}，标准误 {error}（模拟 {n:,} 次）。</translation>
    </message>
    <message>
      <source>{measure}: {value}.</source>
      <translation>{measure}：{value}。</translation>
    </message>
    <message>
      <source>{measure}: {value}. Perfect information (EVPI) is worth {evpi}.</source>
      <translation>{measure}：{value}。完全信息价值（EVPI）为 {evpi}。</translation>
    </message>
    <message>
      <source>{n:,} more nodes</source>
      <translation>另有 {n:,} 个节点</translation>
    </message>
    <message>
      <source>{n:,} outcomes</source>
      <translation>{n:,} 种结果</translation>
    </message>
    <message>
      <source>{n:,} places: {first}, …</source>
      <translation>{n:,} 处：{first}…</translation>
    </message>
    <message>
      <source>{names} are tied to other uncertainties already, and one number cannot say how all move together. Edit their tables instead.</source>
      <translation>{names}已与其他不确定因素相关联，一个系数无法说明它们如何共同变动。请直接编辑概率表。</translation>
    </message>
    <message>
      <source>{names} has already turned out on the way here. Is this a new trial, which may turn out differently? A new trial is an uncertainty of its own, and not linked to the first.</source>
      <translation>{names}的结果在这条路径上已经揭晓。这里是重新发生一次、结果可能不同吗？重新发生的是一个新的不确定因素，不与原来的关联。</translation>
    </message>
    <message>
      <source>{name} (in one situation)</source>
      <translation>{name}（仅一种情形）</translation>
    </message>
    <message>
      <source>{name} ({n} look-alike nodes, as one)</source>
      <translation>{name}（{n} 个相似节点，视为同一因素）</translation>
    </message>
    <message>
      <source>{name} differs from {value}</source>
      <translation>{name}不等于 {value}</translation>
    </message>
    <message>
      <source>{name} for “{where}”</source>
      <translation>“{where}”的{name}</translation>
    </message>
    <message>
      <source>{name} in year 0</source>
      <translation>第 0 年的{name}</translation>
    </message>
    <message>
      <source>{name} is above {value}</source>
      <translation>{name}高于 {value}</translation>
    </message>
    <message>
      <source>{name} is at least {least}</source>
      <translation>{name}不低于 {least}</translation>
    </message>
    <message>
      <source>{name} is at most {most}</source>
      <translation>{name}不超过 {most}</translation>
    </message>
    <message>
      <source>{name} is below {least} or above {most}</source>
      <translation>{name}低于 {least} 或高于 {most}</translation>
    </message>
    <message>
      <source>{name} is below {value}</source>
      <translation>{name}低于 {value}</translation>
    </message>
    <message>
      <source>{name} is between {low} and {high}, with probability {level}.</source>
      <translation>“{name}”在 {low} 与 {high} 之间的概率为 {level}。</translation>
    </message>
    <message>
      <source>{name} is from {least} to {most}</source>
      <translation>{name}在 {least} 至 {most} 之间</translation>
    </message>
    <message>
      <source>{name} is known</source>
      <translation>{name}已揭晓</translation>
    </message>
    <message>
      <source>{name} is none of {outcomes}</source>
      <translation>{name}不是{outcomes}中的任何一个</translation>
    </message>
    <message>
      <source>{name} is not yet known</source>
      <translation>{name}尚未揭晓</translation>
    </message>
    <message>
      <source>{name} is not {outcomes}</source>
      <translation>{name}不是{outcomes}</translation>
    </message>
    <message>
      <source>{name} is {outcomes}</source>
      <translation>{name}为{outcomes}</translation>
    </message>
    <message>
      <source>{name} is {outcomes} or not yet known</source>
      <translation>{name}为{outcomes}或尚未揭晓</translation>
    </message>
    <message>
      <source>{name} is {value}</source>
      <translation>{name}为 {value}</translation>
    </message>
    <message>
      <source>{name} on {where}</source>
      <translation>{where}上的{name}</translation>
    </message>
    <message>
      <source>{name}: a sample of {size}, {model}</source>
      <translation>{name}：样本容量 {size}，{model}</translation>
    </message>
    <message>
      <source>{name}: {old} → {new}</source>
      <translation>{name}：{old} → {new}</translation>
    </message>
    <message>
      <source>{name}?</source>
      <translation>是否{name}</translation>
    </message>
    <message>
      <source>{node} is not of the kind “{kind}”.</source>
      <translation>{node}不是{kind}。</translation>
    </message>
    <message>
      <source>{node} is on a path that cannot occur.</source>
      <translation>{node}在不可能发生的路径上。</translation>
    </message>
    <message>
      <source>{node} is reached in too many different situations. A model can have up to {n:,}, or fewer where each has many variables or branches.</source>
      <translation>到达{node}时的不同情形太多。一个模型最多可有 {n:,} 种情形；每种情形的变量或分枝较多时更少。</translation>
    </message>
    <message>
      <source>{node}, after {evidence}: the best action is “{action}”.</source>
      <translation>{node}（{evidence}）：最优行动为“{action}”。</translation>
    </message>
    <message>
      <source>{node}: “{test}” gains nothing, after its cost.</source>
      <translation>{node}：扣除费用后，“{test}”得不到好处。</translation>
    </message>
    <message>
      <source>{node}: “{test}” is worth its cost.</source>
      <translation>{node}：“{test}”是合算的。</translation>
    </message>
    <message>
      <source>{n} chance nodes have these outcomes. Are they one uncertainty, which turns out the same way on every path? The value of information depends on the answer.</source>
      <translation>有 {n} 个状态节点的结果相同。它们是同一个不确定因素，在每条路径上结果都一样吗？信息价值取决于这个回答。</translation>
    </message>
    <message>
      <source>{n} months</source>
      <translation>{n} 个月</translation>
    </message>
    <message>
      <source>{n} yearly amounts</source>
      <translation>{n} 笔逐年金额</translation>
    </message>
    <message>
      <source>{n} years</source>
      <translation>{n} 年</translation>
    </message>
    <message>
      <source>{n}th percentile</source>
      <translation>第 {n} 百分位数</translation>
    </message>
    <message>
      <source>{n}×</source>
      <translation>{n} 次</translation>
    </message>
    <message>
      <source>{options} (a tie)</source>
      <translation>{options}并列</translation>
    </message>
    <message>
      <source>{options} is forced</source>
      <translation>已强制选择{options}</translation>
    </message>
    <message>
      <source>{option} is best in every scenario.</source>
      <translation>在每一种情景下，{option}都是最优的。</translation>
    </message>
    <message>
      <source>{path} is being read. Write to another name.</source>
      <translation>{path} 是正在读取的源文件。请换一个文件名。</translation>
    </message>
    <message>
      <source>{path} is larger than {n} MB.</source>
      <translation>{path} 超过了 {n} MB。</translation>
    </message>
    <message>
      <source>{path} is not a workbook.</source>
      <translation>{path} 不是工作簿。</translation>
    </message>
    <message>
      <source>{place} has a row for {row}, which is not an outcome of {given}.</source>
      <translation>{place}中有{row}这一行，但它不是{given}的结果。</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place}：{cause}</translation>
    </message>
    <message>
      <source>{plan} wins once {unit} of {name} costs more than {price}.</source>
      <translation>一旦{name}{unit}的代价超过 {price}，{plan}就成为最优。</translation>
    </message>
    <message>
      <source>{plan} wins once {unit} of {name} is worth more than {price}.</source>
      <translation>一旦{name}{unit}的价值超过 {price}，{plan}就成为最优。</translation>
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
      <source>{sentence}.</source>
      <translation>{sentence}。</translation>
    </message>
    <message>
      <source>{start}, and make each later decision as it comes</source>
      <translation>{start}，后续决策届时再定</translation>
    </message>
    <message>
      <source>{start}, and then “{option}”</source>
      <translation>{start}，随后选择“{option}”</translation>
    </message>
    <message>
      <source>{start}; no later decision follows</source>
      <translation>{start}，此后无需再做决策</translation>
    </message>
    <message>
      <source>{start}; there is a chance of {chance} that “{option}” follows</source>
      <translation>{start}；随后选择“{option}”的概率为 {chance}</translation>
    </message>
    <message>
      <source>{sum}, and at most {rest} more after its other outcomes</source>
      <translation>{sum}，其余结果之后至多再加 {rest}</translation>
    </message>
    <message>
      <source>{table}, after {evidence}</source>
      <translation>{table}（已知 {evidence}）</translation>
    </message>
    <message>
      <source>{term} of “{name}”</source>
      <translation>“{name}”的 {term}</translation>
    </message>
    <message>
      <source>{text} is not a usable number.</source>
      <translation>{text} 不是可用的数。</translation>
    </message>
    <message>
      <source>{title} (in English)</source>
      <translation>{title}（英文）</translation>
    </message>
    <message>
      <source>{value} cannot be negative.</source>
      <translation>{value} 不能为负数。</translation>
    </message>
    <message>
      <source>{value} is more than {most}.</source>
      <translation>{value} 超过了 {most}。</translation>
    </message>
    <message>
      <source>{value} is outside the sizes that a study takes, 1e-30 to 1e15.</source>
      <translation>{value} 超出了研究可处理的大小范围（1e-30 至 1e15）。</translation>
    </message>
    <message>
      <source>{value} must be a whole number, {least} or more.</source>
      <translation>{value} 须为不小于 {least} 的整数。</translation>
    </message>
    <message>
      <source>{value} must be above 0.</source>
      <translation>{value} 须大于 0。</translation>
    </message>
    <message>
      <source>{value} must be between 0 and 1, such as 0.9 or 90%.</source>
      <translation>{value} 须在 0 与 1 之间，如 0.9 或 90%。</translation>
    </message>
    <message>
      <source>{value} successes cannot come from {n} trials.</source>
      <translation>{n} 次试验不可能有 {value} 次成功。</translation>
    </message>
    <message>
      <source>{wanted} is needed here, and not {found}.</source>
      <translation>这里需要 {wanted}，而不是 {found}。</translation>
    </message>
    <message>
      <source>{width:,.0f} × {height:,.0f} mm</source>
      <translation>{width:,.0f} × {height:,.0f} 毫米</translation>
    </message>
    <message>
      <source>{width:,} × {height:,} pixels</source>
      <translation>{width:,} × {height:,} 像素</translation>
    </message>
    <message>
      <source>{working}. {pruning}</source>
      <translation>{working}。{pruning}</translation>
    </message>
    <message>
      <source>θ = c, against any other value</source>
      <translation>θ = c 对 θ ≠ c</translation>
    </message>
    <message>
      <source>θ can be {value}. {cause}</source>
      <translation>θ 可能取 {value}。{cause}</translation>
    </message>
    <message>
      <source>θ is below</source>
      <translation>θ 小于</translation>
    </message>
    <message>
      <source>θ is between two bounds</source>
      <translation>θ 在两个界值之间</translation>
    </message>
    <message>
      <source>θ under H₀</source>
      <translation>H₀ 下的 θ</translation>
    </message>
    <message>
      <source>θ under H₁</source>
      <translation>H₁ 下的 θ</translation>
    </message>
    <message>
      <source>“pays” can go either way. Say “earns” or “costs”.</source>
      <translation>“pays”既可指收入也可指支出。请写“收入”或“支出”。</translation>
    </message>
    <message>
      <source>“{branch}” is an outcome of “{name}” at other nodes too. What follows it there would go as well.</source>
      <translation>在其他节点上，“{branch}”也是“{name}”的一个结果。那里跟在它后面的内容也会一并删除。</translation>
    </message>
    <message>
      <source>“{branch}” is not an outcome of “{name}”.</source>
      <translation>“{branch}”不是“{name}”的结果。</translation>
    </message>
    <message>
      <source>“{branch}” stands for several counts. Choose View ▸ Every count first.</source>
      <translation>“{branch}”代表多个计数。请先选择“视图 ▸ 显示每个计数”。</translation>
    </message>
    <message>
      <source>“{key}” in {place} has an unusable value ({cause}).</source>
      <translation>{place}中“{key}”的值不可用（{cause}）。</translation>
    </message>
    <message>
      <source>“{key}” in {place} is not known to this program.</source>
      <translation>本程序无法识别{place}中的“{key}”。</translation>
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
      <source>“{kind}” needs a {needed} prior, not {family}. Change the kind or the prior.</source>
      <translation>“{kind}”要用 {needed} 先验，不能用 {family}。请修改类型或先验分布。</translation>
    </message>
    <message>
      <source>“{name} = {formula}” cannot be carried over, and is left out.</source>
      <translation>“{name} = {formula}”无法转换，已略去。</translation>
    </message>
    <message>
      <source>“{name} = {formula}” cannot be carried over. It keeps its saved value, {value}.</source>
      <translation>“{name} = {formula}”无法转换，沿用保存时的值 {value}。</translation>
    </message>
    <message>
      <source>“{name} = {formula}” is random. It keeps its saved value, {value}.</source>
      <translation>“{name} = {formula}”是随机的，沿用保存时的值 {value}。</translation>
    </message>
    <message>
      <source>“{name}” cannot be a name. Use letters, digits and _, and start with a letter.</source>
      <translation>“{name}”不能用作名称。请使用文字、数字和 _，且不要以数字开头。</translation>
    </message>
    <message>
      <source>“{name}” cannot be drawn afresh each time, as it is needed by {others}.</source>
      <translation>{others}依赖于“{name}”，因此它不能每次重新发生。</translation>
    </message>
    <message>
      <source>“{name}” cannot be the name of a variable.</source>
      <translation>“{name}”不能用作变量名。</translation>
    </message>
    <message>
      <source>“{name}” comes from “{file}”. Change the link to remove it.</source>
      <translation>“{name}”来自“{file}”。如需删除，请修改链接。</translation>
    </message>
    <message>
      <source>“{name}” does nothing, as no result reads {cell}.</source>
      <translation>“{name}”不起作用，因为没有结果用到 {cell}。</translation>
    </message>
    <message>
      <source>“{name}” exists already.</source>
      <translation>“{name}”已存在。</translation>
    </message>
    <message>
      <source>“{name}” has changed from {before} to {after}.</source>
      <translation>“{name}”由 {before} 变为 {after}。</translation>
    </message>
    <message>
      <source>“{name}” has changed since it was read.</source>
      <translation>“{name}”在读取之后又有更改。</translation>
    </message>
    <message>
      <source>“{name}” has changed.</source>
      <translation>“{name}”已更改。</translation>
    </message>
    <message>
      <source>“{name}” has moved from {before} to {after}.</source>
      <translation>“{name}”已从 {before} 移到 {after}。</translation>
    </message>
    <message>
      <source>“{name}” has no effect, as every path that uses it sets it first. Change the figures that are set on {branches}.</source>
      <translation>“{name}”不起作用，因为用到它的每条路径都先重新设置了它。请改动{branches}上设置的值。</translation>
    </message>
    <message>
      <source>“{name}” has no effect, as nothing uses it.</source>
      <translation>“{name}”不起作用，因为没有任何地方用到它。</translation>
    </message>
    <message>
      <source>“{name}” has no outcome {n}.</source>
      <translation>“{name}”没有第 {n} 种结果。</translation>
    </message>
    <message>
      <source>“{name}” has no prior of its own to set.</source>
      <translation>“{name}”没有自己的先验概率可设置。</translation>
    </message>
    <message>
      <source>“{name}” has no value yet there. Pick the end of a path.</source>
      <translation>“{name}”在该处还没有取值。请选择一条路径的末端。</translation>
    </message>
    <message>
      <source>“{name}” has {n} outcomes.</source>
      <translation>“{name}”有 {n} 个结果。</translation>
    </message>
    <message>
      <source>“{name}” in “{formula}” has no counterpart in Excel.</source>
      <translation>“{formula}”中的“{name}”在 Excel 中没有对应的函数。</translation>
    </message>
    <message>
      <source>“{name}” is a sample or a fresh draw, so it cannot be correlated.</source>
      <translation>“{name}”是抽样或每次重新发生的因素，不能设定相关性。</translation>
    </message>
    <message>
      <source>“{name}” is a variable of the model too. Rename one.</source>
      <translation>“{name}”同时也是模型的变量。请给其中一个改名。</translation>
    </message>
    <message>
      <source>“{name}” is correlated with another variable, which a node cannot be. Set that correlation to 0 first.</source>
      <translation>“{name}”与另一个变量相关，画成节点后无法保留这种相关性。请先把该相关系数设为 0。</translation>
    </message>
    <message>
      <source>“{name}” is drawn afresh each time, so nothing can depend on it.</source>
      <translation>“{name}”每次都重新发生，因此其他不确定因素不能依赖于它。</translation>
    </message>
    <message>
      <source>“{name}” is drawn at {n:,} nodes. Does the new probability hold at all of them, or only after what has happened on this path?</source>
      <translation>“{name}”出现在 {n:,} 个节点上。新输入的概率适用于所有这些节点，还是只适用于这条路径上已发生的情况？</translation>
    </message>
    <message>
      <source>“{name}” is given more than one value. To keep the results the same, one is named “{other}”.</source>
      <translation>“{name}”被多次赋值。为使结果不变，其中一个改名为“{other}”。</translation>
    </message>
    <message>
      <source>“{name}” is given to two cells.</source>
      <translation>“{name}”对应了两个单元格。</translation>
    </message>
    <message>
      <source>“{name}” is known already at this decision.</source>
      <translation>作此决策时，“{name}”的结果已知。</translation>
    </message>
    <message>
      <source>“{name}” is known there already.</source>
      <translation>在该处，“{name}”的结果已知。</translation>
    </message>
    <message>
      <source>“{name}” is needed by {others}.</source>
      <translation>{others}依赖于“{name}”。</translation>
    </message>
    <message>
      <source>“{name}” is not a sample that depends on one uncertainty.</source>
      <translation>“{name}”不是只取决于一个不确定因素的样本。</translation>
    </message>
    <message>
      <source>“{name}” is not the id or the name of one node.</source>
      <translation>按 id 或名称“{name}”找不到唯一的节点。</translation>
    </message>
    <message>
      <source>“{name}” is still drawn in the tree.</source>
      <translation>“{name}”仍画在树中。</translation>
    </message>
    <message>
      <source>“{name}” is taken as independent of {names}.</source>
      <translation>这里假定“{name}”与{names}相互独立。</translation>
    </message>
    <message>
      <source>“{name}” is the count in a sample of {size}.</source>
      <translation>“{name}”是容量为 {size} 的样本中的计数。</translation>
    </message>
    <message>
      <source>“{name}” is the size of a sample. Use Best sample size to vary it.</source>
      <translation>“{name}”是样本容量。请用“最佳样本容量”来分析它。</translation>
    </message>
    <message>
      <source>“{name}” is worked out by “{file}”, so it can have no other value.</source>
      <translation>“{name}”由“{file}”算出，不能另行赋值。</translation>
    </message>
    <message>
      <source>“{name}” moves the value most: from {low} if it is known to be “{worst}”, to {high} if “{best}”.</source>
      <translation>“{name}”对价值的影响最大：若事先知道其结果为“{worst}”，价值为 {low}；若为“{best}”，则为 {high}。</translation>
    </message>
    <message>
      <source>“{name}” needs a value.</source>
      <translation>“{name}”不能没有数值。</translation>
    </message>
    <message>
      <source>“{name}” now depends on {given}, by a table made from the typed figures.</source>
      <translation>“{name}”现在依赖于{given}，其概率表由已输入的数字得出。</translation>
    </message>
    <message>
      <source>“{name}” takes its values from the uncertainty “{event}”.</source>
      <translation>“{name}”的值来自不确定因素“{event}”。</translation>
    </message>
    <message>
      <source>“{name}” takes the place of the formula in {cell}.</source>
      <translation>“{name}”将取代 {cell} 中的公式。</translation>
    </message>
    <message>
      <source>“{name}” was in {cell}, and the workbook has changed so that its place is not certain. Pick its cell again.</source>
      <translation>“{name}”原在 {cell}，工作簿改动后无法确定其位置。请重新选择它的单元格。</translation>
    </message>
    <message>
      <source>“{node}” after “{branch}”</source>
      <translation>“{branch}”之后的“{node}”</translation>
    </message>
    <message>
      <source>“{one}” dominates “{other}” in the first order: it is at least as likely to reach any target.</source>
      <translation>“{one}”一阶随机占优于“{other}”：达到任何目标的概率都不更低。</translation>
    </message>
    <message>
      <source>“{one}” dominates “{other}” in the second order: anyone averse to risk prefers it.</source>
      <translation>“{one}”二阶随机占优于“{other}”：任何厌恶风险的人都更愿意选它。</translation>
    </message>
    <message>
      <source>“{option}” at {node}</source>
      <translation>在{node}处选“{option}”</translation>
    </message>
    <message>
      <source>“{option}” is dominated: “{plan}” does at least as well on both counts.</source>
      <translation>“{option}”是劣方案：“{plan}”在两方面都不比它差。</translation>
    </message>
    <message>
      <source>“{option}” wins at no price of {name}.</source>
      <translation>无论{name}如何定价，“{option}”都不是最优。</translation>
    </message>
    <message>
      <source>“{option}” won at none of the prices that were tried.</source>
      <translation>在试算过的各个价格下，“{option}”都不是最优。</translation>
    </message>
    <message>
      <source>“{other}” depends on “{name}” already, so the arrow cannot run this way too.</source>
      <translation>“{other}”已经依赖于“{name}”，不能再画反向的箭头。</translation>
    </message>
    <message>
      <source>“{outcome}” at {node} goes from {old} to {new}.</source>
      <translation>{node}处“{outcome}”的概率由 {old} 变为 {new}。</translation>
    </message>
    <message>
      <source>“{outcome}” has {first} at {node}, but the figures after {other} give {sum}.</source>
      <translation>“{outcome}”的概率在{node}处是 {first}，但按{other}之后的数字算出的是 {sum}。</translation>
    </message>
    <message>
      <source>“{outcome}” has {first} at {node}, but {second} at {other}, and no earlier outcome tells the two apart.</source>
      <translation>“{outcome}”的概率在{node}处是 {first}，在{other}处却是 {second}，而此前没有任何结果能区分这两处。</translation>
    </message>
    <message>
      <source>“{plan}” is best at any price of {name}.</source>
      <translation>无论{name}如何定价，“{plan}”都最优。</translation>
    </message>
    <message>
      <source>“{plan}”, with {changes},</source>
      <translation>“{plan}”（{changes}）</translation>
    </message>
    <message>
      <source>“{signal}” also tells of other uncertainties than “{state}” that follow this decision.</source>
      <translation>除“{state}”之外，“{signal}”还反映了此决策之后的其他不确定因素。</translation>
    </message>
    <message>
      <source>“{state}”, revised by “{signal}”</source>
      <translation>用“{signal}”修正“{state}”</translation>
    </message>
    <message>
      <source>“{test}” is worth up to {evsi}, compared with “{baseline}”. It costs {cost}, so the net gain is {gain}.</source>
      <translation>与“{baseline}”相比，“{test}”的价值至多为 {evsi}。它的费用是 {cost}，净值为 {gain}。</translation>
    </message>
    <message>
      <source>“{text}” at {address} is left out.</source>
      <translation>已略去 {address} 处的“{text}”。</translation>
    </message>
    <message>
      <source>“{text}” could be one number or two. Remove the comma, or space it.</source>
      <translation>“{text}”可能是一个数，也可能是两个。请去掉逗号，或在逗号后加空格。</translation>
    </message>
    <message>
      <source>“{text}” could be {one} or {other}. Choose the decimal mark (--decimal on the command line).</source>
      <translation>“{text}”可能是 {one}，也可能是 {other}。请选择小数点（命令行中用 --decimal）。</translation>
    </message>
    <message>
      <source>“{text}” does not belong here.</source>
      <translation>这里不应出现“{text}”。</translation>
    </message>
    <message>
      <source>“{text}” in the data could be one number or two. Remove the space, or put a semicolon between values.</source>
      <translation>数据中的“{text}”可能是一个数，也可能是两个数。请去掉空格，或用分号分隔各个数。</translation>
    </message>
    <message>
      <source>“{text}” in the data could be read in two ways. Write numbers as 1200 or 1.5, with a space between them.</source>
      <translation>数据中的“{text}”有两种读法。请把数写成 1200 或 1.5 的形式，并用空格分隔。</translation>
    </message>
    <message>
      <source>“{text}” in the data is not a number.</source>
      <translation>数据中的“{text}”不是数。</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <translation>“{text}”不是数值。</translation>
    </message>
    <message>
      <source>“{text}” is not an amount. Say it like this: costs 700 now, then earns 210 a year for 3 years.</source>
      <translation>“{text}”不是金额。请这样写：现在支出 700，此后每年收入 210，持续 3 年。</translation>
    </message>
    <message>
      <source>“{text}” is not the address of a cell.</source>
      <translation>“{text}”不是单元格地址。</translation>
    </message>
    <message>
      <source>… and more decisions further on.</source>
      <translation>……后面还有更多决策。</translation>
    </message>
    <message>
      <source>… and {n:,} more.</source>
      <translation>……另有 {n:,} 项。</translation>
    </message>
    <message>
      <source>−1 to 1</source>
      <translation>−1 到 1</translation>
    </message>
  </context>
</TS>
