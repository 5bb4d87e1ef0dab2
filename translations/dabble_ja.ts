<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<extra-translator>Model-translated, and not reviewed by a native speaker.</extra-translator>
<context>
    <name>commands</name>
    <message>
        <source>--%1 takes a number from 0 to %2.</source>
        <translation>--%1 には 0 から %2 までの数を指定します。</translation>
    </message>
    <message>
        <source>Give one of --entity, --sprite and --replay.</source>
        <translation>--entity、--sprite、--replay のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Give one of -o and --into.</source>
        <translation>-o か --into のどちらかを指定してください。</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 には --%2 が必要です。</translation>
    </message>
    <message>
        <source>--%1 takes: %2.</source>
        <translation>--%1 に指定できる値: %2。</translation>
    </message>
    <message>
        <source>Open the editor:</source>
        <translation>エディターを開く:</translation>
    </message>
    <message>
        <source>These commands need no display:</source>
        <translation>次のコマンドは画面なしで動きます:</translation>
    </message>
    <message>
        <source>This format takes no --%1.</source>
        <translation>この形式に --%1 は指定できません。</translation>
    </message>
    <message>
        <source>-o needs a path.</source>
        <translation>-o にはパスが必要です。</translation>
    </message>
    <message>
        <source>there are no presets; the export dialog saves them</source>
        <translation>プリセットがありません。エクスポート画面で保存できます</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot; among [%2]</source>
        <translation>[%2] の中に「%1」はありません</translation>
    </message>
    <message>
        <source>it is a recording; dabble render writes it as a WAV</source>
        <translation>これは録音です。dabble render で WAV に書き出せます</translation>
    </message>
    <message>
        <source>Give one of --format, --preset and --all.</source>
        <translation>--format、--preset、--all のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>With --all, each preset has its own path.</source>
        <translation>--all では各プリセットのパスが使われます。</translation>
    </message>
    <message>
        <source>--sound and --song need --format zzfx or zzfxm.</source>
        <translation>--sound と --song には --format zzfx か zzfxm が必要です。</translation>
    </message>
    <message>
        <source>--set takes PATH=JSON.</source>
        <translation>--set には PATH=JSON を指定します。</translation>
    </message>
    <message>
        <source>there is no entity &quot;%1&quot;</source>
        <translation>エンティティ「%1」はありません</translation>
    </message>
    <message>
        <source>Give only one of --%1.</source>
        <translation>--%1 のうち1つだけを指定してください。</translation>
    </message>
    <message>
        <source>--dither takes: ordered, diffusion.</source>
        <translation>--dither に指定できる値: ordered、diffusion。</translation>
    </message>
    <message>
        <source>--margin and --spacing need --grid WxH.</source>
        <translation>--margin と --spacing には --grid WxH が必要です。</translation>
    </message>
    <message>
        <source>--grid takes a size like 16x24, or auto.</source>
        <translation>--grid には 16x24 のようなサイズか auto を指定します。</translation>
    </message>
    <message>
        <source>--dialect takes: zzfx, zzfxm.</source>
        <translation>--dialect に指定できる値: zzfx、zzfxm。</translation>
    </message>
    <message>
        <source>the project has no palette &quot;%1&quot;</source>
        <translation>プロジェクトにパレット「%1」はありません</translation>
    </message>
    <message>
        <source>reduced to %1 colours; --full-color would keep them all</source>
        <translation>%1 色に減色しました。--full-color ならすべて残ります</translation>
    </message>
    <message>
        <source>merged the stray colour %1</source>
        <translation>はぐれ色 %1 を統合しました</translation>
    </message>
    <message>
        <source>stray colour %1; --merge-strays would merge it</source>
        <translation>はぐれ色 %1。--merge-strays で統合できます</translation>
    </message>
    <message>
        <source>more stray colours: %1</source>
        <translation>その他のはぐれ色: %1</translation>
    </message>
    <message>
        <source>it has frames of its own, so it was not sliced</source>
        <translation>独自のフレームがあるため分割しませんでした</translation>
    </message>
    <message>
        <source>sliced as by --grid %1x%2 --margin %3 --spacing %4</source>
        <translation>--grid %1x%2 --margin %3 --spacing %4 として分割しました</translation>
    </message>
    <message>
        <source>no grid was found, so it is one frame</source>
        <translation>グリッドが見つからないため1フレームにしました</translation>
    </message>
    <message>
        <source>the grid leaves out %1 columns and %2 rows of pixels</source>
        <translation>%1 列と %2 行のピクセルがグリッドから外れています</translation>
    </message>
    <message>
        <source>conflict, left as ours: %1</source>
        <translation>競合のため自分側を残しました: %1</translation>
    </message>
    <message>
        <source>it already holds a project</source>
        <translation>すでにプロジェクトがあります</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>there is no frame %1; the last is %2</source>
        <translation>フレーム %1 はありません。最後は %2 です</translation>
    </message>
    <message>
        <source>Give one of --level, --sprite, --sound and --song.</source>
        <translation>--level、--sprite、--sound、--song のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>%1: skipped, as it expects nothing</source>
        <translation>%1: 期待する結果がないためスキップ</translation>
    </message>
    <message>
        <source>%1 (level &quot;%2&quot;, tick %3)</source>
        <translation>%1（レベル「%2」、ティック %3）</translation>
    </message>
    <message>
        <source>%1: passed</source>
        <translation>%1: 成功</translation>
    </message>
    <message>
        <source>%1: FAILED</source>
        <translation>%1: 失敗</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed</source>
        <translation>成功 %1、失敗 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command or a project.</source>
        <translation>「%1」はコマンドでもプロジェクトでもありません。</translation>
    </message>
    <message>
        <source>There is no display, so the editor cannot open.</source>
        <translation>画面がないためエディターを開けません。</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>a song may last %1 seconds to be rendered</source>
        <translation>レンダリングできる曲は %1 秒までです</translation>
    </message>
    <message>
        <source>damaged, or not a bundle (%1)</source>
        <translation>壊れているか、バンドルではありません（%1）</translation>
    </message>
    <message>
        <source>unpacks to more than %1 bytes</source>
        <translation>展開すると %1 バイトを超えます</translation>
    </message>
    <message>
        <source>the bundle is damaged: %1</source>
        <translation>バンドルが壊れています: %1</translation>
    </message>
    <message>
        <source>this file is missing</source>
        <translation>このファイルがありません</translation>
    </message>
    <message>
        <source>this file does not match its checksum</source>
        <translation>このファイルはチェックサムと一致しません</translation>
    </message>
    <message>
        <source>this atlas is not of the size that is stated</source>
        <translation>このアトラスのサイズが記載と違います</translation>
    </message>
    <message>
        <source>&quot;%1&quot; reaches outside this atlas</source>
        <translation>「%1」がこのアトラスからはみ出しています</translation>
    </message>
    <message>
        <source>this rule kept setting itself off, so it was stopped</source>
        <translation>このルールは自分自身を発動し続けたため停止しました</translation>
    </message>
    <message>
        <source>dies at %1 s</source>
        <translation>%1 秒で死亡</translation>
    </message>
    <message>
        <source>never dies</source>
        <translation>死亡しない</translation>
    </message>
    <message>
        <source>%1 at %2 s, and not by %3 s</source>
        <translation>%1のは %2 秒で、%3 秒に間に合いません</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%2 秒で%1</translation>
    </message>
    <message>
        <source>reaches &quot;%1&quot;</source>
        <translation>「%1」に到達する</translation>
    </message>
    <message>
        <source>enters &quot;%1&quot;</source>
        <translation>「%1」に入る</translation>
    </message>
    <message>
        <source>meets the condition on &quot;%1&quot;</source>
        <translation>「%1」の条件を満たす</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝利する</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>敗北する</translation>
    </message>
    <message>
        <source>never wins</source>
        <translation>勝利しない</translation>
    </message>
    <message>
        <source>never loses</source>
        <translation>敗北しない</translation>
    </message>
    <message>
        <source>never meets the condition on &quot;%1&quot;</source>
        <translation>「%1」の条件を満たさない</translation>
    </message>
    <message>
        <source>never enters &quot;%1&quot;</source>
        <translation>「%1」に入らない</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot; in &quot;%2&quot;</source>
        <translation>「%2」に「%1」はありません</translation>
    </message>
    <message>
        <source>never reaches &quot;%1&quot;</source>
        <translation>「%1」に到達しない</translation>
    </message>
    <message>
        <source>never reaches &quot;%1&quot;; it comes within %2 u at %3 s</source>
        <translation>「%1」に到達しない。最接近は %3 秒で %2 u</translation>
    </message>
    <message>
        <source>this rule can never fire: the sprite has no sequence &quot;%1&quot;</source>
        <translation>このルールは発動しません: スプライトにシーケンス「%1」がありません</translation>
    </message>
    <message>
        <source>this rule can never fire: its conditions never hold together</source>
        <translation>このルールは発動しません: 条件が同時に成り立ちません</translation>
    </message>
    <message>
        <source>this rule can never fire: a rule above it always fires first</source>
        <translation>このルールは発動しません: 上のルールが必ず先に発動します</translation>
    </message>
    <message>
        <source>an action needs a name, and there can be at most %1</source>
        <translation>アクションには名前が必要で、数は %1 までです</translation>
    </message>
    <message>
        <source>there is no entity layer &quot;%1&quot;</source>
        <translation>エンティティレイヤー「%1」はありません</translation>
    </message>
    <message>
        <source>an indexed sprite needs a palette</source>
        <translation>インデックスカラーのスプライトにはパレットが必要です</translation>
    </message>
    <message>
        <source>index %1 is past the end of &quot;%2&quot;, so it is clear</source>
        <translation>インデックス %1 は「%2」の範囲外のため透明になります</translation>
    </message>
    <message>
        <source>there is no action &quot;%1&quot;</source>
        <translation>アクション「%1」はありません</translation>
    </message>
    <message>
        <source>this key is unknown; it is kept but has no effect</source>
        <translation>このキーは不明です。保持されますが効果はありません</translation>
    </message>
    <message>
        <source>the project has no variable &quot;%1&quot;, so it starts at 0</source>
        <translation>プロジェクトに変数「%1」がないため 0 から始まります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing: there is no %2</source>
        <translation>「%1」がありません: %2 が存在しません</translation>
    </message>
    <message>
        <source>a player needs mass, and no path, to move</source>
        <translation>プレイヤーが動くには質量が必要で、パスは付けられません</translation>
    </message>
    <message>
        <source>a patroller needs mass and a collider, and no path</source>
        <translation>巡回には質量とコライダーが必要で、パスは付けられません</translation>
    </message>
    <message>
        <source>a jump this high and narrow is too fast, so it will be wider</source>
        <translation>この高さと幅のジャンプは速すぎるため、幅が広がります</translation>
    </message>
    <message>
        <source>buoyancy has no effect without mass</source>
        <translation>質量がないと浮力は働きません</translation>
    </message>
    <message>
        <source>mass has no effect on a path</source>
        <translation>パス上では質量は働きません</translation>
    </message>
    <message>
        <source>a path needs two points to move</source>
        <translation>パスで動くには点が2つ必要です</translation>
    </message>
    <message>
        <source>a polygon needs 3 to %1 corners, and sides that do not cross</source>
        <translation>多角形には 3～%1 個の頂点と、交差しない辺が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sequence &quot;%2&quot;</source>
        <translation>「%1」にシーケンス「%2」はありません</translation>
    </message>
    <message>
        <source>there is no entity &quot;%1&quot;</source>
        <translation>エンティティ「%1」はありません</translation>
    </message>
    <message>
        <source>this action does nothing until one is chosen</source>
        <translation>選択するまでこのアクションは何もしません</translation>
    </message>
    <message>
        <source>there is no timeline &quot;%1&quot;</source>
        <translation>タイムライン「%1」はありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no property &quot;%2&quot; to set</source>
        <translation>「%1」に設定できるプロパティ「%2」はありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or is its own descendant</source>
        <translation>「%1」が存在しないか、自分自身の子孫です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no property &quot;%2&quot; to key</source>
        <translation>「%1」にキーを打てるプロパティ「%2」はありません</translation>
    </message>
    <message>
        <source>keys do not move or turn what has mass or a path</source>
        <translation>質量やパスを持つものはキーで移動・回転できません</translation>
    </message>
    <message>
        <source>a project needs at least one level</source>
        <translation>プロジェクトにはレベルが1つ以上必要です</translation>
    </message>
    <message>
        <source>a level&apos;s tiles may touch at most %1 squares of 32 by 32 cells</source>
        <translation>レベルのタイルが使える 32×32 セルの区画は %1 個までです</translation>
    </message>
    <message>
        <source>a follower has no effect on a path</source>
        <translation>パス上では追従は働きません</translation>
    </message>
    <message>
        <source>it cannot follow itself</source>
        <translation>自分自身には追従できません</translation>
    </message>
    <message>
        <source>a school has no effect with mass, a path or a follower</source>
        <translation>質量、パス、追従があると群れは働きません</translation>
    </message>
    <message>
        <source>a boundary needs two points</source>
        <translation>境界には点が2つ必要です</translation>
    </message>
    <message>
        <source>to chase, it needs mass, and to be neither player nor follower</source>
        <translation>追跡には質量が必要で、プレイヤーや追従とは併用できません</translation>
    </message>
    <message>
        <source>without a collider, it falls through the ground once it is off its feet</source>
        <translation>コライダーがないと、転んだときに地面をすり抜けます</translation>
    </message>
    <message>
        <source>about %1 particles would be alive, so past %2 the oldest die early</source>
        <translation>約 %1 個のパーティクルが存在するため、%2 個を超えると古いものから早く消えます</translation>
    </message>
    <message>
        <source>the source must be an earlier emitter of this entity</source>
        <translation>発生元はこのエンティティの前のエミッターにしてください</translation>
    </message>
    <message>
        <source>a curve&apos;s points are not in order of time</source>
        <translation>カーブの点が時間順ではありません</translation>
    </message>
    <message>
        <source>without a palette, a ramp is drawn as brightness</source>
        <translation>パレットがないと、ランプは明るさとして描かれます</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>JSON オブジェクトが必要です</translation>
    </message>
    <message>
        <source>expected a version number</source>
        <translation>バージョン番号が必要です</translation>
    </message>
    <message>
        <source>format %1 needs a newer Dabble; this one reads up to %2</source>
        <translation>形式 %1 には新しい Dabble が必要です。このバージョンは %2 まで読めます</translation>
    </message>
    <message>
        <source>expected a list of %1 rows</source>
        <translation>%1 行のリストが必要です</translation>
    </message>
    <message>
        <source>expected %1 hexadecimal digits</source>
        <translation>%1 桁の16進数が必要です</translation>
    </message>
    <message>
        <source>expected [width, height], each from 1 to %1</source>
        <translation>それぞれ 1～%1 の [幅, 高さ] が必要です</translation>
    </message>
    <message>
        <source>expected 1 to 8, or 32 for full colour</source>
        <translation>1～8、またはフルカラーの 32 が必要です</translation>
    </message>
    <message>
        <source>expected %1 packed bytes, but found %2</source>
        <translation>パック済みの %1 バイトが必要ですが、%2 バイトでした</translation>
    </message>
    <message>
        <source>its instances of prefabs would take more than %1 bytes</source>
        <translation>プレハブのインスタンスが %1 バイトを超えます</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>has too many items; the limit is %1</source>
        <translation>項目が多すぎます。上限は %1 です</translation>
    </message>
    <message>
        <source>holds more than %1 values</source>
        <translation>値が %1 個を超えています</translation>
    </message>
    <message>
        <source>holds more than %1 objects</source>
        <translation>オブジェクトが %1 個を超えています</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>%1 が必要ですが、%2 でした</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>a colour as &quot;rrggbb&quot; or &quot;rrggbbaa&quot;</source>
        <translation>&quot;rrggbb&quot; か &quot;rrggbbaa&quot; 形式の色</translation>
    </message>
    <message>
        <source>a number or [min, max]</source>
        <translation>数値か [最小, 最大]</translation>
    </message>
    <message>
        <source>[min, max] with the smaller number first</source>
        <translation>小さい数が先の [最小, 最大]</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 までの数値</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>git&apos;s conflict markers are still here</source>
        <translation>git の競合マーカーが残っています</translation>
    </message>
    <message>
        <source>git&apos;s conflict markers are still here, and at line %1</source>
        <translation>git の競合マーカーがここと %1 行目に残っています</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>there is no property &quot;%1&quot;</source>
        <translation>プロパティ「%1」はありません</translation>
    </message>
    <message>
        <source>has %1 items; the limit is %2</source>
        <translation>項目が %1 個あります。上限は %2 です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have exactly one value</source>
        <translation>「%1」の値はちょうど1つにしてください</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice</source>
        <translation>ID「%1」が重複しています</translation>
    </message>
    <message>
        <source>each layer needs a name of its own</source>
        <translation>レイヤーにはそれぞれ別の名前が必要です</translation>
    </message>
    <message>
        <source>the keys of &quot;%1&quot; are not in order of time</source>
        <translation>「%1」のキーが時間順ではありません</translation>
    </message>
    <message>
        <source>expected an id without dots, but found %1</source>
        <translation>ドットのない ID が必要ですが、%1 でした</translation>
    </message>
    <message>
        <source>a prefab needs at least one part</source>
        <translation>プレハブにはパーツが1つ以上必要です</translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation>スプライトにはフレームが1つ以上必要です</translation>
    </message>
    <message>
        <source>the frame reaches outside the image</source>
        <translation>フレームが画像からはみ出しています</translation>
    </message>
    <message>
        <source>there is no frame %1</source>
        <translation>フレーム %1 はありません</translation>
    </message>
    <message>
        <source>an asset cannot have this name</source>
        <translation>この名前はアセットに使えません</translation>
    </message>
    <message>
        <source>is missing, so this is not a project</source>
        <translation>見つからないため、これはプロジェクトではありません</translation>
    </message>
    <message>
        <source>expected a list of lines of base64</source>
        <translation>base64 の行のリストが必要です</translation>
    </message>
    <message>
        <source>expected base64</source>
        <translation>base64 が必要です</translation>
    </message>
    <message>
        <source>a recording may last %1 seconds</source>
        <translation>録音は %1 秒までです</translation>
    </message>
    <message>
        <source>they end in the middle of a frame</source>
        <translation>フレームの途中で終わっています</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>空にはできません</translation>
    </message>
    <message>
        <source>there is no instrument %1</source>
        <translation>楽器 %1 はありません</translation>
    </message>
    <message>
        <source>there is no pattern %1</source>
        <translation>パターン %1 はありません</translation>
    </message>
    <message>
        <source>all of the recording is trimmed off</source>
        <translation>録音がすべて切り取られています</translation>
    </message>
    <message>
        <source>the loop ends before it starts</source>
        <translation>ループの終わりが始まりより前です</translation>
    </message>
    <message>
        <source>its frequency is empty, which ZzFXM plays as silence; give it one, such as 220</source>
        <translation>周波数が空のため ZzFXM では無音になります。220 などを指定してください</translation>
    </message>
    <message>
        <source>solo silences other channels in the game too</source>
        <translation>ソロはゲーム内でも他のチャンネルを消音します</translation>
    </message>
    <message>
        <source>it needs a song or a sound to play</source>
        <translation>再生する曲かサウンドが必要です</translation>
    </message>
    <message>
        <source>a rhythm has one to four lanes</source>
        <translation>リズムのレーンは1～4本です</translation>
    </message>
    <message>
        <source>character %1 is not the number of a lane or a dot, so it is a rest</source>
        <translation>%1 文字目はレーン番号でもドットでもないため休符になります</translation>
    </message>
    <message>
        <source>a level plays one at a time, and &quot;%1&quot; comes first</source>
        <translation>レベルで同時に再生できるのは1つで、「%1」が優先されます</translation>
    </message>
    <message>
        <source>expected a row&apos;s number and a colon, but found %1</source>
        <translation>行番号とコロンが必要ですが、%1 でした</translation>
    </message>
    <message>
        <source>the row %1 is given twice</source>
        <translation>行 %1 が重複しています</translation>
    </message>
    <message>
        <source>expected a column within a million of 0, but found %1</source>
        <translation>0 から100万以内の列が必要ですが、%1 でした</translation>
    </message>
    <message>
        <source>the tile %1 is more than a million columns from 0</source>
        <translation>タイル %1 は 0 から100万列以上離れています</translation>
    </message>
    <message>
        <source>expected a tile such as 12 or 1/12dhv, but found %1</source>
        <translation>12 や 1/12dhv のようなタイルが必要ですが、%1 でした</translation>
    </message>
    <message>
        <source>the layer lists no tileset for the tile %1</source>
        <translation>レイヤーにタイル %1 のタイルセットがありません</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation>レイヤー「%1」はありません</translation>
    </message>
    <message>
        <source>expected a list of rows in quotes</source>
        <translation>引用符で囲んだ行のリストが必要です</translation>
    </message>
    <message>
        <source>the sheet is %1 px too narrow for its last column; check its margin and spacing</source>
        <translation>シートの幅が最後の列に %1 px 足りません。余白と間隔を確認してください</translation>
    </message>
    <message>
        <source>the sheet is %1 px too short for its last row; check its margin and spacing</source>
        <translation>シートの高さが最後の行に %1 px 足りません。余白と間隔を確認してください</translation>
    </message>
    <message>
        <source>there is no map to draw: no declared size, tile or image</source>
        <translation>描くマップがありません: サイズ指定もタイルも画像もありません</translation>
    </message>
    <message>
        <source>the map is %1 by %2 pixels; the limit is %3 a side and %4 in all</source>
        <translation>マップは %1×%2 ピクセルです。上限は一辺 %3、合計 %4 です</translation>
    </message>
