<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-decisiontree">
    <comment>Decision tree</comment>
    <comment xml:lang="zh_CN">决策树</comment>
    <sub-class-of type="application/json"/>
    <icon name="decisiontree-studio"/>
    <glob pattern="*.dtree"/>
  </mime-type>
</mime-info>
