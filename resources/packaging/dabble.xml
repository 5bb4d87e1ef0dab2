<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dabble-project">
    <comment>Dabble project</comment>
    <comment xml:lang="de">Dabble-Projekt</comment>
    <comment xml:lang="ja">Dabbleプロジェクト</comment>
    <sub-class-of type="application/json"/>
    <icon name="dabble"/>
    <glob pattern="project.dabble"/>
  </mime-type>
</mime-info>