</context>
<context>
    <name>dabble::AddMenus</name>
    <message>
        <source>Frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Select an entity to key it</source>
        <translation>キーを打つエンティティを選択してください</translation>
    </message>
    <message>
        <source>Put the sprite in the level to key it</source>
        <translation>キーを打つにはスプライトをレベルに置いてください</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>パーティクル</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
</context>
<context>
    <name>dabble::AnimatorPanel</name>
    <message>
        <source>Select an entity with a sprite to choose its sequences by rules.</source>
        <translation>スプライトを持つエンティティを選ぶと、ルールでシーケンスを切り替えられます。</translation>
    </message>
    <message>
        <source>An animator chooses this entity&apos;s sequence by what it is doing.</source>
        <translation>アニメーターは、このエンティティの動きに応じてシーケンスを選びます。</translation>
    </message>
    <message>
        <source>Add an Animator</source>
        <translation>アニメーターを追加</translation>
    </message>
    <message>
        <source>The first rule whose conditions all hold chooses the sequence.</source>
        <translation>条件をすべて満たす最初のルールがシーケンスを決めます。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>ルールを追加</translation>
    </message>
    <message>
        <source>Raise Rule</source>
        <translation>ルールを上へ</translation>
    </message>
    <message>
        <source>Lower Rule</source>
        <translation>ルールを下へ</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>ルールを削除</translation>
    </message>
</context>
<context>
    <name>dabble::Arguments</name>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected.</source>
        <translation>「%1」は不要な引数です。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 には %2 から %3 までの整数を指定します。</translation>
    </message>
</context>
<context>
    <name>dabble::AssetsPanel</name>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Drop images, sounds or maps on the window to import them.</source>
        <translation>画像、サウンド、マップをウィンドウにドロップするとインポートできます。</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>プロジェクト設定</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Drag it into the level</source>
        <translation>レベルへドラッグしてください</translation>
    </message>
</context>
<context>
    <name>dabble::BakeDialog</name>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Save &amp;Sheet…</source>
        <translation>シートを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save &amp;Frames…</source>
        <translation>フレームを保存(&amp;F)…</translation>
    </message>
    <message>
        <source>Save &amp;GIF…</source>
        <translation>GIF を保存(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Add as Sprite</source>
        <translation>スプライトとして追加(&amp;A)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>ベイク中…</translation>
    </message>
    <message>
        <source>There is nothing to bake yet. Add an emitter, ripples, caustics or a creature, or select an entity or a sprite.</source>
        <translation>ベイクできるものがまだありません。エミッター、波紋、コースティクス、生き物を追加するか、エンティティかスプライトを選択してください。</translation>
    </message>
    <message>
        <source>It cannot be baked: %1</source>
        <translation>ベイクできません: %1</translation>
    </message>
    <message>
        <source>Frames: %L1, of %2 × %3 pixels. Length: %L4 s.</source>
        <translation>フレーム数: %L1（%2 × %3 ピクセル）。長さ: %L4 秒。</translation>
    </message>
    <message>
        <source>Name a Folder for the Frames</source>
        <translation>フレーム用のフォルダー名を指定</translation>
    </message>
    <message>
        <source>Save Baked Frames</source>
        <translation>ベイクしたフレームを保存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>Bake Sprite</source>
        <translation>スプライトをベイク</translation>
    </message>
</context>
<context>
    <name>dabble::BakeForm</name>
    <message>
        <source>%1, ripples</source>
        <translation>%1、波紋</translation>
    </message>
    <message>
        <source>%1, caustics</source>
        <translation>%1、コースティクス</translation>
    </message>
    <message>
        <source>%1, emitter %2</source>
        <translation>%1、エミッター %2</translation>
    </message>
    <message>
        <source>The run that you just played</source>
        <translation>直前のプレイ</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>毎秒のフレーム数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Loop length</source>
        <translation>ループの長さ</translation>
    </message>
    <message>
        <source>With 0, as long as its motions take to repeat.</source>
        <translation>0 にすると、動きが一巡する長さになります。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>How fast it travels while it is baked.</source>
        <translation>ベイク中に移動する速さです。</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Clear background</source>
        <translation>背景を透明にする</translation>
    </message>
</context>
<context>
    <name>dabble::BudgetBar</name>
    <message>
        <source>Zipped bytes of each asset</source>
        <translation>アセットごとの圧縮後のバイト数</translation>
    </message>
</context>
<context>
    <name>dabble::BudgetPanel</name>
    <message>
        <source>Zipped bytes of each asset</source>
        <translation>アセットごとの圧縮後のバイト数</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Of the Budget</source>
        <translation>予算比</translation>
    </message>
    <message>
        <source>Measuring the JavaScript export…</source>
        <translation>JavaScript エクスポートを計測中…</translation>
    </message>
    <message>
        <source>It cannot be exported: %1</source>
        <translation>エクスポートできません: %1</translation>
    </message>
    <message>
        <source>The decoder and the zip&apos;s headers</source>
        <translation>デコーダーと zip のヘッダー</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>The JavaScript export zips to %L1 bytes, which is %L2 too many.</source>
        <translation>JavaScript エクスポートは圧縮後 %L1 バイトで、%L2 バイト超過しています。</translation>
    </message>
    <message>
        <source>The JavaScript export zips to %L1 bytes, which leaves %L2.</source>
        <translation>JavaScript エクスポートは圧縮後 %L1 バイトで、残りは %L2 バイトです。</translation>
    </message>
</context>
<context>
    <name>dabble::ChannelStrips</name>
    <message>
        <source>Instrument</source>
        <translation>楽器</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>ゲイン</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>%1 of channel %2</source>
        <translation>チャンネル %2 の%1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>M</source>
        <comment>mute</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>S</source>
        <comment>solo</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>%1 番</translation>
    </message>
    <message>
        <source>Edit “%1” in the Sound panel</source>
        <translation>「%1」をサウンドパネルで編集</translation>
    </message>
</context>
<context>
    <name>dabble::ColorField</name>
    <message>
        <source>Pick a colour</source>
        <translation>色を選択</translation>
    </message>
    <message>
        <source>Colour as rrggbbaa</source>
        <translation>rrggbbaa 形式の色</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>dabble::ColorForm</name>
    <message>
        <source>Most colours</source>
        <translation>最大色数</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Dithering</source>
        <translation>ディザリング</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Keep full colour</source>
        <translation>フルカラーのまま</translation>
    </message>
    <message>
        <source>Index only if exact</source>
        <translation>劣化しない場合のみインデックス化</translation>
    </message>
    <message>
        <source>Map onto</source>
        <translation>割り当て先</translation>
    </message>
    <message>
        <source>%1 bpp</source>
        <translation>%1 bpp</translation>
    </message>
    <message>
        <source>Most bits per pixel</source>
        <translation>ピクセルあたりの最大ビット数</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Ordered: steady in animation</source>
        <translation>パターン: アニメーションで安定</translation>
    </message>
    <message>
        <source>Diffusion: smoothest</source>
        <translation>誤差拡散: 最もなめらか</translation>
    </message>
    <message>
        <source>Make stray half-transparent pixels solid or clear: %1 px</source>
        <translation>はぐれた半透明ピクセルを不透明か透明にする: %1 px</translation>
    </message>
    <message>
        <source>Merge stray colours: %1, on %2 px</source>
        <translation>はぐれ色を統合: %1 色、%2 px</translation>
    </message>
</context>
<context>
    <name>dabble::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>dabble::CompareForm</name>
    <message>
        <source>Keep A</source>
        <translation>A を採用</translation>
    </message>
    <message>
        <source>Keep B</source>
        <translation>B を採用</translation>
    </message>
    <message>
        <source>Pin as A</source>
        <translation>A として固定</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Now change something. The new values are B.</source>
        <translation>何か変更してください。新しい値が B になります。</translation>
    </message>
    <message>
        <source>Pin the values as they are, change some, and see both runs at once.</source>
        <translation>今の値を固定してから変更すると、両方のプレイを同時に見られます。</translation>
    </message>
</context>
<context>
    <name>dabble::CreatureOverlay</name>
    <message>
        <source>Idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Rotating</source>
        <translation>旋回</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>遊泳</translation>
    </message>
    <message>
        <source>Stumbling</source>
        <translation>よろめき</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>転倒</translation>
    </message>
    <message>
        <source>Getting up</source>
        <translation>起き上がり</translation>
    </message>
</context>
<context>
    <name>dabble::CrossSectionPlot</name>
    <message>
        <source>across its middle (u)</source>
        <translation>中央の断面 (u)</translation>
    </message>
    <message>
        <source>Height now</source>
        <translation>現在の高さ</translation>
    </message>
</context>
<context>
    <name>dabble::CurveEditor</name>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>No curve</source>
        <translation>カーブなし</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>キーを移動</translation>
    </message>
</context>
<context>
    <name>dabble::DecayPlot</name>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>One drop&apos;s peak</source>
        <translation>1滴のピーク</translation>
    </message>
    <message>
        <source>Damping alone</source>
        <translation>減衰のみ</translation>
    </message>
</context>
<context>
    <name>dabble::Differences</name>
    <message>
        <source>as pinned</source>
        <translation>固定時のまま</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>present</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>プロジェクト設定</translation>
    </message>
</context>
<context>
    <name>dabble::Document</name>
    <message>
        <source>this folder holds another project</source>
        <translation>このフォルダーには別のプロジェクトがあります</translation>
    </message>
</context>
<context>
    <name>dabble::EmitterPlot</name>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>存在数</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>At its cap of %L1: the oldest are dying early.</source>
        <translation>上限の %L1 に達し、古いものが早く消えています。</translation>
    </message>
</context>
<context>
    <name>dabble::ExportActions</name>
    <message>
        <source>Saved, but not exported: %1</source>
        <translation>保存しましたが、エクスポートできませんでした: %1</translation>
    </message>
    <message>
        <source>Saved. Export &quot;%1&quot; once yourself, and it will follow each save.</source>
        <translation>保存しました。「%1」を一度手動でエクスポートすると、以後は保存のたびに実行されます。</translation>
    </message>
</context>
<context>
    <name>dabble::ExportDialog</name>
    <message>
        <source>Mend these before you export:</source>
        <translation>エクスポートの前に修正してください:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>The project has no errors. What is there already is replaced only once the export is complete.</source>
        <translation>プロジェクトにエラーはありません。既存の出力は、エクスポートが完了してから置き換えられます。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>エクスポートに失敗しました。</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Duplicate this preset</source>
        <translation>このプリセットを複製</translation>
    </message>
    <message>
        <source>Remove this preset</source>
        <translation>このプリセットを削除</translation>
    </message>
    <message>
        <source>Open &amp;Folder</source>
        <translation>フォルダーを開く(&amp;F)</translation>
    </message>
    <message>
        <source>Export &amp;All</source>
        <translation>すべてエクスポート(&amp;A)</translation>
    </message>
    <message>
        <source>Every preset that you have changed, and so saved</source>
        <translation>変更して保存されたすべてのプリセット</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Duplicate Export Preset</source>
        <translation>エクスポートプリセットを複製</translation>
    </message>
    <message>
        <source>Remove Export Preset</source>
        <translation>エクスポートプリセットを削除</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
</context>
<context>
    <name>dabble::ExportTexts</name>
    <message>
        <source>Bundle</source>
        <translation>バンドル</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>アトラス</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled マップ</translation>
    </message>
    <message>
        <source>The whole game in one file. dabble-player plays it, and so can your own C++ program.</source>
        <translation>ゲーム全体を1つのファイルにします。dabble-player や自作の C++ プログラムで再生できます。</translation>
    </message>
    <message>
        <source>The whole game as a zip with index.html, ready to upload to itch.io.</source>
        <translation>ゲーム全体を index.html 入りの zip にします。そのまま itch.io にアップロードできます。</translation>
    </message>
    <message>
        <source>A folder for another engine: PNG pages with Aseprite&apos;s JSON, a strip of palettes, sounds as WAV, and every tuned number as JSON.</source>
        <translation>他のエンジン向けのフォルダーです。Aseprite 形式の JSON 付き PNG、パレットの帯、WAV のサウンド、調整した全数値の JSON が入ります。</translation>
    </message>
    <message>
        <source>Sprites, palettes, tile maps and sounds in one tiny script, for games with a size limit. The Budget panel shows what each asset costs.</source>
        <translation>サイズ制限のあるゲーム向けに、スプライト、パレット、タイルマップ、サウンドを小さなスクリプト1つにします。アセットごとの容量は予算パネルで確認できます。</translation>
    </message>
    <message>
        <source>A folder with every level as a Tiled map, in TMX and in JSON, and their images.</source>
        <translation>全レベルの Tiled マップ（TMX と JSON）と画像が入ったフォルダーです。</translation>
    </message>
</context>
<context>
    <name>dabble::Exporter</name>
    <message>
        <source>Exported %L1 bytes to %2</source>
        <translation>%L1 バイトを %2 にエクスポートしました</translation>
    </message>
</context>
<context>
    <name>dabble::FileActions</name>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save your changes to this project first?</source>
        <translation>先にこのプロジェクトの変更を保存しますか？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>Dabble projects (%1)</source>
        <translation>Dabble プロジェクト (%1)</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>プロジェクトを開けませんでした。</translation>
    </message>
    <message>
        <source>Name a Folder for the Project</source>
        <translation>プロジェクトのフォルダー名を指定</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>プロジェクトを保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>The bundle could not be exported.</source>
        <translation>バンドルをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Export Bundle</source>
        <translation>バンドルをエクスポート</translation>
    </message>
    <message>
        <source>Bundles (*.zip)</source>
        <translation>バンドル (*.zip)</translation>
    </message>
    <message>
        <source>Exported %L1 bytes. Play them with: dabble-player %2</source>
        <translation>%L1 バイトをエクスポートしました。再生するには: dabble-player %2</translation>
    </message>
    <message>
        <source>Export Level for Tiled</source>
        <translation>レベルを Tiled 用にエクスポート</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json)</source>
        <translation>Tiled マップ (*.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>The level could not be exported.</source>
        <translation>レベルをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Level Exported</source>
        <translation>レベルをエクスポートしました</translation>
    </message>
    <message>
        <source>Tiled has no place for all of it:</source>
        <translation>Tiled では表せないものがあります:</translation>
    </message>
    <message>
        <source>Set Up Git Merging</source>
        <translation>Git マージを設定</translation>
    </message>
    <message>
        <source>With Dabble as its merge driver, git can combine changes to different cells, entities and properties of one level.

Add it to this project&apos;s .gitattributes and to the repository&apos;s settings? Each clone needs this once.</source>
        <translation>Dabble をマージドライバーにすると、git は同じレベルの別々のセル、エンティティ、プロパティへの変更を統合できます。

このプロジェクトの .gitattributes とリポジトリの設定に追加しますか？クローンごとに一度必要です。</translation>
    </message>
    <message>
        <source>Git merging could not be set up.</source>
        <translation>Git マージを設定できませんでした。</translation>
    </message>
    <message>
        <source>Git now merges this project through Dabble.</source>
        <translation>Git はこのプロジェクトを Dabble でマージするようになりました。</translation>
    </message>
    <message>
        <source>No recent projects</source>
        <translation>最近のプロジェクトはありません</translation>
    </message>
</context>
<context>
    <name>dabble::FolderGuard</name>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 を再読み込みしました</translation>
    </message>
    <message>
        <source>Reloaded %1 files</source>
        <translation>%1 個のファイルを再読み込みしました</translation>
    </message>
    <message>
        <source>Files that you have edited were also changed outside. Nothing is reloaded or saved until you choose what to keep.</source>
        <translation>編集中のファイルが外部でも変更されました。どちらを残すか選ぶまで、再読み込みも保存もされません。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Changed Outside</source>
        <translation>外部での変更</translation>
    </message>
    <message>
        <source>Another program has changed files in which you have unsaved edits:</source>
        <translation>未保存の編集があるファイルを別のプログラムが変更しました:</translation>
    </message>
    <message>
        <source>The changes do not overlap, so Merge keeps them all.</source>
        <translation>変更は重なっていないため、マージですべて残ります。</translation>
    </message>
    <message>
        <source>Merge keeps the changes of both sides, and yours where they clash:</source>
        <translation>マージは両方の変更を残し、衝突する箇所では自分の変更を優先します:</translation>
    </message>
    <message>
        <source>You can undo any of these.</source>
        <translation>どれを選んでも元に戻せます。</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>マージ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>自分の変更を残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Take Theirs</source>
        <translation>外部の変更を採用(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後で(&amp;L)</translation>
    </message>
    <message>
        <source>Broken Files in the Way</source>
        <translation>壊れたファイルがあります</translation>
    </message>
    <message>
        <source>Saving would replace files that are broken, and Dabble leaves those for you to mend. Save your work beside them, under these names?</source>
        <translation>保存すると壊れたファイルを上書きしてしまうため、Dabble は修復できるようそのまま残します。次の名前で別に保存しますか？</translation>
    </message>
    <message>
        <source>One file cannot be read. It is left as it is, and loads once it is mended.</source>
        <translation>読み込めないファイルが1つあります。そのまま残され、修復されると読み込まれます。</translation>
    </message>
    <message>
        <source>%1 files cannot be read; Problems lists them. They are left as they are, and load once they are mended.</source>
        <translation>読み込めないファイルが %1 個あります（問題パネルを参照）。そのまま残され、修復されると読み込まれます。</translation>
    </message>
    <message>
        <source>The project’s files are gone from %1. Save to write them again.</source>
        <translation>プロジェクトのファイルが %1 からなくなりました。保存すると再び書き込まれます。</translation>
    </message>
    <message>
        <source>This project is already open in another Dabble window. Each reloads what the other saves, and asks if both have edited one file.</source>
        <translation>このプロジェクトは別の Dabble ウィンドウで開かれています。互いの保存内容を再読み込みし、同じファイルを編集した場合は確認します。</translation>
    </message>
</context>
<context>
    <name>dabble::FollowerPlot</name>
    <message>
        <source>Speed (u/s)</source>
        <translation>速さ (u/s)</translation>
    </message>
    <message>
        <source>Left to turn (°)</source>
        <translation>残りの旋回角 (°)</translation>
    </message>
</context>
<context>
    <name>dabble::GaitPlot</name>
    <message>
        <source>First foot ahead of its hip (u)</source>
        <translation>1本目の足の腰からの距離 (u)</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2本目</translation>
    </message>
    <message>
        <source>At this reach and height, a stride is at most %L1 u.</source>
        <translation>この脚の長さと高さでは、歩幅は最大 %L1 u です。</translation>
    </message>
</context>
<context>
    <name>dabble::ImportActions</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Art, palettes, maps and sound (%1 %2 %3 %4)</source>
        <translation>画像、パレット、マップ、サウンド (%1 %2 %3 %4)</translation>
    </message>
    <message>
        <source>Art (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>Palettes (%1)</source>
        <translation>パレット (%1)</translation>
    </message>
    <message>
        <source>Maps (%1)</source>
        <translation>マップ (%1)</translation>
    </message>
    <message>
        <source>Sounds and songs (%1)</source>
        <translation>サウンドと曲 (%1)</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>ファイルをインポートできませんでした。</translation>
    </message>
    <message>
        <source>Choose a Source for “%1”</source>
        <translation>「%1」のソースを選択</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 を探す</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Drag “%1” from Assets into the level.</source>
        <translation>「%1」をアセットからレベルへドラッグしてください。</translation>
    </message>
    <message>
        <source>Imported the palette “%2”. Colours: %1</source>
        <translation>パレット「%2」をインポートしました。色数: %1</translation>
    </message>
    <message>
        <source>Replaced the palette “%2”. Colours: %1</source>
        <translation>パレット「%2」を置き換えました。色数: %1</translation>
    </message>
    <message>
        <source>Palette Imported</source>
        <translation>パレットをインポートしました</translation>
    </message>
    <message>
        <source>The palette is in, but note:</source>
        <translation>パレットを取り込みましたが、注意点があります:</translation>
    </message>
    <message>
        <source>Levels imported: %1</source>
        <translation>インポートしたレベル: %1</translation>
    </message>
    <message>
        <source>Map Imported</source>
        <translation>マップをインポートしました</translation>
    </message>
    <message>
        <source>The map is in, but not all of it as it was:</source>
        <translation>マップを取り込みましたが、一部は元と異なります:</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 をインポートしました</translation>
    </message>
    <message>
        <source>Sound Imported</source>
        <translation>サウンドをインポートしました</translation>
    </message>
    <message>
        <source>It is in, but note:</source>
        <translation>取り込みましたが、注意点があります:</translation>
    </message>
    <message>
        <source>ZzFXM song (*.js *.zzfxm)</source>
        <translation>ZzFXM の曲 (*.js *.zzfxm)</translation>
    </message>
    <message>
        <source>ZzFX sound (*.zzfx *.js)</source>
        <translation>ZzFX サウンド (*.zzfx *.js)</translation>
    </message>
    <message>
        <source>WAV audio (*.wav)</source>
        <translation>WAV オーディオ (*.wav)</translation>
    </message>
    <message>
        <source>Export Song</source>
        <translation>曲をエクスポート</translation>
    </message>
    <message>
        <source>Export Sound</source>
        <translation>サウンドをエクスポート</translation>
    </message>
    <message>
        <source>It could not be exported.</source>
        <translation>エクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Song Exported</source>
        <translation>曲をエクスポートしました</translation>
    </message>
    <message>
        <source>ZzFXM has no place for all of it:</source>
        <translation>ZzFXM では表せないものがあります:</translation>
    </message>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>GIMP パレット (*.gpl)</translation>
    </message>
    <message>
        <source>JASC palette (*.pal)</source>
        <translation>JASC パレット (*.pal)</translation>
    </message>
    <message>
        <source>Hex colours (*.hex)</source>
        <translation>16進カラー (*.hex)</translation>
    </message>
    <message>
        <source>PNG strip (*.png)</source>
        <translation>PNG の帯 (*.png)</translation>
    </message>
    <message>
        <source>Export Palette</source>
        <translation>パレットをエクスポート</translation>
    </message>
    <message>
        <source>The palette could not be exported.</source>
        <translation>パレットをエクスポートできませんでした。</translation>
    </message>
</context>
<context>
    <name>dabble::ImportDialog</name>
    <message>
        <source>Join %1 numbered files</source>
        <translation>連番の %1 ファイルを結合</translation>
    </message>
    <message>
        <source>Reload when it changes</source>
        <translation>変更されたら再読み込み</translation>
    </message>
    <message>
        <source>Keep edits made here</source>
        <translation>ここでの編集を残す</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>The picture before importing</source>
        <translation>インポート前の画像</translation>
    </message>
    <message>
        <source>The picture after importing</source>
        <translation>インポート後の画像</translation>
    </message>
    <message>
        <source>Before: %1 × %2 px</source>
        <translation>変換前: %1 × %2 px</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Timings, sequences, pivots and, unless the colour options change, palette edits</source>
        <translation>タイミング、シーケンス、ピボット、および色の設定が同じならパレットの編集</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import Palette Only</source>
        <translation>パレットのみインポート</translation>
    </message>
    <message>
        <source>After: %1, %2 bpp, %L3 bytes</source>
        <translation>変換後: %1、%2 bpp、%L3 バイト</translation>
    </message>
    <message>
        <source>full colour</source>
        <translation>フルカラー</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 色</translation>
    </message>
    <message>
        <source>Colours that the palette lacks become the nearest that it has.</source>
        <translation>パレットにない色は最も近い色になります。</translation>
    </message>
    <message>
        <source>It has more than %1 colours, so it was reduced to fit.</source>
        <translation>%1 色を超えるため減色しました。</translation>
    </message>
    <message>
        <source>Stray pixels are ringed; the wheel zooms in on them.</source>
        <translation>はぐれピクセルを丸で囲んでいます。ホイールで拡大できます。</translation>
    </message>
    <message>
        <source>The frames leave out %1 px on the right and %2 px at the bottom.</source>
        <translation>右の %1 px と下の %2 px はフレームに含まれません。</translation>
    </message>
    <message>
        <source>This replaces the sprite “%1”.</source>
        <translation>スプライト「%1」を置き換えます。</translation>
    </message>
    <message>
        <source>Every pixel is kept exactly. Frames: %1. Sequences: %2.</source>
        <translation>すべてのピクセルがそのまま保たれます。フレーム: %1。シーケンス: %2。</translation>
    </message>
    <message>
        <source>Frames: %1. Sequences: %2.</source>
        <translation>フレーム: %1。シーケンス: %2。</translation>
    </message>
</context>
<context>
    <name>dabble::Inspector</name>
    <message>
        <source>Add a component</source>
        <translation>コンポーネントを追加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>コンポーネント</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
    <message>
        <source>Typed data for a game&apos;s own code. It is saved and exported.</source>
        <translation>ゲーム独自のコード向けの型付きデータです。保存・エクスポートされます。</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%3 個中 %2 個）</translation>
    </message>
    <message>
        <source>Remove this component</source>
        <translation>このコンポーネントを削除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>試聴</translation>
    </message>
    <message>
        <source>This level is empty. Add ground, water and a player from the Add menu, or drop a PNG on the window.</source>
        <translation>このレベルは空です。追加メニューから地面、水、プレイヤーを追加するか、PNG をウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Click something in the game to tune it while it runs.</source>
        <translation>ゲーム内のものをクリックすると、動かしたまま調整できます。</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>プロジェクト設定</translation>
    </message>
    <message>
        <source>%1 entities</source>
        <translation>%1 個のエンティティ</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
</context>
<context>
    <name>dabble::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Press + for a layer of tiles, an image or entities.</source>
        <translation>+ でタイル、画像、エンティティのレイヤーを追加します。</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>レイヤーの表示切り替え</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>レイヤーのロック切り替え</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>新規レイヤー</translation>
    </message>
    <message>
        <source>Tile Layer</source>
        <translation>タイルレイヤー</translation>
    </message>
    <message>
        <source>Image Layer</source>
        <translation>画像レイヤー</translation>
    </message>
    <message>
        <source>Entity Layer</source>
        <translation>エンティティレイヤー</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>新規レイヤー</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>レイヤーを上へ</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>レイヤーを下へ</translation>
    </message>
    <message>
        <source>Delete Layer and Its Contents</source>
        <translation>レイヤーを内容ごと削除</translation>
    </message>
    <message>
        <source>Move Selected Entities to This Layer</source>
        <translation>選択したエンティティをこのレイヤーへ移動</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>表示・非表示</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>ロック・解除</translation>
    </message>
</context>
<context>
    <name>dabble::LibraryPanel</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Drag it into the level. It brings its art along.</source>
        <translation>レベルへドラッグしてください。画像も一緒に入ります。</translation>
    </message>
</context>
<context>
    <name>dabble::LifeEditor</name>
    <message>
        <source>Drag or add points; right-click removes</source>
        <translation>点をドラッグ・追加、右クリックで削除</translation>
    </message>
    <message>
        <source>The colour of the larger stop. Click the bar to add a stop; right-click one to remove it.</source>
        <translation>大きいストップの色です。バーをクリックで追加、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>birth</source>
        <translation>発生</translation>
    </message>
    <message>
        <source>death</source>
        <translation>消滅</translation>
    </message>
    <message>
        <source>Over a particle&apos;s life</source>
        <translation>パーティクルの寿命に沿った変化</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>存在数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
</context>
<context>
    <name>dabble::LiquidPlot</name>
    <message>
        <source>seconds after a drop</source>
        <translation>落下後の秒数</translation>
    </message>
    <message>
        <source>Depth (u)</source>
        <translation>深さ (u)</translation>
    </message>
    <message>
        <source>Speed (u/s)</source>
        <translation>速さ (u/s)</translation>
    </message>
</context>
<context>
    <name>dabble::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>%1[*] (%2) – Dabble</source>
        <translation>%1[*] (%2) – Dabble</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>dabble::MarkForm</name>
    <message>
        <source>Move Keys</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Change Target</source>
        <translation>対象を変更</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（なし）</translation>
    </message>
    <message>
        <source>(itself)</source>
        <translation>（自身）</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>dabble::Menus</name>
    <message>
        <source>Outliner</source>
        <translation>アウトライナー</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Animator</source>
        <translation>アニメーター</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>プロファイラー</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>整列(&amp;G)</translation>
    </message>
    <message>
        <source>Align &amp;Left Edges</source>
        <translation>左端をそろえる(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>左右中央をそろえる(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right Edges</source>
        <translation>右端をそろえる(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Tops</source>
        <translation>上端をそろえる(&amp;T)</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>上下中央をそろえる(&amp;M)</translation>
    </message>
    <message>
        <source>Align &amp;Bottoms</source>
        <translation>下端をそろえる(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>削除(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>最前面へ(&amp;F)</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>最背面へ(&amp;B)</translation>
    </message>
    <message>
        <source>Parent t&amp;o the Last Selected</source>
        <translation>最後に選択したものの子にする(&amp;O)</translation>
    </message>
    <message>
        <source>Clear Pare&amp;nt</source>
        <translation>親を解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation>プレハブを作成(&amp;M)</translation>
    </message>
    <message>
        <source>Appl&amp;y to Prefab</source>
        <translation>プレハブに適用(&amp;Y)</translation>
    </message>
    <message>
        <source>Re&amp;vert to Prefab</source>
        <translation>プレハブの状態に戻す(&amp;V)</translation>
    </message>
    <message>
        <source>Unlin&amp;k from Prefab</source>
        <translation>プレハブとのリンクを解除(&amp;K)</translation>
    </message>
    <message>
        <source>Project &amp;Settings</source>
        <translation>プロジェクト設定(&amp;S)</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>環境設定(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新規プロジェクト(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近のプロジェクト(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>サンプルを開く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Re-import S&amp;prite…</source>
        <translation>スプライトを再インポート(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Bake…</source>
        <translation>ベイク(&amp;B)…</translation>
    </message>
    <message>
        <source>Export Bun&amp;dle As…</source>
        <translation>バンドルをエクスポート(&amp;D)…</translation>
    </message>
    <message>
        <source>Export Level for &amp;Tiled…</source>
        <translation>レベルを Tiled 用にエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Export Pa&amp;lette…</source>
        <translation>パレットをエクスポート(&amp;L)…</translation>
    </message>
    <message>
        <source>Export So&amp;und or Song…</source>
        <translation>サウンドや曲をエクスポート(&amp;U)…</translation>
    </message>
    <message>
        <source>Set Up &amp;Git Merging…</source>
        <translation>Git マージを設定(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新規レベル</translation>
    </message>
    <message>
        <source>New Sound</source>
        <translation>新規サウンド</translation>
    </message>
    <message>
        <source>Add something to the level</source>
        <translation>レベルに追加します</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Play from the &amp;Cursor</source>
        <translation>カーソル位置からプレイ(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>一時停止(&amp;A)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>1ステップ戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>1ステップ進む(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>リスタート(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>ようこそページ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>コマンドを検索(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;About Dabble</source>
        <translation>Dabble について(&amp;A)</translation>
    </message>
    <message>
        <source>About Dabble</source>
        <translation>Dabble について</translation>
    </message>
    <message>
        <source>Dabble %1
A level and effects editor in which the game is always running.

Its source is under the MIT licence. This program links QCustomPlot and libimagequant, and so is under the GPL, version 3 or later. The player and what you export are not.</source>
        <translation>Dabble %1
ゲームが常に動いているレベル・エフェクトエディターです。

ソースは MIT ライセンスです。このプログラムは QCustomPlot と libimagequant をリンクしているため、GPL バージョン 3 以降が適用されます。プレイヤーとエクスポートしたものには適用されません。

日本語訳は言語モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Trail Le&amp;ngth</source>
        <translation>軌跡の長さ(&amp;N)</translation>
    </message>
    <message>
        <source>%1 Seconds of Trail</source>
        <translation>%1 秒の軌跡</translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation>巻き戻し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Previous Marker</source>
        <translation>前のマーカー(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Marker</source>
        <translation>次のマーカー(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>ループ(&amp;L)</translation>
    </message>
    <message>
        <source>Show &amp;Trails</source>
        <translation>軌跡を表示(&amp;T)</translation>
    </message>
    <message>
        <source>Pin Values as &amp;A</source>
        <translation>値を A として固定(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save Run as Test…</source>
        <translation>プレイをテストとして保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Rhythm Game</source>
        <translation>リズムゲーム</translation>
    </message>
    <message>
        <source>Timeline: %L1 s</source>
        <translation>タイムライン: %L1 秒</translation>
    </message>
    <message>
        <source>Running: %L1 s</source>
        <translation>実行中: %L1 秒</translation>
    </message>
    <message>
        <source>Paused at tick %L1: %L2 s</source>
        <translation>ティック %L1 で一時停止: %L2 秒</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Select Entities</source>
        <translation>エンティティを選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>ブラシ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直線(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>塗りつぶし(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>消しゴム(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Pick Tiles</source>
        <translation>タイルをスポイト(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;Tiles</source>
        <translation>タイルを選択(&amp;T)</translation>
    </message>
    <message>
        <source>Paint at Ran&amp;dom</source>
        <translation>ランダムに塗る(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Autotile</source>
        <translation>オートタイル(&amp;A)</translation>
    </message>
    <message>
        <source>Flip Stamp &amp;Horizontally</source>
        <translation>スタンプを左右反転(&amp;H)</translation>
    </message>
    <message>
        <source>Flip Stamp &amp;Vertically</source>
        <translation>スタンプを上下反転(&amp;V)</translation>
    </message>
    <message>
        <source>Turn Stamp &amp;Clockwise</source>
        <translation>スタンプを時計回りに回転(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit the Game&apos;s View</source>
        <translation>ゲーム画面に合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Fit the &amp;Whole Level</source>
        <translation>レベル全体に合わせる(&amp;W)</translation>
    </message>
    <message>
        <source>Follow the &amp;Camera</source>
        <translation>カメラを追う(&amp;C)</translation>
    </message>
    <message>
        <source>Go to the &amp;Selection</source>
        <translation>選択項目へ移動(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>グリッドを表示(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>グリッドにスナップ(&amp;N)</translation>
    </message>
    <message>
        <source>Show Co&amp;lliders</source>
        <translation>コライダーを表示(&amp;L)</translation>
    </message>
    <message>
        <source>Show the Camera&apos;s Fra&amp;me</source>
        <translation>カメラの枠を表示(&amp;M)</translation>
    </message>
    <message>
        <source>Solo the Selected &amp;Effect</source>
        <translation>選択したエフェクトのみ表示(&amp;E)</translation>
    </message>
    <message>
        <source>Show How C&amp;reatures Move</source>
        <translation>生き物の動き方を表示(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>エフェクト(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Art</source>
        <translation>アート(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>サウンド(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>次のパネル(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Panel</source>
        <translation>前のパネル(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Hide Panels</source>
        <translation>パネルを隠す(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
</context>
<context>
    <name>dabble::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>dabble::NumberField</name>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>dabble::OrderStrip</name>
    <message>
        <source> @%L1</source>
        <translation> @%L1</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>The order. Drag a step to move it, and double-click to play from it.</source>
        <translation>再生順です。ステップをドラッグで移動、ダブルクリックでそこから再生します。</translation>
    </message>
</context>
<context>
    <name>dabble::Outliner</name>
    <message>
        <source>Entities</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>This level is empty. Use Add, or drag something from the Library.</source>
        <translation>このレベルは空です。「追加」を使うか、ライブラリからドラッグしてください。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>親を変更</translation>
    </message>
</context>
<context>
    <name>dabble::PalettePanel</name>
    <message>
        <source>Pick out this colour&apos;s pixels in the game</source>
        <translation>この色のピクセルをゲーム内で強調</translation>
    </message>
    <message>
        <source>Import a PNG, and its colours can be changed here.</source>
        <translation>PNG をインポートすると、ここで色を変更できます。</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>色を変更</translation>
    </message>
    <message>
        <source>Move Colours</source>
        <translation>色を移動</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>New variant: a copy to recolour. The selected entities take it as their colour map.</source>
        <translation>新規バリエーション: 色替え用のコピーです。選択したエンティティのカラーマップになります。</translation>
    </message>
    <message>
        <source>New Variant</source>
        <translation>新規バリエーション</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>色を追加</translation>
    </message>
    <message>
        <source>Animate the chosen colours</source>
        <translation>選択した色をアニメーション</translation>
    </message>
    <message>
        <source>Remove, merge, sort and make ramps</source>
        <translation>削除、統合、並べ替え、ランプの作成</translation>
    </message>
    <message>
        <source>Its index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>How many pixels of all sprites have the chosen colours</source>
        <translation>全スプライトで選択した色を使っているピクセル数</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>Add Colour</source>
        <translation>色を追加</translation>
    </message>
    <message>
        <source>Add a Ramp of Its Shades</source>
        <translation>濃淡のランプを追加</translation>
    </message>
    <message>
        <source>Blend from First to Last</source>
        <translation>最初から最後へブレンド</translation>
    </message>
    <message>
        <source>Remove Colours</source>
        <translation>色を削除</translation>
    </message>
    <message>
        <source>Remove Unused Colours</source>
        <translation>未使用の色を削除</translation>
    </message>
    <message>
        <source>Merge into the Last Clicked</source>
        <translation>最後にクリックした色に統合</translation>
    </message>
    <message>
        <source>Sort by Hue</source>
        <translation>色相で並べ替え</translation>
    </message>
    <message>
        <source>Sort by Lightness</source>
        <translation>明度で並べ替え</translation>
    </message>
    <message>
        <source>Sort by Usage</source>
        <translation>使用数で並べ替え</translation>
    </message>
    <message>
        <source>Merge This Palette Into</source>
        <translation>このパレットの統合先</translation>
    </message>
    <message>
        <source>Merge Palettes</source>
        <translation>パレットを統合</translation>
    </message>
    <message>
        <source>Together they need more than 256 colours. Remove or merge some first.</source>
        <translation>合わせると 256 色を超えます。先に色を削除するか統合してください。</translation>
    </message>
    <message>
        <source>No other palette</source>
        <translation>他のパレットはありません</translation>
    </message>
    <message>
        <source>Rotate Colours</source>
        <translation>色をローテーション</translation>
    </message>
    <message>
        <source>Ping-Pong Colours</source>
        <translation>色を往復</translation>
    </message>
    <message>
        <source>Fade Colours</source>
        <translation>色をフェード</translation>
    </message>
    <message>
        <source>Flash Colours on the Beat</source>
        <translation>ビートに合わせて色を点滅</translation>
    </message>
    <message>
        <source>Show Animations in the Inspector</source>
        <translation>アニメーションをインスペクターに表示</translation>
    </message>
</context>
<context>
    <name>dabble::PatternView</name>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Click before a row, and then split the pattern there.</source>
        <translation>行の前をクリックしてから、そこでパターンを分割します。</translation>
    </message>
    <message>
        <source>%2 · rows: %1</source>
        <translation>%2 · 行数: %1</translation>
    </message>
</context>
<context>
    <name>dabble::PlayerWindow</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>&amp;Pause or Resume</source>
        <translation>一時停止・再開(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Louder</source>
        <translation>音量を上げる(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quieter</source>
        <translation>音量を下げる(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Mute or Unmute</source>
        <translation>ミュート切り替え(&amp;M)</translation>
    </message>
    <message>
        <source>Q&amp;uit</source>
        <translation>終了(&amp;U)</translation>
    </message>
    <message>
        <source>Click to resume. F11 is full screen; + and − set the volume.</source>
        <translation>クリックで再開。F11 で全画面、+ と − で音量を調整します。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>ミュート中</translation>
    </message>
    <message>
        <source>Volume %1%</source>
        <translation>音量 %1%</translation>
    </message>
</context>
<context>
    <name>dabble::PrefabBar</name>
    <message>
        <source>Edit the prefab itself</source>
        <translation>プレハブ自体を編集</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>プレハブに適用</translation>
    </message>
    <message>
        <source>Revert to Prefab</source>
        <translation>プレハブの状態に戻す</translation>
    </message>
    <message>
        <source>Unlink from Prefab</source>
        <translation>プレハブとのリンクを解除</translation>
    </message>
    <message>
        <source>%1, unchanged</source>
        <translation>%1、変更なし</translation>
    </message>
    <message>
        <source>%1, overrides: %2</source>
        <translation>%1、上書き: %2</translation>
    </message>
</context>
<context>
    <name>dabble::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>It applies when Dabble next starts.</source>
        <translation>次回の起動時に適用されます。</translation>
    </message>
    <message>
        <source>Show the welcome page at the start</source>
        <translation>起動時にようこそページを表示</translation>
    </message>
</context>
<context>
    <name>dabble::PresetForm</name>
    <message>
        <source>Export to</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>Choose where to export</source>
        <translation>出力先を選択</translation>
    </message>
    <message>
        <source>Preset name</source>
        <translation>プリセット名</translation>
    </message>
    <message>
        <source>Rename Export Preset</source>
        <translation>エクスポートプリセットの名前を変更</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>スクリプト (*.js)</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>zip アーカイブ (*.zip)</translation>
    </message>
    <message>
        <source>Change Export Path</source>
        <translation>出力先を変更</translation>
    </message>
</context>
<context>
    <name>dabble::PresetGallery</name>
    <message>
        <source>Add to Selection</source>
        <translation>選択項目に追加</translation>
    </message>
    <message>
        <source>Give the selected entities this preset&apos;s effects</source>
        <translation>選択したエンティティにこのプリセットのエフェクトを付けます</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>選択項目を保存…</translation>
    </message>
    <message>
        <source>Keep the selected entity&apos;s effects as a preset of this project</source>
        <translation>選択したエンティティのエフェクトをこのプロジェクトのプリセットにします</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Drag a preset into the level.</source>
        <translation>プリセットをレベルへドラッグしてください。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>プリセットを保存</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
</context>
<context>
    <name>dabble::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Nothing is wrong with this project.</source>
        <translation>このプロジェクトに問題はありません。</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
</context>
<context>
    <name>dabble::ProfilerPanel</name>
    <message>
        <source>Simulation</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Moving effects</source>
        <translation>エフェクトの更新</translation>
    </message>
    <message>
        <source>Listing the scene</source>
        <translation>シーンの列挙</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Placing particles</source>
        <translation>パーティクルの配置</translation>
    </message>
    <message>
        <source>Blits</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>Milliseconds a frame</source>
        <translation>フレームあたりのミリ秒</translation>
    </message>
    <message>
        <source>Run the game to time its frames.</source>
        <translation>ゲームを動かすとフレーム時間を計測します。</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>A frame takes %L1 ms, %L2% of a tick. Particles: %L3</source>
        <translation>1フレーム %L1 ms（ティックの %L2%）。パーティクル: %L3</translation>
    </message>
</context>
<context>
    <name>dabble::ProjectCard</name>
    <message>
        <source>Cannot be opened</source>
        <translation>開けません</translation>
    </message>
</context>
<context>
    <name>dabble::PropertyForm</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1を元に戻す</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%3 個中 %2 個）</translation>
    </message>
</context>
<context>
    <name>dabble::RecoveryOffers</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>“%1”, never saved, from %2</source>
        <translation>「%1」（未保存、%2）</translation>
    </message>
    <message>
        <source>“%1” in %2, from %3</source>
        <translation>「%1」（%2、%3）</translation>
    </message>
    <message>
        <source>The recovery copy cannot be written, so save often: %1</source>
        <translation>復元用コピーを書き込めません。こまめに保存してください: %1</translation>
    </message>
    <message>
        <source>Dabble stopped with unsaved work:</source>
        <translation>未保存の作業を残して Dabble が終了しました:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>破棄…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>作業を復元できませんでした。</translation>
    </message>
    <message>
        <source>Another window has recovered or discarded it.</source>
        <translation>別のウィンドウで復元または破棄されました。</translation>
    </message>
    <message>
        <source>There is no project in %1 now, so these are only the files that you had changed. The copy is kept, for when the project is back.</source>
        <translation>%1 にプロジェクトがないため、変更していたファイルだけを復元しました。プロジェクトが戻ったときのためにコピーは残します。</translation>
    </message>
    <message>
        <source>Discard Unsaved Work</source>
        <translation>未保存の作業を破棄</translation>
    </message>
    <message>
        <source>Delete this unsaved work for good?</source>
        <translation>この未保存の作業を完全に削除しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>dabble::RuleEditors</name>
    <message>
        <source>(none)</source>
        <translation>（なし）</translation>
    </message>
    <message>
        <source>(the level&apos;s start)</source>
        <translation>（レベルの開始位置）</translation>
    </message>
    <message>
        <source>(itself)</source>
        <translation>（自身）</translation>
    </message>
    <message>
        <source>(what set it off)</source>
        <translation>（発動させたもの）</translation>
    </message>
    <message>
        <source>(the player)</source>
        <translation>（プレイヤー）</translation>
    </message>
    <message>
        <source>New Variable</source>
        <translation>新規変数</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>New variable…</source>
        <translation>新規変数…</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>キーを押してください</translation>
    </message>
</context>
<context>
    <name>dabble::RunPlot</name>
    <message>
        <source>idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>rotating</source>
        <translation>旋回</translation>
    </message>
    <message>
        <source>swimming</source>
        <translation>遊泳</translation>
    </message>
    <message>
        <source>grounded</source>
        <translation>接地</translation>
    </message>
    <message>
        <source>airborne</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>浮遊</translation>
    </message>
    <message>
        <source>climbing</source>
        <translation>登り</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>stumbling</source>
        <translation>よろめき</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>転倒</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>起き上がり</translation>
    </message>
    <message>
        <source>still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>in liquid</source>
        <translation>液体中</translation>
    </message>
    <message>
        <source>Entity to plot</source>
        <translation>グラフにするエンティティ</translation>
    </message>
    <message>
        <source>nothing moves</source>
        <translation>動くものなし</translation>
    </message>
    <message>
        <source>Quantity to plot</source>
        <translation>グラフにする量</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>位置 y</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>位置 x</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>速度 x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>速度 y</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Plot against seconds</source>
        <translation>秒ごとのグラフ</translation>
    </message>
</context>
<context>
    <name>dabble::SaveRunDialog</name>
    <message>
        <source>Save Run as Test</source>
        <translation>プレイをテストとして保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Enters the level %1</source>
        <translation>レベル %1 に入る</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Your %L1 s of input are played again after every edit, from the start of %2. The Tests panel says if they no longer do this.</source>
        <translation>%L1 秒分の入力を、編集のたびに %2 の最初から再生します。この結果にならなくなるとテストパネルが知らせます。</translation>
    </message>
    <message>
        <source>by</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>What it reaches</source>
        <translation>到達するもの</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>到達する</translation>
    </message>
    <message>
        <source>Never dies</source>
        <translation>死亡しない</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利する</translation>
    </message>
    <message>
        <source>This run is so long that its start has been forgotten. Restart, and play it again.</source>
        <translation>プレイが長すぎて最初の部分が残っていません。リスタートしてもう一度プレイしてください。</translation>
    </message>
</context>
<context>
    <name>dabble::SchoolPlot</name>
    <message>
        <source>Speed (u/s)</source>
        <translation>速さ (u/s)</translation>
    </message>
    <message>
        <source>In line (%)</source>
        <translation>整列度 (%)</translation>
    </message>
</context>
<context>
    <name>dabble::ScrubTrack</name>
    <message>
        <source>%1 jumps</source>
        <translation>%1 がジャンプ</translation>
    </message>
    <message>
        <source>%1 splashes</source>
        <translation>%1 が着水</translation>
    </message>
    <message>
        <source>%1 is set off</source>
        <translation>%1 が発動</translation>
    </message>
    <message>
        <source>Level %1 begins</source>
        <translation>レベル %1 が開始</translation>
    </message>
    <message>
        <source>%1 dies</source>
        <translation>%1 が死亡</translation>
    </message>
    <message>
        <source>%L1 s: %2</source>
        <translation>%L1 秒: %2</translation>
    </message>
    <message>
        <source>an edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>The recorded run</source>
        <translation>記録されたプレイ</translation>
    </message>
    <message>
        <source>Drag to rewind. Shift-drag marks a loop, and the wheel zooms. The strip on top is the whole run.</source>
        <translation>ドラッグで巻き戻し、Shift+ドラッグでループを指定、ホイールでズームします。上の帯はプレイ全体です。</translation>
    </message>
</context>
<context>
    <name>dabble::Section</name>
    <message>
        <source>Fold or unfold</source>
        <translation>折りたたむ・展開する</translation>
    </message>
</context>
<context>
    <name>dabble::SelectTool</name>
    <message>
        <source>Drag Handle</source>
        <translation>ハンドルをドラッグ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移動</translation>
    </message>
</context>
<context>
    <name>dabble::SheetPainting</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
</context>
<context>
    <name>dabble::SheetView</name>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Mark Autotiles</source>
        <translation>オートタイルをマーク</translation>
    </message>
</context>
<context>
    <name>dabble::ShortcutButton</name>
    <message>
        <source>Press a key…</source>
        <translation>キーを押してください…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>dabble::ShortcutEditor</name>
    <message>
        <source>Search for a command or a key</source>
        <translation>コマンドやキーを検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>2つ目のキー</translation>
    </message>
    <message>
        <source>Remove this key</source>
        <translation>このキーを削除</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>ここで使う</translation>
    </message>
    <message>
        <source>Click a key above to change it.</source>
        <translation>上のキーをクリックすると変更できます。</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>一致するコマンドはありません。</translation>
    </message>
    <message>
        <source>%1 already belongs to %2.</source>
        <translation>%1 はすでに「%2」に割り当てられています。</translation>
    </message>
</context>
<context>
    <name>dabble::SliceForm</name>
    <message>
        <source>Frame width</source>
        <translation>フレームの幅</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>フレームの高さ</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>1フレーム</translation>
    </message>
    <message>
        <source>By grid</source>
        <translation>グリッドで</translation>
    </message>
    <message>
        <source>By islands</source>
        <translation>島ごとに</translation>
    </message>
    <message>
        <source>Use suggested %1 × %2</source>
        <translation>候補の %1 × %2 を使う</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>フレームのサイズ</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
</context>
<context>
    <name>dabble::SolveBar</name>
    <message>
        <source>Solve</source>
        <translation>解く</translation>
    </message>
    <message>
        <source>Use Nearest</source>
        <translation>最も近い値を使う</translation>
    </message>
    <message>
        <source>Forget the target (Esc)</source>
        <translation>目標を解除 (Esc)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>and</source>
        <translation>と</translation>
    </message>
    <message>
        <source>Property to change</source>
        <translation>変更するプロパティ</translation>
    </message>
    <message>
        <source>Second property to change</source>
        <translation>変更する2つ目のプロパティ</translation>
    </message>
    <message>
        <source>Finding out what moves this point…</source>
        <translation>この点を動かすものを調べています…</translation>
    </message>
    <message>
        <source>The most promising are listed first. Select a platform to move that instead.</source>
        <translation>有望な順に並んでいます。足場を選択すると、代わりにそれを動かします。</translation>
    </message>
    <message>
        <source>No small change moves this point. Choose a property to try large ones.</source>
        <translation>小さな変更ではこの点は動きません。プロパティを選ぶと大きな変更を試します。</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>他はなし</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>No values get there, and none come nearer than it does now. Try another property.</source>
        <translation>届く値も、今より近づく値もありません。別のプロパティを試してください。</translation>
    </message>
    <message>
        <source>No values get there. The red trail is the nearest, %L1 u off: %2.</source>
        <translation>届く値はありません。赤い軌跡が最も近く、%L1 u ずれています: %2。</translation>
    </message>
    <message>
        <source>Solved: %1. F5 plays on from here.</source>
        <translation>解けました: %1。F5 でここから続けます。</translation>
    </message>
</context>
<context>
    <name>dabble::SongPanel</name>
    <message>
        <source>Drop a ZzFXM song on the window, as the .js file that your tracker saves. It is reloaded whenever you save it again.</source>
        <translation>トラッカーで保存した ZzFXM の曲（.js）をウィンドウにドロップしてください。保存し直すたびに再読み込みされます。</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>ステップを移動</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Play from the chosen step, in place of the game&apos;s music (Space)</source>
        <translation>ゲームの音楽の代わりに、選択したステップから再生 (Space)</translation>
    </message>
    <message>
        <source>Show the pattern that is playing</source>
        <translation>再生中のパターンを表示</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Split the pattern at the cursor</source>
        <translation>カーソル位置でパターンを分割</translation>
    </message>
    <message>
        <source>Split Pattern</source>
        <translation>パターンを分割</translation>
    </message>
    <message>
        <source>Instruments, source and export</source>
        <translation>楽器、ソース、エクスポート</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>The step&apos;s pattern</source>
        <translation>ステップのパターン</translation>
    </message>
    <message>
        <source>Change Pattern</source>
        <translation>パターンを変更</translation>
    </message>
    <message>
        <source>Loop back to this step</source>
        <translation>このステップへループ</translation>
    </message>
    <message>
        <source>Change Loop</source>
        <translation>ループを変更</translation>
    </message>
    <message>
        <source>Repeat this step</source>
        <translation>このステップを繰り返す</translation>
    </message>
    <message>
        <source>Repeat Step</source>
        <translation>ステップを繰り返す</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>このステップを削除</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>ステップを削除</translation>
    </message>
    <message>
        <source>Let this step choose among patterns by chance</source>
        <translation>このステップのパターンを確率で選ぶ</translation>
    </message>
    <message>
        <source>Change Chance</source>
        <translation>確率を変更</translation>
    </message>
    <message>
        <source>Instrument %1</source>
        <translation>楽器 %1</translation>
    </message>
    <message>
        <source>Play in This Level</source>
        <translation>このレベルで再生</translation>
    </message>
    <message>
        <source>Add Music</source>
        <translation>音楽を追加</translation>
    </message>
    <message>
        <source>Reload When %1 Changes</source>
        <translation>%1 が変更されたら再読み込み</translation>
    </message>
    <message>
        <source>Change Reloading</source>
        <translation>再読み込みの設定を変更</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
</context>
<context>
    <name>dabble::SongWatcher</name>
    <message>
        <source>The source of “%1” is gone: %2</source>
        <translation>「%1」のソースが見つかりません: %2</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 を再読み込み</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 を再読み込みしました</translation>
    </message>
    <message>
        <source>“%1” was not reloaded: %2</source>
        <translation>「%1」を再読み込みできませんでした: %2</translation>
    </message>
</context>
<context>
    <name>dabble::SoundForm</name>
    <message>
        <source>Sine</source>
        <translation>サイン波</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>のこぎり波</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>タンジェント波</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>パルス波</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>音色</translation>
    </message>
    <message>
        <source>Trim and loop</source>
        <translation>トリムとループ</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>エンベロープ</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>dabble::SoundPanel</name>
    <message>
        <source>Play it whenever it changes</source>
        <translation>変更のたびに再生</translation>
    </message>
    <message>
        <source>Its file left the frequency empty, which ZzFXM plays as silence.</source>
        <translation>ファイルの周波数が空のため、ZzFXM では無音になります。</translation>
    </message>
    <message>
        <source>Silent: click to give it a pitch</source>
        <translation>無音: クリックでピッチを設定</translation>
    </message>
    <message>
        <source>Choose a preset, paste a sound from ZzFX, or drop a WAV, Ogg, FLAC or MP3 file on the window.</source>
        <translation>プリセットを選ぶか、ZzFX のサウンドを貼り付けるか、WAV、Ogg、FLAC、MP3 ファイルをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Give a Pitch</source>
        <translation>ピッチを設定</translation>
    </message>
    <message>
        <source>No sounds yet</source>
        <translation>サウンドはまだありません</translation>
    </message>
    <message>
        <source>Listen (Space)</source>
        <translation>試聴 (Space)</translation>
    </message>
    <message>
        <source>New sound from a preset</source>
        <translation>プリセットから新規サウンド</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Start again from a preset</source>
        <translation>プリセットから作り直す</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Make up another sound</source>
        <translation>別のサウンドを生成</translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Randomise Sound</source>
        <translation>サウンドをランダム生成</translation>
    </message>
    <message>
        <source>Change it a little, at random</source>
        <translation>ランダムに少し変える</translation>
    </message>
    <message>
        <source>Mutate</source>
        <translation>変異</translation>
    </message>
    <message>
        <source>Mutate Sound</source>
        <translation>サウンドを変異</translation>
    </message>
    <message>
        <source>Copy as ZzFX (Ctrl+C)</source>
        <translation>ZzFX としてコピー (Ctrl+C)</translation>
    </message>
    <message>
        <source>Paste from ZzFX (Ctrl+V)</source>
        <translation>ZzFX から貼り付け (Ctrl+V)</translation>
    </message>
    <message>
        <source>Use the Preset %1</source>
        <translation>プリセット「%1」を使用</translation>
    </message>
    <message>
        <source>Trim or Loop a Recording</source>
        <translation>録音をトリム・ループ</translation>
    </message>
    <message>
        <source>that is a song; save it as a file and import it</source>
        <translation>これは曲です。ファイルに保存してインポートしてください</translation>
    </message>
    <message>
        <source>Paste Sound</source>
        <translation>サウンドを貼り付け</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <translation>貼り付けられませんでした: %1</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>%1 をコピーしました</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>Instrument %1</source>
        <translation>楽器 %1</translation>
    </message>
</context>
<context>
    <name>dabble::SoundPlots</name>
    <message>
        <source>Waveform: level against seconds</source>
        <translation>波形: 秒ごとのレベル</translation>
    </message>
    <message>
        <source>Spectrum: decibels against hertz</source>
        <translation>スペクトル: 周波数ごとのデシベル</translation>
    </message>
    <message>
        <source>100 Hz</source>
        <translation>100 Hz</translation>
    </message>
    <message>
        <source>1 kHz</source>
        <translation>1 kHz</translation>
    </message>
    <message>
        <source>10 kHz</source>
        <translation>10 kHz</translation>
    </message>
</context>
<context>
    <name>dabble::SourceWatcher</name>
    <message>
        <source>The source of “%1” is gone: %2</source>
        <translation>「%1」のソースが見つかりません: %2</translation>
    </message>
    <message>
        <source>“%1” was not reloaded: %2</source>
        <translation>「%1」を再読み込みできませんでした: %2</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 を再読み込み</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 を再読み込みしました</translation>
    </message>
</context>
<context>
    <name>dabble::SwatchGrid</name>
    <message>
        <source>Palette colours</source>
        <translation>パレットの色</translation>
    </message>
    <message>
        <source>%1, %L2 px, animated</source>
        <translation>%1、%L2 px、アニメーションあり</translation>
    </message>
    <message>
        <source>%1, %L2 px</source>
        <translation>%1、%L2 px</translation>
    </message>
</context>
<context>
    <name>dabble::SweepForm</name>
    <message>
        <source>Property to sweep</source>
        <translation>スイープするプロパティ</translation>
    </message>
    <message>
        <source>No sweep</source>
        <translation>スイープなし</translation>
    </message>
    <message>
        <source>Choose a property to see a trail for each of seven values.</source>
        <translation>プロパティを選ぶと、7つの値それぞれの軌跡が表示されます。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>to</source>
        <translation>～</translation>
    </message>
    <message>
        <source>Keep this trail&apos;s value</source>
        <translation>この軌跡の値を採用</translation>
    </message>
    <message>
        <source>Keep Swept Value</source>
        <translation>スイープの値を採用</translation>
    </message>
</context>
<context>
    <name>dabble::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Play a level and save the run. It is played again after every edit, and this panel says if it still gets through.</source>
        <translation>レベルをプレイして保存してください。編集のたびに再生され、まだクリアできるかをこのパネルが知らせます。</translation>
    </message>
    <message>
        <source>Save Run…</source>
        <translation>プレイを保存…</translation>
    </message>
    <message>
        <source>Go to the Tick</source>
        <translation>そのティックへ移動</translation>
    </message>
    <message>
        <source>That change broke the test %1, in %2: %3</source>
        <translation>この変更で %2 のテスト %1 が失敗しました: %3</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>expects nothing: click it to add an expectation</source>
        <translation>期待する結果がありません: クリックして追加</translation>
    </message>
    <message>
        <source>%1 of %2 fail. Broken levels: %3</source>
        <translation>%2 件中 %1 件が失敗。該当レベル: %3</translation>
    </message>
    <message>
        <source>%1 of %1 pass.</source>
        <translation>%1 件すべて成功。</translation>
    </message>
    <message>
        <source>Tests (%1)</source>
        <translation>テスト (%1)</translation>
    </message>
</context>
<context>
    <name>dabble::TileTool</name>
    <message>
        <source>This layer is locked or hidden.</source>
        <translation>このレイヤーはロック中か非表示です。</translation>
    </message>
    <message>
        <source>Choose a tile in the Tiles panel first.</source>
        <translation>先にタイルパネルでタイルを選んでください。</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>タイルを消去</translation>
    </message>
    <message>
        <source>Paint Tiles</source>
        <translation>タイルを塗る</translation>
    </message>
</context>
<context>
    <name>dabble::TilesPanel</name>
    <message>
        <source>Remove the chosen tiles, also from where they are painted</source>
        <translation>選択したタイルを、塗られた場所からも削除</translation>
    </message>
    <message>
        <source>Custom properties of the chosen tiles</source>
        <translation>選択したタイルのカスタムプロパティ</translation>
    </message>
    <message>
        <source>The first of the chosen tiles shows them all in turn</source>
        <translation>選択した最初のタイルが、すべてを順に表示します</translation>
    </message>
    <message>
        <source>New tileset</source>
        <translation>新規タイルセット</translation>
    </message>
    <message>
        <source>Tile size, margin and spacing</source>
        <translation>タイルのサイズ、余白、間隔</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>No tileset</source>
        <translation>タイルセットなし</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>Seconds for each tile</source>
        <translation>タイルごとの秒数</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Mark an autotile set: on each tile, the centre and every side that joins a neighbour. Mark corners too for a set of 47.</source>
        <translation>オートタイルをマークします: 各タイルの中央と、隣につながる辺を塗ります。47 枚のセットでは角も塗ります。</translation>
    </message>
    <message>
        <source>Autotile set</source>
        <translation>オートタイルのセット</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>セット %1</translation>
    </message>
    <message>
        <source>Autotile</source>
        <translation>オートタイル</translation>
    </message>
    <message>
        <source>Change Collision</source>
        <translation>当たり判定を変更</translation>
    </message>
    <message>
        <source>Animate Tile</source>
        <translation>タイルをアニメーション</translation>
    </message>
    <message>
        <source>Retime Tile</source>
        <translation>タイルの時間を変更</translation>
    </message>
    <message>
        <source>Cut Up %1</source>
        <translation>%1 を切り分ける</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>新規タイルセット</translation>
    </message>
    <message>
        <source>Import a PNG first</source>
        <translation>先に PNG をインポートしてください</translation>
    </message>
    <message>
        <source>Collection of Separate Sprites</source>
        <translation>個別スプライトのコレクション</translation>
    </message>
    <message>
        <source>Add a sprite, or one of its frames, as a tile</source>
        <translation>スプライトやそのフレームをタイルとして追加</translation>
    </message>
    <message>
        <source>Add Tiles</source>
        <translation>タイルを追加</translation>
    </message>
    <message>
        <source>Remove Tiles</source>
        <translation>タイルを削除</translation>
    </message>
    <message>
        <source>All Frames</source>
        <translation>すべてのフレーム</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>Tile Properties</source>
        <translation>タイルのプロパティ</translation>
    </message>
    <message>
        <source>Change Tile Properties</source>
        <translation>タイルのプロパティを変更</translation>
    </message>
    <message>
        <source>Add sprites of any size to paint with.</source>
        <translation>塗るためのスプライトを追加してください。サイズは自由です。</translation>
    </message>
    <message>
        <source>Import a PNG, then press + to cut it into tiles.</source>
        <translation>PNG をインポートし、+ を押してタイルに切り分けます。</translation>
    </message>
</context>
<context>
    <name>dabble::TimelinePanel</name>
    <message>
        <source>Snap to the ruler and to frames. Ctrl swaps this.</source>
        <translation>ルーラーとフレームにスナップします。Ctrl で反転します。</translation>
    </message>
    <message>
        <source>Onion skin: while scrubbing, show the poses before and after</source>
        <translation>オニオンスキン: スクラブ中に前後のポーズを表示</translation>
    </message>
    <message>
        <source>Show the marked track&apos;s curves</source>
        <translation>選択したトラックのカーブを表示</translation>
    </message>
    <message>
        <source>Fit the whole sequence. Ctrl and the wheel zoom.</source>
        <translation>シーケンス全体を表示します。Ctrl+ホイールでズームします。</translation>
    </message>
    <message>
        <source>New sequence or cutscene</source>
        <translation>新規シーケンス・カットシーン</translation>
    </message>
    <message>
        <source>Rename the sequence</source>
        <translation>シーケンスの名前を変更</translation>
    </message>
    <message>
        <source>Delete the sequence</source>
        <translation>シーケンスを削除</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>No sequence</source>
        <translation>シーケンスなし</translation>
    </message>
    <message>
        <source>New Sequence</source>
        <translation>新規シーケンス</translation>
    </message>
    <message>
        <source>Sequence of the Sprite</source>
        <translation>スプライトのシーケンス</translation>
    </message>
    <message>
        <source>Cutscene of the Level</source>
        <translation>レベルのカットシーン</translation>
    </message>
    <message>
        <source>Delete Sequence</source>
        <translation>シーケンスを削除</translation>
    </message>
    <message>
        <source>Play this sequence in the game (Enter)</source>
        <translation>このシーケンスをゲーム内で再生 (Enter)</translation>
    </message>
    <message>
        <source>Back to the game (Esc)</source>
        <translation>ゲームに戻る (Esc)</translation>
    </message>
    <message>
        <source>Record: moving, turning or tuning an entity sets a key at the playhead</source>
        <translation>記録: エンティティを移動、回転、調整すると再生位置にキーを打ちます</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>レベル: %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Timeline: %1</source>
        <translation>タイムライン: %1</translation>
    </message>
    <message>
        <source>Rename Sequence</source>
        <translation>シーケンスの名前を変更</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
</context>
<context>
    <name>dabble::TimelineSession</name>
    <message>
        <source>Move Key</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>キーを追加</translation>
    </message>
</context>
<context>
    <name>dabble::TimelineStrip</name>
    <message>
        <source>Steps, keys and events</source>
        <translation>ステップ、キー、イベント</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Retime Step</source>
        <translation>ステップの時間を変更</translation>
    </message>
    <message>
        <source>Reorder Steps</source>
        <translation>ステップを並べ替え</translation>
    </message>
    <message>
        <source>Select something, then add a track or an event. Or record, and drag it.</source>
        <translation>何かを選択してトラックかイベントを追加するか、記録しながらドラッグしてください。</translation>
    </message>
    <message>
        <source>Select an animated sprite, or press + for a new sequence or cutscene.</source>
        <translation>アニメーションするスプライトを選ぶか、+ でシーケンスやカットシーンを作成します。</translation>
    </message>
</context>
<context>
    <name>dabble::TracePlot</name>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>dabble::TrackingPlot</name>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>A foot let go 1 u off course</source>
        <translation>1 u ずれた位置で放した足</translation>
    </message>
</context>
<context>
    <name>dabble::Trails</name>
    <message>
        <source>Keep A</source>
        <translation>A を採用</translation>
    </message>
</context>
<context>
    <name>dabble::TunePanel</name>
    <message>
        <source>Ways to tune</source>
        <translation>調整の方法</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
</context>
<context>
    <name>dabble::VariablesPanel</name>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Rules set and compare variables, and text shows them as {name}.</source>
        <translation>変数はルールで設定・比較でき、テキストでは {name} で表示できます。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>変数を追加</translation>
    </message>
    <message>
        <source>Add a variable for a score, lives or keys.</source>
        <translation>スコア、残機、鍵などの変数を追加しましょう。</translation>
    </message>
    <message>
        <source>Remove Variable</source>
        <translation>変数を削除</translation>
    </message>
</context>
<context>
    <name>dabble::Viewport</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Showing the timeline. Esc goes back to the game.</source>
        <translation>タイムラインを表示中。Esc でゲームに戻ります。</translation>
    </message>
    <message>
        <source>Looping: edits apply to every lap. %1 takes over.</source>
        <translation>ループ中: 編集は毎周に反映されます。%1 で操作を引き継ぎます。</translation>
    </message>
    <message>
        <source>Edit anything, or drag the trail. %1 plays on from here.</source>
        <translation>編集するか軌跡をドラッグしてください。%1 でここから続けます。</translation>
    </message>
    <message>
        <source>Replaying your input. %1 takes over.</source>
        <translation>入力を再生中。%1 で操作を引き継ぎます。</translation>
    </message>
    <message>
        <source>The game has the clicks and keys. Esc stops.</source>
        <translation>クリックとキーはゲームに送られます。Esc で終了。</translation>
    </message>
    <message>
        <source>Arrows move, Space jumps, Shift boosts. Esc stops.</source>
        <translation>矢印で移動、Space でジャンプ、Shift でブースト。Esc で終了。</translation>
    </message>
    <message>
        <source>The game has the keys. Esc stops.</source>
        <translation>キーはゲームに送られます。Esc で終了。</translation>
    </message>
    <message>
        <source>Showing this effect alone. Esc shows the level.</source>
        <translation>このエフェクトのみ表示中。Esc でレベルを表示します。</translation>
    </message>
    <message>
        <source>%1 gives the keys to the game</source>
        <translation>%1 でゲームを操作</translation>
    </message>
</context>
<context>
    <name>dabble::WebBar</name>
    <message>
        <source>&amp;Build Web Player</source>
        <translation>ウェブプレイヤーをビルド(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play in Browser</source>
        <translation>ブラウザーでプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Plays the project as it is now, without exporting it.</source>
        <translation>エクスポートせずに、今のプロジェクトをプレイします。</translation>
    </message>
    <message>
        <source>Web pages need the web player, which is not built yet.</source>
        <translation>ウェブページにはウェブプレイヤーが必要ですが、まだビルドされていません。</translation>
    </message>
    <message>
        <source>This copy of Dabble has no web player.</source>
        <translation>この Dabble にはウェブプレイヤーがありません。</translation>
    </message>
    <message>
        <source>The web player is built.</source>
        <translation>ウェブプレイヤーをビルドしました。</translation>
    </message>
    <message>
        <source>Preparing the page…</source>
        <translation>ページを準備中…</translation>
    </message>
    <message>
        <source>The game cannot be played.</source>
        <translation>ゲームをプレイできません。</translation>
    </message>
    <message>
        <source>Opened %1 in your browser.</source>
        <translation>%1 をブラウザーで開きました。</translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one.</source>
        <translation>ブラウザーを起動できませんでした。%1 をブラウザーで開いてください。</translation>
    </message>
</context>
<context>
    <name>dabble::WebBuildDialog</name>
    <message>
        <source>Build the Web Player</source>
        <translation>ウェブプレイヤーのビルド</translation>
    </message>
    <message>
        <source>Installing Emscripten and compiling the player. This is needed once, and takes a few minutes.</source>
        <translation>Emscripten をインストールしてプレイヤーをコンパイルしています。必要なのは一度だけで、数分かかります。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>The web player could not be built. If installing needs your password, run ./dev web in a terminal instead.</source>
        <translation>ウェブプレイヤーをビルドできませんでした。インストールにパスワードが必要な場合は、端末で ./dev web を実行してください。</translation>
    </message>
</context>
<context>
    <name>dabble::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>The game beside this page is running. %1 plays it, and Esc stops.</source>
        <translation>このページの横でゲームが動いています。%1 でプレイ、Esc で終了します。</translation>
    </message>
    <message>
        <source>Click something in it and drag a number: the next frame shows the change.</source>
        <translation>ゲーム内のものをクリックして数値をドラッグすると、次のフレームに反映されます。</translation>
    </message>
    <message>
        <source>Drag the bar under the game to rewind.</source>
        <translation>ゲームの下のバーをドラッグすると巻き戻せます。</translation>
    </message>
    <message>
        <source>For a game of your own, start a new project and drop your PNGs on it.</source>
        <translation>自分のゲームを作るには、新規プロジェクトに PNG をドロップします。</translation>
    </message>
    <message>
        <source>A whole game, made with no code</source>
        <translation>コードなしで作ったゲーム</translation>
    </message>
    <message>
        <source>One small level to swim and jump in</source>
        <translation>泳いで跳べる小さなレベル</translation>
    </message>
    <message>
        <source>A rhythm game</source>
        <translation>リズムゲーム</translation>
    </message>
    <message>
        <source>Particles and lights</source>
        <translation>パーティクルとライト</translation>
    </message>
    <message>
        <source>Creatures that walk on legs</source>
        <translation>脚で歩く生き物</translation>
    </message>
    <message>
        <source>Ducklings on rippling water</source>
        <translation>波紋の上の子ガモ</translation>
    </message>
    <message>
        <source>Fish that wiggle and school</source>
        <translation>くねって群れる魚</translation>
    </message>
    <message>
        <source>Show this page at the start</source>
        <translation>起動時にこのページを表示</translation>
    </message>
    <message>
        <source>Start Editing</source>
        <translation>編集を始める</translation>
    </message>
</context>
<context>
    <name>dabble::WigglePlot</name>
    <message>
        <source>tail to nose (u)</source>
        <translation>尾から鼻先 (u)</translation>
    </message>
    <message>
        <source>Bend now (u)</source>
        <translation>現在の曲がり (u)</translation>
    </message>
    <message>
        <source>At 1 u/s</source>
        <translation>1 u/s のとき</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
</context>
<context>
    <name>dabble::Workspaces</name>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>the file is broken, and is not overwritten; mend it first</source>
        <translation>ファイルが壊れているため上書きしません。先に修復してください</translation>
    </message>
    <message>
        <source>is larger than %1 bytes</source>
        <translation>%1 バイトを超えています</translation>
    </message>
    <message>
        <source>Reload Changed Files</source>
        <translation>変更されたファイルを再読み込み</translation>
    </message>
    <message>
        <source>Save Beside Broken Files</source>
        <translation>壊れたファイルとは別に保存</translation>
    </message>
    <message>
        <source>there is no such project folder</source>
        <translation>このプロジェクトフォルダーは存在しません</translation>
    </message>
    <message>
        <source>the folder %1 is read-only</source>
        <translation>フォルダー %1 は読み取り専用です</translation>
    </message>
    <message>
        <source>another program has changed it, so nothing was saved</source>
        <translation>別のプログラムが変更したため、何も保存しませんでした</translation>
    </message>
    <message>
        <source>nothing was saved: %1</source>
        <translation>何も保存されませんでした: %1</translation>
    </message>
    <message>
        <source>the recovery copy is damaged</source>
        <translation>復元用コピーが壊れています</translation>
    </message>
    <message>
        <source>the disk is full or the folder is read-only</source>
        <translation>ディスクがいっぱいか、フォルダーが読み取り専用です</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>未保存の作業を復元</translation>
    </message>
    <message>
        <source>there is no sample &quot;%1&quot;; there are: %2</source>
        <translation>サンプル「%1」はありません。あるのは: %2</translation>
    </message>
</context>
<context>
    <name>formats</name>
    <message>
        <source>this file holds no pictures</source>
        <translation>このファイルに画像はありません</translation>
    </message>
    <message>
        <source>a picture has %1 pixels; the limit is %2</source>
        <translation>画像が %1 ピクセルあります。上限は %2 です</translation>
    </message>
    <message>
        <source>this is neither an Aseprite file nor Adobe swatches</source>
        <translation>Aseprite ファイルでも Adobe スウォッチでもありません</translation>
    </message>
    <message>
        <source>%1 bits a pixel is not 8, 16 or 32</source>
        <translation>ピクセルあたり %1 ビットは 8、16、32 のどれでもありません</translation>
    </message>
    <message>
        <source>damaged: a frame should start here</source>
        <translation>破損: ここからフレームが始まるはずです</translation>
    </message>
    <message>
        <source>blend mode %1 is unknown</source>
        <translation>ブレンドモード %1 は不明です</translation>
    </message>
    <message>
        <source>groups nest more than %1 deep</source>
        <translation>グループの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>a cel is on layer %1, which holds none</source>
        <translation>セルを持てないレイヤー %1 にセルがあります</translation>
    </message>
    <message>
        <source>a cel links to frame %1, which has none</source>
        <translation>セルのないフレーム %1 にリンクしています</translation>
    </message>
    <message>
        <source>cel type %1 is unknown</source>
        <translation>セルの種類 %1 は不明です</translation>
    </message>
    <message>
        <source>%1 bits a tile is not 32</source>
        <translation>タイルあたり %1 ビットは 32 ではありません</translation>
    </message>
    <message>
        <source>damaged: a tag has no such range or direction</source>
        <translation>破損: タグの範囲か方向が不正です</translation>
    </message>
    <message>
        <source>damaged: a tileset&apos;s tiles have no size</source>
        <translation>破損: タイルセットのタイルにサイズがありません</translation>
    </message>
    <message>
        <source>damaged: these bytes do not unpack to %1 by %2 pixels</source>
        <translation>破損: このデータは %1×%2 ピクセルに展開できません</translation>
    </message>
    <message>
        <source>its nested groups have %1 pixels; the limit is %2</source>
        <translation>入れ子のグループが %1 ピクセルあります。上限は %2 です</translation>
    </message>
    <message>
        <source>its layers have %1 pixels in all; the limit is %2</source>
        <translation>レイヤーの合計が %1 ピクセルあります。上限は %2 です</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is in another file, so its tiles are blank</source>
        <translation>タイルセット「%1」は別のファイルにあるため、タイルは空になります</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>%1 バイト目</translation>
    </message>
    <message>
        <source>the GIF image is truncated: it ends here</source>
        <translation>GIF 画像がここで途切れています</translation>
    </message>
    <message>
        <source>the GIF image is damaged (%1)</source>
        <translation>GIF 画像が壊れています（%1）</translation>
    </message>
    <message>
        <source>it has %1 frames; a sprite holds 1 to %2</source>
        <translation>フレームが %1 個あります。スプライトに入るのは 1～%2 個です</translation>
    </message>
    <message>
        <source>frames of %1 by %2 pixels, %3 in all, do not fit on a sheet; the limit is %4 pixels a side</source>
        <translation>%1×%2 ピクセルのフレーム %3 個はシートに収まりません。上限は一辺 %4 ピクセルです</translation>
    </message>
    <message>
        <source>the frame reaches outside the %1 by %2 image</source>
        <translation>フレームが %1×%2 の画像からはみ出しています</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>次のいずれかが必要です: %1</translation>
    </message>
    <message>
        <source>there is no frame &quot;%1&quot;</source>
        <translation>フレーム「%1」はありません</translation>
    </message>
    <message>
        <source>a grid of %1 by %2 makes %3 frames; it must make 1 to %4</source>
        <translation>%1×%2 のグリッドでは %3 フレームになります。1～%4 にしてください</translation>
    </message>
    <message>
        <source>the image is all background: it has no islands</source>
        <translation>画像は背景だけで、島がありません</translation>
    </message>
    <message>
        <source>it has more than %1 islands</source>
        <translation>島が %1 個を超えています</translation>
    </message>
    <message>
        <source>#%1 on %2 px, first at %3, %4</source>
        <translation>#%1（%2 px、最初は %3, %4）</translation>
    </message>
    <message>
        <source>tag &quot;%1&quot;</source>
        <translation>タグ「%1」</translation>
    </message>
    <message>
        <source>the tags make more than %1 steps</source>
        <translation>タグのステップが %1 個を超えます</translation>
    </message>
    <message>
        <source>It is cut off at %1 pixels a side.</source>
        <translation>一辺 %1 ピクセルで切り取られます。</translation>
    </message>
    <message>
        <source>the range ends before it starts</source>
        <translation>範囲の終わりが始まりより前です</translation>
    </message>
    <message>
        <source>the frames do not fit on a sheet of %1 pixels a side; bake fewer of them</source>
        <translation>フレームが一辺 %1 ピクセルのシートに収まりません。数を減らしてください</translation>
    </message>
    <message>
        <source>there is nothing to see, so nothing to bake</source>
        <translation>何も見えないため、ベイクするものがありません</translation>
    </message>
    <message>
        <source>To close the loop, a motion&apos;s timing was changed by %1%.</source>
        <translation>ループをつなぐため、動きのタイミングを %1% 変えました。</translation>
    </message>
    <message>
        <source>there is no entity &quot;%1&quot;</source>
        <translation>エンティティ「%1」はありません</translation>
    </message>
    <message>
        <source>there is no emitter %1</source>
        <translation>エミッター %1 はありません</translation>
    </message>
    <message>
        <source>In several directions, legs are seen from above.</source>
        <translation>複数方向では、脚は真上から見た形になります。</translation>
    </message>
    <message>
        <source>A swell never repeats, so it is left out.</source>
        <translation>うねりは繰り返さないため省かれます。</translation>
    </message>
    <message>
        <source>there is no sprite &quot;%1&quot;</source>
        <translation>スプライト「%1」はありません</translation>
    </message>
    <message>
        <source>there is no sequence &quot;%1&quot;</source>
        <translation>シーケンス「%1」はありません</translation>
    </message>
    <message>
        <source>truncated or damaged: %1 bytes should follow, but %2 do</source>
        <translation>途切れているか壊れています: %1 バイト続くはずが %2 バイトです</translation>
    </message>
    <message>
        <source>they do not fit on a page of %1 pixels a side</source>
        <translation>一辺 %1 ピクセルのページに収まりません</translation>
    </message>
    <message>
        <source>the export takes %1 bytes zipped, which is %2 over the budget of %3</source>
        <translation>エクスポートは圧縮後 %1 バイトで、予算 %3 を %2 超えています</translation>
    </message>
    <message>
        <source>this is a folder; name a file</source>
        <translation>これはフォルダーです。ファイルを指定してください</translation>
    </message>
    <message>
        <source>this lies outside the export&apos;s folder</source>
        <translation>これはエクスポート先フォルダーの外にあります</translation>
    </message>
    <message>
        <source>this place is for a project&apos;s own files</source>
        <translation>この場所はプロジェクト自身のファイル用です</translation>
    </message>
    <message>
        <source>nothing was exported: %1</source>
        <translation>何もエクスポートされませんでした: %1</translation>
    </message>
    <message>
        <source>this is not a PNG, GIF or Aseprite image, a sheet&apos;s JSON, a palette, a map, a sound or a song</source>
        <translation>PNG・GIF・Aseprite 画像、シートの JSON、パレット、マップ、サウンド、曲のどれでもありません</translation>
    </message>
    <message>
        <source>the sound %1 is left out, since it is a recording</source>
        <translation>サウンド %1 は録音のため省かれます</translation>
    </message>
    <message>
        <source>the sound %1 is for ZzFXM&apos;s synthesiser, and not for ZzFX&apos;s</source>
        <translation>サウンド %1 は ZzFX ではなく ZzFXM のシンセサイザー用です</translation>
    </message>
    <message>
        <source>the animations of the palette %1 are left out</source>
        <translation>パレット %1 のアニメーションは省かれます</translation>
    </message>
    <message>
        <source>the arithmetic code was not tried, since a browser would take many seconds to decode so many pixels</source>
        <translation>ピクセルが多くブラウザーでのデコードに時間がかかるため、算術符号は試しませんでした</translation>
    </message>
    <message>
        <source>a browser will take many seconds to decode so many pixels</source>
        <translation>ピクセルが多いため、ブラウザーでのデコードに何秒もかかります</translation>
    </message>
    <message>
        <source>the script is latin-1, so its page needs &lt;meta charset=&quot;latin1&quot;&gt;</source>
        <translation>スクリプトは latin-1 のため、ページに &lt;meta charset=&quot;latin1&quot;&gt; が必要です</translation>
    </message>
    <message>
        <source>its tiles span %1 by %2 cells, which is too many for JavaScript</source>
        <translation>タイルが %1×%2 セルに広がっており、JavaScript には大きすぎます</translation>
    </message>
    <message>
        <source>expected [x, y], each within a million of 0</source>
        <translation>それぞれ 0 から100万以内の [x, y] が必要です</translation>
    </message>
    <message>
        <source>the levels&apos; backgrounds may have %1 pixels in all</source>
        <translation>レベルの背景は合計 %1 ピクセルまでです</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot; has no file, so its pictures are left out</source>
        <translation>タイルセット「%1」にファイルがないため、画像は省かれます</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: its tags and custom data are left out</source>
        <translation>タイルセット「%1」: タグとカスタムデータは省かれます</translation>
    </message>
    <message>
        <source>the project defines nothing with this uid</source>
        <translation>プロジェクトにこの uid の定義はありません</translation>
    </message>
    <message>
        <source>a background is left out: %1</source>
        <translation>背景は省かれます: %1</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: the tiles of its rules come in, but not the rules</source>
        <translation>レイヤー「%1」: ルールによるタイルは取り込みますが、ルールは取り込みません</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: its parallax scaling is left out</source>
        <translation>レイヤー「%1」: 視差の拡大縮小は省かれます</translation>
    </message>
    <message>
        <source>expected one value for each cell, but found %1</source>
        <translation>セルごとに値が1つ必要ですが、%1 個でした</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: the opacity of single tiles is left out</source>
        <translation>レイヤー「%1」: タイルごとの不透明度は省かれます</translation>
    </message>
    <message>
        <source>this is outside the tileset</source>
        <translation>タイルセットの範囲外です</translation>
    </message>
    <message>
        <source>this is not an LDtk project</source>
        <translation>LDtk プロジェクトではありません</translation>
    </message>
    <message>
        <source>the atlas %1 is missing</source>
        <translation>アトラス %1 がありません</translation>
    </message>
    <message>
        <source>a different &quot;%1&quot; is in use, so this one is called &quot;%2&quot;</source>
        <translation>別の「%1」があるため、名前を「%2」にしました</translation>
    </message>
    <message>
        <source>an image is missing until a sprite &quot;%1&quot; is imported: %2</source>
        <translation>スプライト「%1」をインポートするまで画像がありません: %2</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: %2</source>
        <translation>タイルセット「%1」: %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>a colour as #rrggbb or #aarrggbb</source>
        <translation>#rrggbb か #aarrggbb 形式の色</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file</source>
        <translation>%1 は通常のファイルではありません</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>%1 が必要ですが、%2 でした</translation>
    </message>
    <message>
        <source>expected %1, but it is missing</source>
        <translation>%1 が必要ですが、ありません</translation>
    </message>
    <message>
        <source>a level holds at most %1 layers</source>
        <translation>レベルのレイヤーは %1 個までです</translation>
    </message>
    <message>
        <source>a level holds at most %1 entities</source>
        <translation>レベルのエンティティは %1 個までです</translation>
    </message>
    <message>
        <source>a map&apos;s layers may have at most %1 cells in all</source>
        <translation>マップのレイヤーは合計 %1 セルまでです</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is missing, so its tiles are left out</source>
        <translation>タイルセット「%1」がないため、そのタイルは省かれます</translation>
    </message>
    <message>
        <source>the sprite &quot;%1&quot; is missing, so its picture is left out</source>
        <translation>スプライト「%1」がないため、その画像は省かれます</translation>
    </message>
    <message>
        <source>the palette &quot;%1&quot; is missing</source>
        <translation>パレット「%1」がありません</translation>
    </message>
    <message>
        <source>palette &quot;%1&quot;: its animations are left out</source>
        <translation>パレット「%1」: アニメーションは省かれます</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: pictures that replace parts of its sheet are left out</source>
        <translation>タイルセット「%1」: シートの一部を置き換える画像は省かれます</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: collision shapes fit each tile&apos;s picture, not its cell</source>
        <translation>タイルセット「%1」: 当たり判定はセルではなく各タイルの画像に合わせます</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: its autotile sets are left out</source>
        <translation>タイルセット「%1」: オートタイルのセットは省かれます</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: tiles that their tileset lacks are left out</source>
        <translation>レイヤー「%1」: タイルセットにないタイルは省かれます</translation>
    </message>
    <message>
        <source>the sprite &quot;%1&quot; has no frame %2, so its first is used</source>
        <translation>スプライト「%1」にフレーム %2 がないため、最初のフレームを使います</translation>
    </message>
    <message>
        <source>the %1 data of the layer &quot;%2&quot; is damaged (%3)</source>
        <translation>レイヤー「%2」の %1 データが壊れています（%3）</translation>
    </message>
    <message>
        <source>it has the wrong length</source>
        <translation>長さが正しくありません</translation>
    </message>
    <message>
        <source>expected zlib, gzip or zstd, but found &quot;%1&quot;</source>
        <translation>zlib、gzip、zstd のいずれかが必要ですが、「%1」でした</translation>
    </message>
    <message>
        <source>the base64 data of the layer &quot;%1&quot; is damaged</source>
        <translation>レイヤー「%1」の base64 データが壊れています</translation>
    </message>
    <message>
        <source>expected a whole number from 0 to 4294967295</source>
        <translation>0 から 4294967295 までの整数が必要です</translation>
    </message>
    <message>
        <source>cell %1 of the layer &quot;%2&quot; is not a whole number from 0 to 4294967295</source>
        <translation>レイヤー「%2」のセル %1 が 0 から 4294967295 までの整数ではありません</translation>
    </message>
    <message>
        <source>expected csv or base64, but found &quot;%1&quot;</source>
        <translation>csv か base64 が必要ですが、「%1」でした</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; should have %2 cells here, but has %3</source>
        <translation>レイヤー「%1」はここに %2 セルあるはずですが、%3 セルです</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>Tiled マップではありません</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal maps can be imported</source>
        <translation>マップは %1 です。インポートできるのは直交マップだけです</translation>
    </message>
    <message>
        <source>the tint of &quot;%1&quot; lacks its #, so it is ignored, as in Tiled</source>
        <translation>「%1」の色合いに # がないため、Tiled と同様に無視します</translation>
    </message>
    <message>
        <source>the blend mode of &quot;%1&quot; is left out</source>
        <translation>「%1」のブレンドモードは省かれます</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; is dissolved; its layers take its settings</source>
        <translation>グループ「%1」は解除され、設定は各レイヤーに引き継がれます</translation>
    </message>
    <message>
        <source>there is no kind of layer called &quot;%1&quot;</source>
        <translation>「%1」という種類のレイヤーはありません</translation>
    </message>
    <message>
        <source>a layer may use at most %1 tilesets</source>
        <translation>1つのレイヤーで使えるタイルセットは %1 個までです</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: an object plays only those frames of its tile that share an image</source>
        <translation>タイルセット「%1」: オブジェクトは同じ画像にあるフレームだけを再生します</translation>
    </message>
    <message>
        <source>text objects keep their words as a property, but are not drawn</source>
        <translation>テキストオブジェクトの文字はプロパティに残りますが、描画されません</translation>
    </message>
    <message>
        <source>capsules come in as rectangles</source>
        <translation>カプセルは矩形として取り込みます</translation>
    </message>
    <message>
        <source>the diagonal flip of &quot;%1&quot; is left out</source>
        <translation>「%1」の対角反転は省かれます</translation>
    </message>
    <message>
        <source>a sheet has at most 1000 rows of tiles</source>
        <translation>シートのタイルは 1000 行までです</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: collision shapes other than a whole tile or a slope are left out</source>
        <translation>タイルセット「%1」: タイル全体と斜面以外の当たり判定は省かれます</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: the tiles&apos; probabilities are left out</source>
        <translation>タイルセット「%1」: タイルの確率は省かれます</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot; declares %2 columns but its image has %3; its tiles stay where they were</source>
        <translation>タイルセット「%1」は %2 列とされていますが画像は %3 列です。タイルは元の位置のままです</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot; declares %2 columns but its image has %3, by which its tiles are counted, as in Tiled; if they look scrambled, let Tiled adjust the map, save it and import it again</source>
        <translation>タイルセット「%1」は %2 列とされていますが画像は %3 列で、Tiled と同様に画像の列数で数えます。タイルが乱れて見える場合は、Tiled でマップを調整して保存し、もう一度インポートしてください</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: its terrain sets are left out</source>
        <translation>タイルセット「%1」: 地形セットは省かれます</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: its render size and fill mode are left out</source>
        <translation>タイルセット「%1」: 描画サイズと塗りモードは省かれます</translation>
    </message>
    <message>
        <source>no tileset has the tile %1</source>
        <translation>タイル %1 を持つタイルセットはありません</translation>
    </message>
    <message>
        <source>images that are embedded in the XML are left out</source>
        <translation>XML に埋め込まれた画像は省かれます</translation>
    </message>
    <message>
        <source>declarations in a DOCTYPE are not read</source>
        <translation>DOCTYPE 内の宣言は読み込みません</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>CMYK swatches were converted with no profile, so their colours are approximate</source>
        <translation>CMYK スウォッチはプロファイルなしで変換したため、色は近似です</translation>
    </message>
    <message>
        <source>a swatch is not RGB, CMYK, Lab or grey</source>
        <translation>RGB、CMYK、Lab、グレー以外のスウォッチがあります</translation>
    </message>
    <message>
        <source>colour space %1 is not RGB, HSB, CMYK, Lab or grey</source>
        <translation>色空間 %1 は RGB、HSB、CMYK、Lab、グレーのどれでもありません</translation>
    </message>
    <message>
        <source>these are not Photoshop swatches of version 1 or 2</source>
        <translation>バージョン 1 か 2 の Photoshop スウォッチではありません</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>パレットに色がありません</translation>
    </message>
    <message>
        <source>a palette&apos;s file must end in .gpl, .pal, .hex or .png</source>
        <translation>パレットの拡張子は .gpl、.pal、.hex、.png にしてください</translation>
    </message>
    <message>
        <source>this RIFF file is not a palette</source>
        <translation>この RIFF ファイルはパレットではありません</translation>
    </message>
    <message>
        <source>the file marks colour %1 as transparent</source>
        <translation>ファイルは色 %1 を透明としています</translation>
    </message>
    <message>
        <source>this is not a JASC or RIFF palette, and its %1 bytes are not three for each colour</source>
        <translation>JASC でも RIFF でもなく、%1 バイトは1色3バイトになりません</translation>
    </message>
    <message>
        <source>no value is above 63, so it was read as a 6-bit VGA palette</source>
        <translation>63 を超える値がないため、6 ビット VGA パレットとして読み込みました</translation>
    </message>
    <message>
        <source>a palette file holds at most %1 bytes</source>
        <translation>パレットファイルは %1 バイトまでです</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>expected &quot;GIMP Palette&quot; or &quot;JASC-PAL&quot;</source>
        <translation>&quot;GIMP Palette&quot; か &quot;JASC-PAL&quot; が必要です</translation>
    </message>
    <message>
        <source>the image has more than %1 colours</source>
        <translation>画像が %1 色を超えています</translation>
    </message>
    <message>
        <source>it has %1 colours; a palette holds 1 to %2</source>
        <translation>%1 色あります。パレットに入るのは 1～%2 色です</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translation>%1 が必要ですが、「%2」でした</translation>
    </message>
    <message>
        <source>%1 whole numbers from 0 to 255</source>
        <translation>0～255 の整数 %1 個</translation>
    </message>
    <message>
        <source>a version and a count of colours to follow</source>
        <translation>バージョンと、続く色の数</translation>
    </message>
    <message>
        <source>the count of the colours that follow, which is %1</source>
        <translation>続く色の数（%1）</translation>
    </message>
    <message>
        <source>a colour as rrggbb or %1</source>
        <translation>rrggbb か %1 形式の色</translation>
    </message>
    <message>
        <source>this is not a PNG image</source>
        <translation>PNG 画像ではありません</translation>
    </message>
    <message>
        <source>the PNG image is truncated: it ends here</source>
        <translation>PNG 画像がここで途切れています</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels; the limit is %3 a side</source>
        <translation>画像は %1×%2 ピクセルです。上限は一辺 %3 です</translation>
    </message>
    <message>
        <source>the PNG image is damaged (%1)</source>
        <translation>PNG 画像が壊れています（%1）</translation>
    </message>
    <message>
        <source>the song is no longer there</source>
        <translation>曲がなくなっています</translation>
    </message>
    <message>
        <source>this is a program and not plain data; save it without packing, or write the values out</source>
        <translation>データではなくプログラムです。パックせずに保存するか、値を直接書いてください</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>このコメントが閉じられていません</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>テキストではありません</translation>
    </message>
    <message>
        <source>there are more than %1 lists</source>
        <translation>リストが %1 個を超えています</translation>
    </message>
    <message>
        <source>this text is never closed</source>
        <translation>この文字列が閉じられていません</translation>
    </message>
    <message>
        <source>expected a number, but found &quot;%1&quot;</source>
        <translation>数値が必要ですが、「%1」でした</translation>
    </message>
    <message>
        <source>expected &quot;%1&quot;</source>
        <translation>「%1」が必要です</translation>
    </message>
    <message>
        <source>lists are nested more than %1 deep</source>
        <translation>リストの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>this list is never closed</source>
        <translation>このリストが閉じられていません</translation>
    </message>
    <message>
        <source>there are more than %1 values</source>
        <translation>値が %1 個を超えています</translation>
    </message>
    <message>
        <source>a list has more than %1 values</source>
        <translation>リストの値が %1 個を超えています</translation>
    </message>
    <message>
        <source>damaged, or not WAV, Ogg, FLAC or MP3 (%1)</source>
        <translation>壊れているか、WAV、Ogg、FLAC、MP3 ではありません（%1）</translation>
    </message>
    <message>
        <source>it has more than %1 samples in all its channels</source>
        <translation>全チャンネルの合計が %1 サンプルを超えています</translation>
    </message>
    <message>
        <source>its rate is %1 Hz, but must be from %2 to %3</source>
        <translation>レートが %1 Hz です。%2～%3 にしてください</translation>
    </message>
    <message>
        <source>it holds no sound</source>
        <translation>音が入っていません</translation>
    </message>
    <message>
        <source>its %1 channels are mixed into one</source>
        <translation>%1 チャンネルを1つにミックスします</translation>
    </message>
    <message>
        <source>it is damaged, and ends after %1 of its %2 frames</source>
        <translation>壊れており、%2 フレーム中 %1 フレームで終わっています</translation>
    </message>
    <message>
        <source>steps that go by chance are as the seed %1 has them</source>
        <translation>確率で決まるステップはシード %1 の結果になります</translation>
    </message>
    <message>
        <source>ZzFXM has one tempo, so all of it is at %1</source>
        <translation>ZzFXM のテンポは1つなので、全体が %1 になります</translation>
    </message>
    <message>
        <source>the channels&apos; gains are worked into copies of their instruments</source>
        <translation>チャンネルのゲインは楽器のコピーに反映されます</translation>
    </message>
    <message>
        <source>values after the first %1 are left out</source>
        <translation>最初の %1 個より後の値は省かれます</translation>
    </message>
    <message>
        <source>instruments</source>
        <translation>楽器</translation>
    </message>
    <message>
        <source>patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>a pattern needs at least one channel</source>
        <translation>パターンにはチャンネルが1つ以上必要です</translation>
    </message>
    <message>
        <source>pattern numbers</source>
        <translation>パターン番号</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>数値が必要です</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translation>%1 が %2 です。%3～%4 にしてください</translation>
    </message>
    <message>
        <source>%1; it is now %2</source>
        <translation>%1。%2 に変更しました</translation>
    </message>
    <message>
        <source>expected a song&apos;s list of %1</source>
        <translation>曲の%1のリストが必要です</translation>
    </message>
    <message>
        <source>expected an instrument&apos;s list of numbers</source>
        <translation>楽器の数値リストが必要です</translation>
    </message>
    <message>
        <source>this instrument&apos;s frequency is empty, which ZzFXM plays as silence; give it one, such as 220</source>
        <translation>この楽器は周波数が空のため ZzFXM では無音になります。220 などを指定してください</translation>
    </message>
    <message>
        <source>a channel needs an instrument, a pan and a cell</source>
        <translation>チャンネルには楽器、パン、セルが必要です</translation>
    </message>
    <message>
        <source>there is no ZzFX sound or ZzFXM song here, such as zzfx(...[,,440])</source>
        <translation>zzfx(...[,,440]) のような ZzFX サウンドや ZzFXM の曲がありません</translation>
    </message>
    <message>
        <source>the palette to map onto has no colours</source>
        <translation>割り当て先のパレットに色がありません</translation>
    </message>
    <message>
        <source>the image has transparent pixels, but the palette has no transparent colour and no room for one</source>
        <translation>画像に透明ピクセルがありますが、パレットに透明色も空きもありません</translation>
    </message>
    <message>
        <source>the level&apos;s &quot;%1&quot; is left out</source>
        <translation>レベルの「%1」は省かれます</translation>
    </message>
    <message>
        <source>the map is made infinite to hold all of its tiles, so its declared area is left out</source>
        <translation>全タイルを収めるため無限マップにしたので、指定した範囲は省かれます</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: its own drawing order, or that it does not collide, is left out</source>
        <translation>レイヤー「%1」: 独自の描画順や衝突なしの設定は省かれます</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: tile objects lose their diagonal flips</source>
        <translation>レイヤー「%1」: タイルオブジェクトの対角反転は失われます</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: tiles that are stacked or off the map&apos;s grid become tile objects</source>
        <translation>レイヤー「%1」: 重なったタイルやグリッド外のタイルはタイルオブジェクトになります</translation>
    </message>
    <message>
        <source>a sprite becomes its first frame, stretched over its entity and opaque</source>
        <translation>スプライトは最初のフレームになり、不透明でエンティティ全体に引き伸ばされます</translation>
    </message>
    <message>
        <source>single indices that an entity recolours are left out</source>
        <translation>エンティティによるインデックスごとの色替えは省かれます</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: its %2 is left out, since a custom property has that name</source>
        <translation>「%1」: 同名のカスタムプロパティがあるため %2 は省かれます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a picture, so its shape is left out</source>
        <translation>「%1」には画像があるため、形状は省かれます</translation>
    </message>
    <message>
        <source>the component &quot;%1&quot; is left out</source>
        <translation>コンポーネント「%1」は省かれます</translation>
    </message>
    <message>
        <source>the web player is not built yet: run ./dev web</source>
        <translation>ウェブプレイヤーが未ビルドです: ./dev web を実行してください</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>You win!</source>
        <translation>CLEAR!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>GAME OVER</translation>
    </message>
    <message>
        <source>Repeat!</source>
        <translation>REPEAT!</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>LISTEN</translation>
    </message>
    <message>
        <source>combo ×%1</source>
        <translation>COMBO ×%1</translation>
    </message>
    <message>
        <source>combo</source>
        <translation>COMBO</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>MISS</translation>
    </message>
    <message>
        <source>Bonus!</source>
        <translation>BONUS!</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>PERFECT</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>GOOD</translation>
    </message>
    <message>
        <source>early</source>
        <translation>FAST</translation>
    </message>
    <message>
        <source>late</source>
        <translation>SLOW</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Tap along</source>
        <translation>TAP!</translation>
    </message>
</context>
<context>
    <name>inspector</name>
    <message>
        <source>Random, between two values</source>
        <translation>2つの値の間でランダム</translation>
    </message>
    <message>
        <source>Separate height</source>
        <translation>高さを別に指定</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（なし）</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
</context>
<context>
    <name>merge</name>
    <message>
        <source>ours is %1 and theirs is %2</source>
        <translation>自分側は %1、相手側は %2</translation>
    </message>
    <message>
        <source>both sides changed it</source>
        <translation>両方が変更しました</translation>
    </message>
    <message>
        <source>both sides added it; theirs is now &quot;%1&quot;</source>
        <translation>両方が追加しました。相手側は「%1」になります</translation>
    </message>
    <message>
        <source>one side removed it and the other changed it</source>
        <translation>一方が削除し、もう一方が変更しました</translation>
    </message>
    <message>
        <source>both sides painted column %1 of row %2</source>
        <translation>両方が %2 行 %1 列を塗りました</translation>
    </message>
    <message>
        <source>one side removed it, but it is kept</source>
        <translation>一方が削除しましたが、残します</translation>
    </message>
    <message>
        <source>it cannot be merged at all: %1</source>
        <translation>マージできません: %1</translation>
    </message>
</context>
<context>
    <name>player</name>
    <message>
        <source>There is no display to play on.</source>
        <translation>プレイする画面がありません。</translation>
    </message>
</context>
<context>
    <name>searchable</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search in %1</source>
        <translation>%1内を検索</translation>
    </message>
</context>
<context>
    <name>sounds</name>
    <message>
        <source>Splash</source>
        <translation>水しぶき</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>泡</translation>
    </message>
    <message>
        <source>Peep</source>
        <translation>ピヨ</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
</context>
<context>
    <name>starters</name>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>School of fish</source>
        <translation>魚の群れ</translation>
    </message>
    <message>
        <source>Seaweed</source>
        <translation>海藻</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>追従</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>境界</translation>
    </message>
    <message>
        <source>Walker on legs</source>
        <translation>脚で歩く生き物</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>泡</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hello!</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Empty entity</source>
        <translation>空のエンティティ</translation>
    </message>
</context>
</TS>
