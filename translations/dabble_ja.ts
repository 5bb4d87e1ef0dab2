<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Overlay</name>
    <message>
        <source>Kill plane</source>
        <translation>キルプレーン</translation>
    </message>
</context>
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
    <message>
        <source>&quot;%1&quot; and the sprite &quot;%2&quot; would be one file on Windows and macOS</source>
        <translation>「%1」とスプライト「%2」は Windows と macOS では同じファイルになります</translation>
    </message>
    <message>
        <source>With --trust, any of them lets the project&apos;s own paths lead outside it.</source>
        <translation>--trust を付けると、どのコマンドでもプロジェクト内のパスが外部を指すことを許可します。</translation>
    </message>
    <message>
        <source>clash: %1</source>
        <translation>競合: %1</translation>
    </message>
    <message>
        <source>it is called &quot;%1&quot; in the project</source>
        <translation>プロジェクトでの名前は「%1」です</translation>
    </message>
    <message>
        <source>%1; give --replace to replace it, --keep-both to import this under another name, or --merge if its source has moved here</source>
        <translation>%1。置き換えるには --replace、別名でインポートするには --keep-both、ソースがここへ移動した場合は --merge を指定してください</translation>
    </message>
    <message>
        <source>--preset needs -o.</source>
        <translation>--preset には -o が必要です。</translation>
    </message>
    <message>
        <source>a preset can bake only a replay that the project has</source>
        <translation>プリセットでベイクできるのは、プロジェクトにあるリプレイだけです</translation>
    </message>
    <message>
        <source>dabble bake makes a bake, and with --preset keeps it as a preset.</source>
        <translation>ベイクは dabble bake で行います。--preset を付けるとプリセットとして残ります。</translation>
    </message>
    <message>
        <source>it is now the project&apos;s font</source>
        <translation>プロジェクトのフォントになりました</translation>
    </message>
    <message>
        <source>--save takes a name that a file can have, such as &quot;%1&quot;.</source>
        <translation>--save には「%1」のような、ファイルに使える名前を指定してください。</translation>
    </message>
    <message>
        <source>%1 s: won. Levels: %2. Places: %3. Not reached: %4.</source>
        <translation>%1 秒: クリア。レベル: %2。場所: %3。未到達: %4。</translation>
    </message>
    <message>
        <source>%1 s: not won. Levels: %2. Places: %3. Not reached: %4.</source>
        <translation>%1 秒: 未クリア。レベル: %2。場所: %3。未到達: %4。</translation>
    </message>
    <message>
        <source>It looked for %1 ticks, which is %2 minutes of play. What it did not reach may still be reachable.</source>
        <translation>%1 ティック（プレイ %2 分ぶん）探索しました。到達しなかった所にも、到達できる可能性はあります。</translation>
    </message>
    <message>
        <source>Give --seconds or --ticks, and not both.</source>
        <translation>--seconds と --ticks は、どちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>no win was found, so no replay was saved</source>
        <translation>クリアが見つからなかったため、リプレイは保存されませんでした</translation>
    </message>
    <message>
        <source>it exists. Choose another name, or spell this one exactly and add --replace</source>
        <translation>すでにあります。別の名前を選ぶか、この名前を正確に書いて --replace を付けてください</translation>
    </message>
    <message>
        <source>The win is saved as the replay &quot;%1&quot;.</source>
        <translation>勝利をリプレイ &quot;%1&quot; として保存しました。</translation>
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
        <source>it has the wrong length</source>
        <translation>長さが正しくありません</translation>
    </message>
    <message>
        <source>unpacks to more than %1 bytes</source>
        <translation>展開すると %1 バイトを超えます</translation>
    </message>
    <message>
        <source>a recording may last %1 seconds</source>
        <translation>録音は %1 秒までです</translation>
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
    <message>
        <source>this condition looks at 0 until a variable is chosen</source>
        <translation>変数を選択するまでこの条件は 0 を調べます</translation>
    </message>
    <message>
        <source>is missing, so this is not a bundle</source>
        <translation>がないため、バンドルではありません</translation>
    </message>
    <message>
        <source>the project has no variable &quot;%1&quot; to show</source>
        <translation>表示する変数「%1」がプロジェクトにありません</translation>
    </message>
    <message>
        <source>nothing has the tag, prefab or id &quot;%1&quot;</source>
        <translation>タグ、プレハブ、ID が「%1」のものはありません</translation>
    </message>
    <message>
        <source>no timeline or sequence has a trigger &quot;%1&quot;</source>
        <translation>トリガー「%1」を持つタイムラインやシーケンスはありません</translation>
    </message>
    <message>
        <source>a sprite&apos;s pixels must lie in an atlas</source>
        <translation>スプライトのピクセルはアトラスに含まれている必要があります</translation>
    </message>
    <message>
        <source>give what this rule spawns a lifetime: 20,000 are alive, so its oldest are being removed</source>
        <translation>このルールが生成するものに寿命を設定してください。20,000個が存在するため、最も古いものを削除しています</translation>
    </message>
    <message>
        <source>the editor&apos;s message is damaged, or is from another version of Dabble</source>
        <translation>エディターからのメッセージが壊れているか、別のバージョンの Dabble のものです</translation>
    </message>
    <message>
        <source>it is no zip archive</source>
        <translation>zip アーカイブではありません</translation>
    </message>
    <message>
        <source>it is encrypted, or not packed with Deflate</source>
        <translation>暗号化されているか、Deflate 以外で圧縮されています</translation>
    </message>
    <message>
        <source>a part of it is missing</source>
        <translation>一部が欠けています</translation>
    </message>
    <message>
        <source>what the preset &quot;%1&quot; bakes is no longer in the project</source>
        <translation>プリセット「%1」がベイクする対象は、プロジェクトにもうありません</translation>
    </message>
    <message>
        <source>a script may have %1 bytes</source>
        <translation>スクリプトは %1 バイトまでです</translation>
    </message>
    <message>
        <source>this is not text in UTF-8</source>
        <translation>UTF-8 のテキストではありません</translation>
    </message>
    <message>
        <source>the project has no variable &quot;%1&quot;, so it starts as nil</source>
        <translation>プロジェクトに変数「%1」がないため、最初は nil です</translation>
    </message>
    <message>
        <source>a number, or = and then Lua</source>
        <translation>数値、または = に続く Lua</translation>
    </message>
    <message>
        <source>a number, true, false, text or {&quot;entity&quot;: ID}</source>
        <translation>数値、true、false、テキスト、または {&quot;entity&quot;: ID}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such emitter</source>
        <translation>「%1」にそのエミッターはありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps to its path</source>
        <translation>「%1」はパスから離れません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no rule with the label &quot;%2&quot;</source>
        <translation>「%1」にラベル「%2」のルールはありません</translation>
    </message>
    <message>
        <source>the built-in font lacks &quot;%1&quot;: import a font that has them</source>
        <translation>内蔵フォントには「%1」がありません。これらの文字を持つフォントをインポートしてください</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot; lacks &quot;%2&quot;</source>
        <translation>フォント「%1」には「%2」がありません</translation>
    </message>
    <message>
        <source>choose another entity that has a menu</source>
        <translation>メニューを持つ別のエンティティを選んでください</translation>
    </message>
    <message>
        <source>this action does nothing until it is inside a choice</source>
        <translation>このアクションは選択肢の中に入れるまで何もしません</translation>
    </message>
    <message>
        <source>a chaser needs mass, no path, and to be neither player nor follower</source>
        <translation>追跡者には質量が必要です。パスは持てず、プレイヤーやフォロワーにもできません</translation>
    </message>
    <message>
        <source>it is no taller than this, so crouching only slows it</source>
        <translation>この高さ以下なので、しゃがんでも遅くなるだけです</translation>
    </message>
    <message>
        <source>this weapon does nothing until it has a prefab or a sequence</source>
        <translation>この武器はプレハブかシーケンスを設定するまで何もしません</translation>
    </message>
    <message>
        <source>this item does nothing until one is chosen</source>
        <translation>ここで選ぶまで、この項目は何もしません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks that component</source>
        <translation>「%1」にはそのコンポーネントがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such weapon</source>
        <translation>「%1」にはその武器がありません</translation>
    </message>
    <message>
        <source>a liquid only flows in a side view, with gravity downwards</source>
        <translation>液体が流れるのは、重力が下向きの横視点だけです</translation>
    </message>
    <message>
        <source>a liquid that is more than %1 units wide does not flow</source>
        <translation>幅が %1 ユニットを超える液体は流れません</translation>
    </message>
    <message>
        <source>at most %1 liquids of a level can flow</source>
        <translation>1 つのレベルで流れる液体は %1 個までです</translation>
    </message>
    <message>
        <source>a joint needs mass at one of its ends</source>
        <translation>ジョイントのどちらかの端に質量が必要です</translation>
    </message>
    <message>
        <source>it has no cells until Paint Liquid paints some</source>
        <translation>「液体を塗る」で塗るまでセルがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no liquid that flows</source>
        <translation>「%1」には流れる液体がありません</translation>
    </message>
    <message>
        <source>it does nothing until a liquid of the level flows</source>
        <translation>レベルの液体が流れるまでは何もしません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such joint</source>
        <translation>「%1」にそのジョイントはありません</translation>
    </message>
    <message>
        <source>the source must be another emitter of this entity, and not lead back to this one</source>
        <translation>発生元はこのエンティティの別のエミッターで、これ自身に戻らないものにしてください</translation>
    </message>
    <message>
        <source>the source&apos;s particles do not collide</source>
        <translation>発生元のパーティクルは衝突しません</translation>
    </message>
    <message>
        <source>this event lies past the end, so it happens at the end</source>
        <translation>このイベントは終端より後にあるため、終端で発生します</translation>
    </message>
    <message>
        <source>no frame of its sprite has a box or a point &quot;%1&quot;</source>
        <translation>スプライトのどのフレームにもボックスまたは点「%1」がありません</translation>
    </message>
    <message>
        <source>expected 32 if the sprite is in full colour, and only then</source>
        <translation>スプライトがフルカラーの場合に限り 32 が必要です</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile %2</source>
        <translation>タイルセット &quot;%1&quot; にタイル %2 はありません</translation>
    </message>
    <message>
        <source>the tileset of &quot;%1&quot; has no rules &quot;%2&quot;</source>
        <translation>&quot;%1&quot; のタイルセットにルール &quot;%2&quot; はありません</translation>
    </message>
    <message>
        <source>no one can walk in from its neighbour until it has a player too</source>
        <translation>このレベルにもプレイヤーを置くまで、隣のレベルから入れません</translation>
    </message>
    <message>
        <source>an auto-layer is exported with at most %1 cells</source>
        <translation>オートレイヤーは最大 %1 セルまで書き出せます</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot; beside the map</source>
        <translation>マップの場所にファイル &quot;%1&quot; がありません</translation>
    </message>
    <message>
        <source>two custom properties are named &quot;%1&quot;</source>
        <translation>カスタムプロパティ「%1」が重複しています</translation>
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
    <name>dabble::ArcPlot</name>
    <message>
        <source>across and up (u)</source>
        <translation>横と縦 (u)</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>走り</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>空中ジャンプ</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Glide</source>
        <translation>滑空</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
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
    <message>
        <source>Scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Open on a Canvas</source>
        <translation>キャンバスで開く</translation>
    </message>
    <message>
        <source>Edit Sprite</source>
        <translation>スプライトを編集</translation>
    </message>
</context>
<context>
    <name>dabble::AutoLayerPanel</name>
    <message>
        <source>Choose an auto-layer in the Layers panel, or add one there. Its rules dress the values that you paint.</source>
        <translation>レイヤーパネルでオートレイヤーを選ぶか、追加してください。塗った値にルールがタイルを置きます。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Place a block whole</source>
        <translation>ブロックごと置く</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Make the random choices anew</source>
        <translation>ランダムな選択をやり直す</translation>
    </message>
    <message>
        <source>Off, the layer keeps what the rules gave it as plain tiles. On again, the rules replace those.</source>
        <translation>オフにすると、ルールの結果を普通のタイルとして残します。再びオンにすると、ルールがそれを置き換えます。</translation>
    </message>
    <message>
        <source>Value to ask for</source>
        <translation>求める値</translation>
    </message>
    <message>
        <source>Size of the pattern</source>
        <translation>パターンの大きさ</translation>
    </message>
    <message>
        <source>Drag over the tiles that the rule chooses from. With Ctrl, they are added.</source>
        <translation>ルールが選ぶタイルをドラッグしてください。Ctrl を押すと追加します。</translation>
    </message>
    <message>
        <source>Change Auto-Layer</source>
        <translation>オートレイヤーを変更</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>ルールを変更</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意の値</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ %1</translation>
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
    <message>
        <source>&amp;Keep as an export preset</source>
        <translation>エクスポートプリセットとして残す(&amp;K)</translation>
    </message>
    <message>
        <source>What you save is baked again whenever the project is saved, and by Export All.</source>
        <translation>保存した内容は、プロジェクトを保存するたびと「すべてエクスポート」で再びベイクされます。</translation>
    </message>
    <message>
        <source>Keep Bake as Export Preset</source>
        <translation>ベイクをエクスポートプリセットとして残す</translation>
    </message>
    <message>
        <source>Saved to %1, and kept as an export preset</source>
        <translation>%1 に保存し、エクスポートプリセットとして残しました</translation>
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
    <message>
        <source>Frames per second</source>
        <translation>毎秒フレーム数</translation>
    </message>
</context>
<context>
    <name>dabble::BoxList</name>
    <message>
        <source>Remove it from the chosen frames</source>
        <translation>選択したフレームから削除</translation>
    </message>
    <message>
        <source>Boxes and points</source>
        <translation>ボックスと点</translation>
    </message>
    <message>
        <source>Double-click a name to change it. A faint one is not in this frame.</source>
        <translation>名前をダブルクリックすると変更できます。薄い名前はこのフレームにはありません。</translation>
    </message>
    <message>
        <source>Use As</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Add a point, such as a hand</source>
        <translation>点を追加（手など）</translation>
    </message>
    <message>
        <source>Add a box, such as a hitbox</source>
        <translation>ボックスを追加（当たり判定など）</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>%1: done for %2. The inspector has the rest.</source>
        <translation>%1：%2 に設定しました。詳細はインスペクターにあります。</translation>
    </message>
    <message>
        <source>%1 entities</source>
        <translation>%1 個のエンティティ</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>取り付け</translation>
    </message>
    <message>
        <source>Put the sprite in the level first</source>
        <translation>先にスプライトをレベルに配置してください</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>コライダー</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Where It Is Hurt</source>
        <translation>ダメージを受ける範囲</translation>
    </message>
    <message>
        <source>A New Emitter&apos;s Place</source>
        <translation>新しいエミッターの位置</translation>
    </message>
    <message>
        <source>A New Weapon&apos;s Muzzle</source>
        <translation>新しい武器の発射口</translation>
    </message>
    <message>
        <source>The Holder Of</source>
        <translation>持たせるもの</translation>
    </message>
</context>
<context>
    <name>dabble::BoxTool</name>
    <message>
        <source>Move Pivot</source>
        <translation>ピボットを移動</translation>
    </message>
    <message>
        <source>Place Point</source>
        <translation>点を配置</translation>
    </message>
    <message>
        <source>Place Box</source>
        <translation>ボックスを配置</translation>
    </message>
    <message>
        <source>Remove Pivot</source>
        <translation>ピボットを削除</translation>
    </message>
    <message>
        <source>Remove Box</source>
        <translation>ボックスを削除</translation>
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
    <name>dabble::ChaserPlot</name>
    <message>
        <source>To the nearest quarry (u)</source>
        <translation>最も近い獲物まで (u)</translation>
    </message>
    <message>
        <source>Range now</source>
        <translation>現在の範囲</translation>
    </message>
</context>
<context>
    <name>dabble::CodeEditor</name>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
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
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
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
    <name>dabble::EffectCanvas</name>
    <message>
        <source>Canvas</source>
        <translation>キャンバス</translation>
    </message>
    <message>
        <source>Back to the Level</source>
        <translation>レベルに戻る</translation>
    </message>
    <message>
        <source>Start again from the middle</source>
        <translation>中央からやり直す</translation>
    </message>
    <message>
        <source>Select a prefab or an entity first.</source>
        <translation>先にプレハブかエンティティを選択してください。</translation>
    </message>
    <message>
        <source>%1, alone. Drag it about; the wheel zooms.</source>
        <translation>%1 のみ。ドラッグで動かし、ホイールでズームします。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>1 コマ戻る</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>1 コマ進む</translation>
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
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>エクスポートしました</translation>
    </message>
    <message>
        <source>The file&apos;s format has no place for all of it:</source>
        <translation>このファイル形式には含められない内容があります:</translation>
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
        <source>Export Palette</source>
        <translation>パレットをエクスポート</translation>
    </message>
    <message>
        <source>The palette could not be exported.</source>
        <translation>パレットをエクスポートできませんでした。</translation>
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
    <name>dabble::Exporter</name>
    <message>
        <source>Exported %L1 bytes to %2</source>
        <translation>%L1 バイトを %2 にエクスポートしました</translation>
    </message>
</context>
<context>
    <name>dabble::ExternalEditor</name>
    <message>
        <source>%1 lies outside the project, and is not allowed yet.</source>
        <translation>%1 はプロジェクトの外にあり、まだ許可されていません。</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a picture.</source>
        <translation>%1 が見つからないか、画像ではありません。</translation>
    </message>
    <message>
        <source>Opened %1. Save it there, and it is reloaded here.</source>
        <translation>%1 を開きました。そちらで保存すると、ここで再読み込みされます。</translation>
    </message>
    <message>
        <source>No program opened %1. Pick one with Choose External Editor.</source>
        <translation>%1 を開けるプログラムがありません。「外部エディターを選択」で選んでください。</translation>
    </message>
    <message>
        <source>Choose External Editor</source>
        <translation>外部エディターを選択</translation>
    </message>
    <message>
        <source>Save as a New Source</source>
        <translation>新しいソースとして保存</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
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
        <source>Rename</source>
        <translation>名前を変更</translation>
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
    <name>dabble::FontDialog</name>
    <message>
        <source>Use it for all text that names no other font</source>
        <translation>ほかのフォントを指定していないすべてのテキストに使う</translation>
    </message>
    <message>
        <source>Import Font %1</source>
        <translation>フォント %1 をインポート</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Besides ASCII and those of the project&apos;s text</source>
        <translation>ASCII とプロジェクトのテキストにある文字のほかに</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>More characters</source>
        <translation>追加の文字</translation>
    </message>
    <message>
        <source>Characters: %1. Any that the text gains later are added by themselves.</source>
        <translation>文字数: %1。あとでテキストに増えた文字は自動で追加されます。</translation>
    </message>
</context>
<context>
    <name>dabble::FormulaEditors</name>
    <message>
        <source>Work it out with Lua, or type = in the field</source>
        <translation>Lua で計算します。欄に = と入力しても切り替わります</translation>
    </message>
    <message>
        <source>What kind of value it holds</source>
        <translation>値の種類</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>真偽値</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>エンティティ</translation>
    </message>
</context>
<context>
    <name>dabble::FrameStrip</name>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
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
    <name>dabble::GameplayOverlay</name>
    <message>
        <source>Chasing</source>
        <translation>追跡中</translation>
    </message>
    <message>
        <source>Going home</source>
        <translation>帰還中</translation>
    </message>
</context>
<context>
    <name>dabble::ImportActions</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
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
        <source>Name in Use</source>
        <translation>名前は使用中です</translation>
    </message>
    <message>
        <source>The project already has “%1”, which did not come from %2.</source>
        <translation>プロジェクトにはすでに「%1」がありますが、%2 から来たものではありません。</translation>
    </message>
    <message>
        <source>The project already has “%1”, which came from %2 and not from %3.</source>
        <translation>プロジェクトにはすでに「%1」があります。これは %3 ではなく %2 から来たものです。</translation>
    </message>
    <message>
        <source>Merge is for a source that has moved, and keeps your edits.</source>
        <translation>「マージ」はソースが移動した場合に使い、編集内容を保ちます。</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>両方を残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>マージ(&amp;M)</translation>
    </message>
    <message>
        <source>Updated the palette “%2”. Colours: %1</source>
        <translation>パレット「%2」を更新しました。色数: %1</translation>
    </message>
    <message>
        <source>Keep Both gives the new one a number. Replace discards the old one, with all your work on it.</source>
        <translation>「両方を残す」は新しい方に番号を付けます。「置き換え」は古い方を、編集内容ごと破棄します。</translation>
    </message>
    <message>
        <source>Art, palettes, maps, sound and fonts (%1 %2 %3 %4 %5)</source>
        <translation>画像、パレット、マップ、サウンド、フォント (%1 %2 %3 %4 %5)</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>フォント (%1)</translation>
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
    <message>
        <source>Import All %1</source>
        <translation>%1 件すべてインポート</translation>
    </message>
    <message>
        <source>Ask again only about a file that loses colours, replaces a sprite or looks like a sheet</source>
        <translation>色が失われる、スプライトを置き換える、またはシートに見えるファイルだけ再確認します</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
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
    <message>
        <source>Gameplay</source>
        <translation>ゲームプレイ</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>生き物</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Its own values: its scripts&apos; parameters, its variables and its custom properties. Rules call them self.NAME, and Lua self.vars.NAME.</source>
        <translation>固有の値です。スクリプトのパラメーター、変数、カスタムプロパティを含みます。ルールでは self.NAME、Lua では self.vars.NAME と書きます。</translation>
    </message>
    <message>
        <source>Edit the script, or make a new one if none is chosen</source>
        <translation>スクリプトを編集します。未選択なら新しく作ります</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>New Script</source>
        <translation>新規スクリプト</translation>
    </message>
    <message>
        <source>An entity runs a script that its Scripts component names.</source>
        <translation>エンティティは、スクリプトコンポーネントで指定したスクリプトを実行します。</translation>
    </message>
    <message>
        <source>Motions</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流れ</translation>
    </message>
    <message>
        <source>No row matches.</source>
        <translation>一致する行がありません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>The rows that you have pinned.</source>
        <translation>固定した行です。</translation>
    </message>
</context>
<context>
    <name>dabble::ItemSection</name>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Mute: switch it off or on</source>
        <translation>ミュート：オフとオンを切り替えます</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>ミュート解除</translation>
    </message>
    <message>
        <source>Solo: show only this one, in the editor</source>
        <translation>ソロ：エディターでこれだけを表示します</translation>
    </message>
    <message>
        <source>Duplicate, move or copy it</source>
        <translation>複製、移動、コピー</translation>
    </message>
    <message>
        <source>Paste into %1</source>
        <translation>%1 に貼り付け</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Mute or Unmute the Others</source>
        <translation>ほかをミュート／解除</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>dabble::JumpWindows</name>
    <message>
        <source>Easy</source>
        <translation>簡単</translation>
    </message>
    <message>
        <source>Too tight: %1 early, %2 late</source>
        <translation>厳しすぎます: 早め %1、遅め %2</translation>
    </message>
    <message>
        <source>%1 early, %2 late</source>
        <translation>早め %1、遅め %2</translation>
    </message>
</context>
<context>
    <name>dabble::KeyRecordingTexts</name>
    <message>
        <source>Not keyed: keys cannot move or turn “%1”, which has mass or a path. Stop recording to change where it starts.</source>
        <translation>キーを打っていません: 「%1」は質量かパスを持つため、キーで移動・回転できません。開始位置を変えるには記録を止めてください。</translation>
    </message>
    <message>
        <source>Not keyed: %1 cannot be animated. Stop recording to change it.</source>
        <translation>キーを打っていません: %1 はアニメーションできません。変更するには記録を止めてください。</translation>
    </message>
    <message>
        <source>Not keyed: a sequence of “%1” animates only what shows that sprite, and its parts. Stop recording to change this.</source>
        <translation>キーを打っていません: 「%1」のシーケンスで動かせるのは、そのスプライトを表示するものとそのパーツだけです。変更するには記録を止めてください。</translation>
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
    <message>
        <source>Auto-Layer</source>
        <translation>オートレイヤー</translation>
    </message>
    <message>
        <source>Edit the auto-layer&apos;s rules</source>
        <translation>オートレイヤーのルールを編集</translation>
    </message>
    <message>
        <source>Stacked or off-grid tiles: %1</source>
        <translation>重なったタイル、グリッド外のタイル: %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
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
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>抵抗</translation>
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
    <name>dabble::LiveLink</name>
    <message>
        <source>a game</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>dabble::LuaField</name>
    <message>
        <source>Expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Lua, such as player.x + 2</source>
        <translation>Lua の式。例: player.x + 2</translation>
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
    <name>dabble::ManualBrowser</name>
    <message>
        <source>Dabble Manual</source>
        <translation>Dabble マニュアル</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目次(&amp;C)</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>このページ内を検索</translation>
    </message>
</context>
<context>
    <name>dabble::MapSetupDialog</name>
    <message>
        <source>Set Up Maps</source>
        <translation>マップの設定</translation>
    </message>
    <message>
        <source>Place a &amp;player and a camera in each level that has none</source>
        <translation>プレイヤーのいないレベルにプレイヤーとカメラを置く(&amp;P)</translation>
    </message>
    <message>
        <source>The levels are seen from &amp;above</source>
        <translation>レベルは見下ろし視点(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Make Playable</source>
        <translation>遊べるようにする(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>後で(&amp;N)</translation>
    </message>
    <message>
        <source>File › Set Up Maps offers this again.</source>
        <translation>「ファイル › マップの設定」からいつでも行えます。</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>固体</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>一方通行</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危険物</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>As its tiles say</source>
        <translation>タイルの設定どおり</translation>
    </message>
    <message>
        <source>All solid</source>
        <translation>すべて固体</translation>
    </message>
    <message>
        <source>Layers and values</source>
        <translation>レイヤーと値</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>A new prefab</source>
        <translation>新しいプレハブ</translation>
    </message>
    <message>
        <source>What objects become</source>
        <translation>オブジェクトの変換先</translation>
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
    <message>
        <source>Catching up: %L1 of %L2 s</source>
        <translation>追いついています: %L1 / %L2 秒</translation>
    </message>
    <message>
        <source>&amp;Live Link to Engines</source>
        <translation>エンジンへのライブリンク(&amp;L)</translation>
    </message>
    <message>
        <source>No live link</source>
        <translation>ライブリンクなし</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>ライブ: %1</translation>
    </message>
    <message>
        <source>Another program is using port %1, so games cannot reach this window.</source>
        <translation>別のプログラムがポート %1 を使っているため、ゲームはこのウィンドウに接続できません。</translation>
    </message>
    <message>
        <source>These games show each change as you make it.</source>
        <translation>これらのゲームには変更がすぐに反映されます。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>New Script</source>
        <translation>新規スクリプト</translation>
    </message>
    <message>
        <source>Dabble %1
A level and effects editor in which the game is always running.

Its source is under the MIT licence. This program links QCustomPlot, QScintilla and libimagequant, and so is under the GPL, version 3. The player and what you export are not.</source>
        <translation>Dabble %1
ゲームが常に動いているレベル・エフェクトエディターです。

ソースは MIT ライセンスです。このプログラムは QCustomPlot、QScintilla、libimagequant をリンクしているため、GPL バージョン 3 が適用されます。プレイヤーとエクスポートしたものには適用されません。

日本語訳は言語モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新規プロジェクト(&amp;N)…</translation>
    </message>
    <message>
        <source>Enemies and Surfaces</source>
        <translation>敵と床</translation>
    </message>
    <message>
        <source>Menus and HUD</source>
        <translation>メニューと HUD</translation>
    </message>
    <message>
        <source>Flowing Liquids</source>
        <translation>流れる液体</translation>
    </message>
    <message>
        <source>Paint a Liquid</source>
        <translation>液体を描く</translation>
    </message>
    <message>
        <source>Fill a Hollow</source>
        <translation>くぼみを満たす</translation>
    </message>
    <message>
        <source>Ropes and Joints</source>
        <translation>ロープとジョイント</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>ロープ</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Plank Bridge</source>
        <translation>つり橋</translation>
    </message>
    <message>
        <source>Paint Li&amp;quid</source>
        <translation>液体を塗る(&amp;Q)</translation>
    </message>
    <message>
        <source>Open the Selection on a Can&amp;vas</source>
        <translation>選択をキャンバスで開く(&amp;V)</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Ne&amp;w Sprite…</source>
        <translation>新規スプライト(&amp;W)…</translation>
    </message>
    <message>
        <source>Edit Sprite&apos;s &amp;Frames</source>
        <translation>スプライトのフレームを編集(&amp;F)</translation>
    </message>
    <message>
        <source>Auto-Layer</source>
        <translation>オートレイヤー</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>Set Up Maps…</source>
        <translation>マップの設定…</translation>
    </message>
    <message>
        <source>Pla&amp;ytest</source>
        <translation>プレイテスト(&amp;Y)</translation>
    </message>
    <message>
        <source>Show &amp;Jump Windows</source>
        <translation>ジャンプの猶予を表示(&amp;J)</translation>
    </message>
    <message>
        <source>Back to &amp;Your Run</source>
        <translation>自分のプレイに戻る(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
</context>
<context>
    <name>dabble::NewProjectDialog</name>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>One level with nothing in it</source>
        <translation>何もないレベルが 1 つ</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Run, jump and climb, seen from the side</source>
        <translation>横視点で走り、跳び、登る</translation>
    </message>
    <message>
        <source>Swimmer</source>
        <translation>ダイビング</translation>
    </message>
    <message>
        <source>Dive for pearls on one breath</source>
        <translation>ひと息で真珠を採りに潜る</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>見下ろし</translation>
    </message>
    <message>
        <source>Walk, dash and fight, seen from above</source>
        <translation>上からの視点で歩き、ダッシュし、戦う</translation>
    </message>
    <message>
        <source>Each of the games is ready to play, and has a title, a pause, a HUD and an ending.</source>
        <translation>どのゲームもすぐに遊べて、タイトル、ポーズ、HUD、エンディングがあります。</translation>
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
    <name>dabble::PacePlot</name>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Speed on the ground (u/s)</source>
        <translation>地上の速さ (u/s)</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>空中</translation>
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
    <name>dabble::PatternGrid</name>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Click a cell to ask for the chosen value there, and right-click to forbid it. The tile goes to the middle.</source>
        <translation>セルをクリックすると選んだ値を求め、右クリックすると禁止します。タイルは中央に置かれます。</translation>
    </message>
    <message>
        <source>G%1</source>
        <translation>G%1</translation>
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
    <name>dabble::PixelTool</name>
    <message>
        <source>Fill Pixels</source>
        <translation>ピクセルを塗りつぶし</translation>
    </message>
    <message>
        <source>Replace Colour</source>
        <translation>色を置換</translation>
    </message>
    <message>
        <source>Move Pixels</source>
        <translation>ピクセルを移動</translation>
    </message>
    <message>
        <source>Erase Pixels</source>
        <translation>ピクセルを消去</translation>
    </message>
    <message>
        <source>Draw Pixels</source>
        <translation>ピクセルを描画</translation>
    </message>
    <message>
        <source>The palette has no clear colour, and no room for one.</source>
        <translation>パレットに透明色がなく、追加する空きもありません。</translation>
    </message>
    <message>
        <source>Flip Pixels</source>
        <translation>ピクセルを反転</translation>
    </message>
    <message>
        <source>Paste Pixels</source>
        <translation>ピクセルを貼り付け</translation>
    </message>
</context>
<context>
    <name>dabble::PlayerBar</name>
    <message>
        <source>&amp;Build Player</source>
        <translation>プレイヤーをビルド(&amp;B)</translation>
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
        <source>This export ships a player, which is not built yet.</source>
        <translation>このエクスポートに含まれるプレイヤーは、まだビルドされていません。</translation>
    </message>
    <message>
        <source>This copy of Dabble lacks the player that this export ships.</source>
        <translation>この Dabble には、このエクスポートに含まれるプレイヤーがありません。</translation>
    </message>
    <message>
        <source>The player is built.</source>
        <translation>プレイヤーをビルドしました。</translation>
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
    <name>dabble::PlayerBuildDialog</name>
    <message>
        <source>Build the Player</source>
        <translation>プレイヤーのビルド</translation>
    </message>
    <message>
        <source>Installing a compiler and building the player. This is needed once, and takes a few minutes.</source>
        <translation>コンパイラーをインストールしてプレイヤーをビルドしています。必要なのは一度だけで、数分かかります。</translation>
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
        <source>The player could not be built. If installing needs your password, run ./dev %1 in a terminal instead.</source>
        <translation>プレイヤーをビルドできませんでした。インストールにパスワードが必要な場合は、端末で ./dev %1 を実行してください。</translation>
    </message>
</context>
<context>
    <name>dabble::PlaytestPanel</name>
    <message>
        <source>Playtest</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Save Win</source>
        <translation>クリアを保存</translation>
    </message>
    <message>
        <source>From this level</source>
        <translation>このレベルから</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Where the playtester starts</source>
        <translation>プレイテストの開始位置</translation>
    </message>
    <message>
        <source>Plays a run that shows the chosen finding</source>
        <translation>選んだ結果を示すプレイを再生します</translation>
    </message>
    <message>
        <source>Keeps the quickest winning run as a test</source>
        <translation>最短でクリアしたプレイをテストとして保存します</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>No findings. Click a tinted place to watch a run that gets there.</source>
        <translation>結果はありません。色の付いた場所をクリックすると、そこへ行くプレイを再生します。</translation>
    </message>
    <message>
        <source>Switch the playtester on. It plays the game by itself, and shows what can be reached.</source>
        <translation>プレイテストをオンにすると、ゲームを自動でプレイして、到達できる範囲を表示します。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Trying the routes that it knows…</source>
        <translation>既知の経路を試しています…</translation>
    </message>
    <message>
        <source>Resting after %L1 s, or %L2 min of play from %3. “Not reached” is no proof.</source>
        <translation>%L1 秒（%3 からのプレイ %L2 分）探索して休止中です。「未到達」は証明ではありません。</translation>
    </message>
    <message>
        <source>Looking: %L1 s so far, or %L2 min of play from %3.</source>
        <translation>探索中: これまでに %L1 秒（%3 からのプレイ %L2 分）。</translation>
    </message>
    <message>
        <source>Save Win as Test</source>
        <translation>クリアをテストとして保存</translation>
    </message>
    <message>
        <source>No win so far. This run has made the most progress.</source>
        <translation>今のところクリアは見つかっていません。このプレイが最も先まで進みました。</translation>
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
        <source>Change Export Path</source>
        <translation>出力先を変更</translation>
    </message>
    <message>
        <source>Bakes</source>
        <translation>ベイク対象</translation>
    </message>
    <message>
        <source>The replay %1</source>
        <translation>リプレイ %1</translation>
    </message>
    <message>
        <source>The sprite %1</source>
        <translation>スプライト %1</translation>
    </message>
    <message>
        <source>%1, in the level %2</source>
        <translation>レベル %2 の %1</translation>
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
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Offer this preset in all your projects</source>
        <translation>このプリセットをすべてのプロジェクトで使えるようにします</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリー</translation>
    </message>
    <message>
        <source>All presets</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Fire and smoke</source>
        <translation>炎と煙</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Weather and air</source>
        <translation>天気と空気</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>魔法</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>自分のプリセット</translation>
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
    <name>dabble::PropertiesDialog</name>
    <message>
        <source>These are values for your own game code. Dabble saves and exports them.</source>
        <translation>自作のゲームコード用の値です。Dabble はこれらを保存し、エクスポートします。</translation>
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
    <message>
        <source>Switch between a comparison and Lua</source>
        <translation>比較と Lua を切り替えます</translation>
    </message>
    <message>
        <source>Compare a variable</source>
        <translation>変数を比較</translation>
    </message>
    <message>
        <source>Write it in Lua</source>
        <translation>Lua で書く</translation>
    </message>
    <message>
        <source>Work it out with Lua</source>
        <translation>Lua で計算します</translation>
    </message>
    <message>
        <source>%1 (%2 changed)</source>
        <translation>%1（%2 件変更）</translation>
    </message>
    <message>
        <source>Unpin this row</source>
        <translation>この行の固定を外す</translation>
    </message>
    <message>
        <source>Pin this row at the top</source>
        <translation>この行を上に固定</translation>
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
    <name>dabble::RopeTool</name>
    <message>
        <source>Drag from one bank to the other. Esc cancels.</source>
        <translation>岸から岸へドラッグします。Esc で中止。</translation>
    </message>
    <message>
        <source>Drag from where it hangs to its end. Esc cancels.</source>
        <translation>つるす場所から先端までドラッグします。Esc で中止。</translation>
    </message>
    <message>
        <source>Add Rope</source>
        <translation>ロープを追加</translation>
    </message>
    <message>
        <source>Add Chain</source>
        <translation>鎖を追加</translation>
    </message>
    <message>
        <source>Add Bridge</source>
        <translation>橋を追加</translation>
    </message>
</context>
<context>
    <name>dabble::RowFilter</name>
    <message>
        <source>Show only what is changed</source>
        <translation>変更したものだけを表示</translation>
    </message>
    <message>
        <source>Choose favourite rows, which are pinned at the top</source>
        <translation>上に固定するお気に入りの行を選びます</translation>
    </message>
    <message>
        <source>Search properties</source>
        <translation>プロパティを検索</translation>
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
    <message>
        <source>Goes by place: it is the key where a US keyboard has %1.</source>
        <translation>位置で決まります。US配列で %1 がある場所のキーです。</translation>
    </message>
    <message>
        <source>(every entity)</source>
        <translation>（すべてのエンティティ）</translation>
    </message>
    <message>
        <source>(the pointer)</source>
        <translation>（ポインター）</translation>
    </message>
    <message>
        <source>(the other, which set it off)</source>
        <translation>（きっかけになった相手）</translation>
    </message>
    <message>
        <source>(the spawned)</source>
        <translation>（生成したもの）</translation>
    </message>
    <message>
        <source>(by Lua)</source>
        <translation>（Lua で指定）</translation>
    </message>
    <message>
        <source>New variable of this entity…</source>
        <translation>このエンティティの新規変数…</translation>
    </message>
    <message>
        <source>(the world)</source>
        <translation>（ワールド）</translation>
    </message>
    <message>
        <source>(the first that flows)</source>
        <translation>（最初の流れる液体）</translation>
    </message>
</context>
<context>
    <name>dabble::RuleSheet</name>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>ルールを追加します</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前へ移動</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>後ろへ移動</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>What sets the rule off?</source>
        <translation>ルールのきっかけは？</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Only if a variable compares so.</source>
        <translation>変数の比較が成り立つときだけ実行します。</translation>
    </message>
    <message>
        <source>Lua condition</source>
        <translation>Lua の条件</translation>
    </message>
    <message>
        <source>Only if an expression is true. It can say &quot;or&quot;.</source>
        <translation>式が真のときだけ実行します。「or」も使えます。</translation>
    </message>
    <message>
        <source>Type an action or a condition</source>
        <translation>アクションか条件を入力</translation>
    </message>
    <message>
        <source>Reorder Rules</source>
        <translation>ルールの並べ替え</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Remove from Rules</source>
        <translation>ルールから削除</translation>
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
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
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
    <message>
        <source>Playing the run to its end…</source>
        <translation>ランを最後まで再生しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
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
    <name>dabble::ScriptPanel</name>
    <message>
        <source>Give an entity the Scripts component and press Edit, or choose New Script from the Add menu.</source>
        <translation>エンティティにスクリプトコンポーネントを付けて「編集」を押すか、追加メニューから「新規スクリプト」を選んでください。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>What scripts print</source>
        <translation>スクリプトの出力</translation>
    </message>
    <message>
        <source>Edit Script</source>
        <translation>スクリプトの編集</translation>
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
    <name>dabble::Sentences</name>
    <message>
        <source>this</source>
        <translation>これ</translation>
    </message>
    <message>
        <source>the other</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>the spawned</source>
        <translation>生成したもの</translation>
    </message>
    <message>
        <source>the pointer</source>
        <translation>ポインター</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>何か</translation>
    </message>
    <message>
        <source>, if </source>
        <translation>、条件 </translation>
    </message>
    <message>
        <source>, once</source>
        <translation>、一度だけ</translation>
    </message>
    <message>
        <source>, %1% of the time</source>
        <translation>、確率 %1%</translation>
    </message>
    <message>
        <source> (off)</source>
        <translation>（オフ）</translation>
    </message>
    <message>
        <source> and </source>
        <translation> かつ </translation>
    </message>
    <message>
        <source>: </source>
        <translation>：</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>そうでなければ</translation>
    </message>
    <message>
        <source>%1 did not hold</source>
        <translation>%1 が成り立ちませんでした</translation>
    </message>
    <message>
        <source>a condition did not hold</source>
        <translation>条件が成り立ちませんでした</translation>
    </message>
    <message>
        <source>it was switched off</source>
        <translation>オフになっていました</translation>
    </message>
    <message>
        <source>its actions were still running</source>
        <translation>アクションがまだ実行中でした</translation>
    </message>
    <message>
        <source>it fires only once</source>
        <translation>一度しか実行されません</translation>
    </message>
    <message>
        <source>chance was against it</source>
        <translation>確率で外れました</translation>
    </message>
    <message>
        <source>see Problems</source>
        <translation>問題パネルを見てください</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>たった今</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>%1 秒前</translation>
    </message>
    <message>
        <source>Its Lua failed %1. Problems says why.</source>
        <translation>%1、Lua が失敗しました。理由は問題パネルにあります。</translation>
    </message>
    <message>
        <source>Did not fire %1: %2.</source>
        <translation>%1、実行されず: %2。</translation>
    </message>
    <message>
        <source>Fired %1.</source>
        <translation>%1、実行されました。</translation>
    </message>
    <message>
        <source>Nothing has set it off yet.</source>
        <translation>まだきっかけがありません。</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>敵</translation>
    </message>
</context>
<context>
    <name>dabble::ShapeCanvas</name>
    <message>
        <source>Collision shapes</source>
        <translation>当たり判定の形</translation>
    </message>
</context>
<context>
    <name>dabble::ShapeDialog</name>
    <message>
        <source>Change Collision</source>
        <translation>当たり判定を変更</translation>
    </message>
    <message>
        <source>Collision Shapes</source>
        <translation>当たり判定の形</translation>
    </message>
    <message>
        <source>&amp;One-way</source>
        <translation>一方通行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Trace Pixels</source>
        <translation>ピクセルをなぞる(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>消去(&amp;L)</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle, or to move a corner. Drag a side to add a corner. Right-click removes a corner or a shape.</source>
        <translation>ドラッグで長方形を描くか、頂点を動かします。辺をドラッグすると頂点が増えます。右クリックで頂点や形を削除します。</translation>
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
        <source>Mark Terrain</source>
        <translation>地形をマーク</translation>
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
    <message>
        <source>Solved, but only for this exact timing: %1.</source>
        <translation>解けましたが、このタイミングちょうどでのみ成立します: %1。</translation>
    </message>
</context>
<context>
    <name>dabble::SongPanel</name>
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
    <message>
        <source>Songs are arranged and mixed here, and their notes are written in a ZzFXM tracker. Drop the .js file that the tracker saves on the window. It is reloaded whenever you save it again.</source>
        <translation>ここでは曲の構成とミックスを行い、音符は ZzFXM トラッカーで書きます。トラッカーが保存した .js ファイルをウィンドウにドロップしてください。保存するたびに再読み込みされます。</translation>
    </message>
    <message>
        <source>Notes cannot be entered here.</source>
        <translation>ここでは音符を入力できません。</translation>
    </message>
    <message>
        <source>Arrange and mix the song here.</source>
        <translation>ここでは曲の構成とミックスを行います。</translation>
    </message>
    <message>
        <source>To change notes, edit %1 in a ZzFXM tracker.</source>
        <translation>音符を変えるには、%1 を ZzFXM トラッカーで編集してください。</translation>
    </message>
    <message>
        <source>To change notes, export the song, edit it in a ZzFXM tracker, and import it again.</source>
        <translation>音符を変えるには、曲をエクスポートして ZzFXM トラッカーで編集し、再度インポートしてください。</translation>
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
    <name>dabble::SourceBar</name>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Merge in the file&apos;s changes whenever it is saved.</source>
        <translation>ファイルが保存されるたびに変更をマージします。</translation>
    </message>
    <message>
        <source>Change Reloading</source>
        <translation>再読み込みの設定を変更</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>ソース: %1</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>未許可</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み込めません</translation>
    </message>
</context>
<context>
    <name>dabble::SourceNotices</name>
    <message>
        <source>This project names places outside its folder. They are skipped until you allow them:</source>
        <translation>このプロジェクトはフォルダーの外の場所を指しています。許可するまでスキップされます:</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>確認…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Show All %1…</source>
        <translation>%1 件をすべて表示…</translation>
    </message>
    <message>
        <source>Changed on Both Sides</source>
        <translation>両方で変更されました</translation>
    </message>
    <message>
        <source>These were changed both here and in their source:</source>
        <translation>次の項目はこことソースの両方で変更されました：</translation>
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
    <name>dabble::SpriteCanvas</name>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Pivots and boxes belong to a frame. Choose one below.</source>
        <translation>ピボットとボックスはフレームに属します。下でフレームを選んでください。</translation>
    </message>
    <message>
        <source>The clipboard has no pixels.</source>
        <translation>クリップボードにピクセルがありません。</translation>
    </message>
</context>
<context>
    <name>dabble::SpriteDialogs</name>
    <message>
        <source>New Sprite</source>
        <translation>新規スプライト</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>フレームの幅</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>フレームの高さ</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>A new one of 16 colours</source>
        <translation>16 色の新しいパレット</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>フレームサイズ</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Cut into Frames</source>
        <translation>フレームに分割</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>フレーム数：%1</translation>
    </message>
</context>
<context>
    <name>dabble::SpritePanel</name>
    <message>
        <source>Choose a sprite above, or press + to make one.</source>
        <translation>上でスプライトを選ぶか、+ を押して作成してください。</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>No sprite</source>
        <translation>スプライトなし</translation>
    </message>
    <message>
        <source>New Sprite</source>
        <translation>新規スプライト</translation>
    </message>
    <message>
        <source>Onion skin: show the frames before and after</source>
        <translation>オニオンスキン：前後のフレームを表示</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Open in External Editor</source>
        <translation>外部エディターで開く</translation>
    </message>
    <message>
        <source>Choose External Editor…</source>
        <translation>外部エディターを選択…</translation>
    </message>
    <message>
        <source>Save as a New Source…</source>
        <translation>新しいソースとして保存…</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Replace a colour</source>
        <translation>色を置換</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>色を拾う</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>選択と移動</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>ピボット</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Add an empty frame</source>
        <translation>空のフレームを追加</translation>
    </message>
    <message>
        <source>Add a copy of this frame</source>
        <translation>このフレームのコピーを追加</translation>
    </message>
    <message>
        <source>Cut this frame into several</source>
        <translation>このフレームを複数に分割</translation>
    </message>
    <message>
        <source>Remove the chosen frames</source>
        <translation>選択したフレームを削除</translation>
    </message>
    <message>
        <source>Make a sequence of the chosen frames</source>
        <translation>選択したフレームからシーケンスを作成</translation>
    </message>
    <message>
        <source>Make Sequence</source>
        <translation>シーケンスを作成</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>全フレーム</translation>
    </message>
    <message>
        <source>Pivots, boxes, points, flips and replaced colours apply to all frames, and not only to the chosen ones.</source>
        <translation>ピボット、ボックス、点、反転、色の置換を、選択したフレームだけでなく全フレームに適用します。</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>フレームを追加</translation>
    </message>
    <message>
        <source>The sheet or its palette has no room for another frame.</source>
        <translation>シートまたはパレットに、フレームを追加する空きがありません。</translation>
    </message>
    <message>
        <source>A sprite needs at least one frame.</source>
        <translation>スプライトには少なくとも 1 つのフレームが必要です。</translation>
    </message>
    <message>
        <source>Remove Frames</source>
        <translation>フレームを削除</translation>
    </message>
    <message>
        <source>Drag a line. Shift keeps it straight or diagonal.</source>
        <translation>ドラッグで直線を引きます。Shift で水平・垂直・斜めに固定します。</translation>
    </message>
    <message>
        <source>Drag a rectangle. Shift fills it.</source>
        <translation>ドラッグで矩形を描きます。Shift で塗りつぶします。</translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation>クリックした領域を塗りつぶします。</translation>
    </message>
    <message>
        <source>Click a colour to replace it in the chosen frames.</source>
        <translation>クリックした色を、選択したフレーム内で置換します。</translation>
    </message>
    <message>
        <source>Click a pixel to take its colour.</source>
        <translation>クリックしたピクセルの色を拾います。</translation>
    </message>
    <message>
        <source>Drag to select, then drag the pixels; Ctrl copies them. Esc selects nothing.</source>
        <translation>ドラッグで選択し、ピクセルをドラッグで移動します。Ctrl でコピー、Esc で選択解除します。</translation>
    </message>
    <message>
        <source>Drag the point that lies on the entity&apos;s centre. The right button removes it.</source>
        <translation>エンティティの中心に重なる点をドラッグします。右ボタンで削除します。</translation>
    </message>
    <message>
        <source>Drag to draw the chosen box in the chosen frames, or drag its edges. The right button removes it.</source>
        <translation>ドラッグで選択中のボックスを描くか、辺をドラッグします。右ボタンで削除します。</translation>
    </message>
    <message>
        <source>Click to place the chosen point in the chosen frames. The right button removes it.</source>
        <translation>クリックで選択中の点を配置します。右ボタンで削除します。</translation>
    </message>
    <message>
        <source>The right button erases, Alt picks a colour, and Shift draws a line from the last pixel.</source>
        <translation>右ボタンで消去、Alt で色を拾い、Shift で直前のピクセルから直線を引きます。</translation>
    </message>
    <message>
        <source>These sequences have lost steps: %1</source>
        <translation>次のシーケンスからステップが削除されました：%1</translation>
    </message>
    <message>
        <source>The name of the new sequence, such as walk or attack:</source>
        <translation>新しいシーケンスの名前（walk や attack など）：</translation>
    </message>
</context>
<context>
    <name>dabble::SurfaceRow</name>
    <message>
        <source>Surface</source>
        <translation>床の種類</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Change Surface</source>
        <translation>床の種類を変更</translation>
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
    <name>dabble::TerrainControls</name>
    <message>
        <source>Mark the chosen terrain on the tiles: the centre and every side and corner that joins a neighbour</source>
        <translation>選んだ地形をタイルにマークします: 中央と、隣につながる辺と角</translation>
    </message>
    <message>
        <source>Make a terrain of the chosen tiles, if they are in a usual layout of 9, 16 or 47</source>
        <translation>選んだタイルが 9、16、47 枚の一般的な配置なら、地形にします</translation>
    </message>
    <message>
        <source>From Layout</source>
        <translation>配置から</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>Add, change or remove terrains</source>
        <translation>地形の追加、変更、削除</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Paint with this terrain of the set “%1”</source>
        <translation>セット「%1」のこの地形で塗る</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>新しい地形</translation>
    </message>
    <message>
        <source>Drag over a block of 9, 16 or 47 tiles first, or mark the tiles by hand.</source>
        <translation>先に 9、16、47 枚のタイルのブロックをドラッグするか、タイルを自分でマークしてください。</translation>
    </message>
    <message>
        <source>New Set That Joins Cells</source>
        <translation>セルをつなぐ新しいセット</translation>
    </message>
    <message>
        <source>New Set of Corners</source>
        <translation>角の新しいセット</translation>
    </message>
    <message>
        <source>Change Terrain</source>
        <translation>地形を変更</translation>
    </message>
    <message>
        <source>Add a Terrain to Its Set</source>
        <translation>このセットに地形を追加</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Weight…</source>
        <translation>重み…</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Tiles May Be Flipped Horizontally</source>
        <translation>タイルの左右反転を許す</translation>
    </message>
    <message>
        <source>Tiles May Be Flipped Vertically</source>
        <translation>タイルの上下反転を許す</translation>
    </message>
    <message>
        <source>Tiles May Be Turned</source>
        <translation>タイルの回転を許す</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>地形を削除</translation>
    </message>
    <message>
        <source>The usual layout that fits best was taken. Press Mark to check it.</source>
        <translation>最もよく合う一般的な配置を使いました。「マーク」で確認してください。</translation>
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
    <message>
        <source>Has the playtester look for new input that meets the test&apos;s expectations</source>
        <translation>テストの期待を満たす新しい入力をプレイテストで探します</translation>
    </message>
    <message>
        <source>Stop Looking</source>
        <translation>探索を中止</translation>
    </message>
    <message>
        <source>Find a New Route</source>
        <translation>新しい経路を探す</translation>
    </message>
    <message>
        <source>The test %1 has a new route.</source>
        <translation>テスト %1 に新しい経路が見つかりました。</translation>
    </message>
    <message>
        <source>In %L1 s of looking, no new route was found for %2.</source>
        <translation>%L1 秒探しましたが、%2 の新しい経路は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The tests pass again.</source>
        <translation>テストは再び合格しています。</translation>
    </message>
</context>
<context>
    <name>dabble::TileRuleForm</name>
    <message>
        <source>Change Rule</source>
        <translation>ルールを変更</translation>
    </message>
</context>
<context>
    <name>dabble::TileRuleList</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Add a rule in front of the chosen one</source>
        <translation>選んだルールの前にルールを追加</translation>
    </message>
    <message>
        <source>Copy the rule</source>
        <translation>ルールを複製</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>グループを追加</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>グループを追加</translation>
    </message>
    <message>
        <source>Try it earlier</source>
        <translation>先に試す</translation>
    </message>
    <message>
        <source>Try it later</source>
        <translation>後で試す</translation>
    </message>
    <message>
        <source>Remove the rule or the group</source>
        <translation>ルールまたはグループを削除</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>ルールを削除</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>ルールを追加</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>ルールを移動</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>ルールを変更</translation>
    </message>
    <message>
        <source>A group that is half ticked applies only to this layer of this level.</source>
        <translation>半分チェックされたグループは、このレベルのこのレイヤーにだけ適用されます。</translation>
    </message>
    <message>
        <source>No tiles yet</source>
        <translation>タイルはまだありません</translation>
    </message>
    <message>
        <source>, %1%</source>
        <translation>、%1%</translation>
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
    <message>
        <source>Erase Liquid</source>
        <translation>液体を消す</translation>
    </message>
    <message>
        <source>Paint Liquid</source>
        <translation>液体を塗る</translation>
    </message>
    <message>
        <source>Nothing here would hold a liquid. Click inside a hollow.</source>
        <translation>ここには液体をためるものがありません。くぼみの中をクリックしてください。</translation>
    </message>
    <message>
        <source>Fill Hollow</source>
        <translation>くぼみを満たす</translation>
    </message>
    <message>
        <source>Painting there would make this level overlap its neighbour.</source>
        <translation>そこに塗ると、このレベルが隣のレベルと重なります。</translation>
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
        <source>Surface</source>
        <translation>床の種類</translation>
    </message>
    <message>
        <source>Touch up the chosen tile&apos;s pixels</source>
        <translation>選択したタイルのピクセルを修正</translation>
    </message>
    <message>
        <source>Choose a tile that has a picture first.</source>
        <translation>先に画像のあるタイルを選んでください。</translation>
    </message>
    <message>
        <source>Own shapes</source>
        <translation>独自の形</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Draw or trace the chosen tiles&apos; collision shapes</source>
        <translation>選んだタイルの当たり判定の形を描く、またはなぞる</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How often a terrain or a random brush chooses this tile, beside others that fit</source>
        <translation>地形やランダムブラシが、合うタイルの中からこのタイルを選ぶ頻度</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>役割を変更</translation>
    </message>
    <message>
        <source>Change Weight</source>
        <translation>重みを変更</translation>
    </message>
    <message>
        <source>A Value for Auto-Layers</source>
        <translation>オートレイヤー用の値</translation>
    </message>
    <message>
        <source>Take a tileset from the Library, or import a PNG and press + to cut it into tiles.</source>
        <translation>ライブラリからタイルセットを取るか、PNG を読み込んで + でタイルに切り分けてください。</translation>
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
    <name>dabble::TrustQuestion</name>
    <message>
        <source>Write and replace %1</source>
        <translation>%1 を書き込み、置き換える</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 を読み込む</translation>
    </message>
    <message>
        <source>This project names places outside its folder. Allow it to use them only if you trust whoever made it.</source>
        <translation>このプロジェクトはフォルダーの外の場所を指しています。作成者を信頼できる場合にだけ許可してください。</translation>
    </message>
    <message>
        <source>and %1 more, which the details list</source>
        <translation>ほか %1 件 (詳細に一覧があります)</translation>
    </message>
    <message>
        <source>Outside the Project</source>
        <translation>プロジェクトの外</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>許可(&amp;A)</translation>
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
    <name>dabble::ValueRow</name>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>A pattern can ask for any value of a group. 0 is no group.</source>
        <translation>パターンはグループ内の任意の値を求められます。0 はグループなしです。</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>値を変更</translation>
    </message>
</context>
<context>
    <name>dabble::VariablesForm</name>
    <message>
        <source>Its value in the game now</source>
        <translation>ゲーム内の現在の値</translation>
    </message>
    <message>
        <source>No script declares this parameter any more.</source>
        <translation>このパラメーターを宣言するスクリプトはもうありません。</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1を元に戻す</translation>
    </message>
    <message>
        <source>Its prefab gives it this name.</source>
        <translation>この名前はプレハブで決まっています。</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>変数を追加</translation>
    </message>
    <message>
        <source>Custom property</source>
        <translation>カスタムプロパティ</translation>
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
    <message>
        <source>Catching up with the playhead…</source>
        <translation>再生ヘッドに追いついています…</translation>
    </message>
    <message>
        <source>Click in a hollow to fill it to that height. Esc stops.</source>
        <translation>くぼみをクリックすると、その高さまで満たします。Esc で終了。</translation>
    </message>
    <message>
        <source>Painting liquid. The right button erases. Esc stops.</source>
        <translation>液体を塗っています。右ボタンで消去、Esc で終了。</translation>
    </message>
    <message>
        <source>Click to watch a run that gets here. %1 takes over.</source>
        <translation>クリックすると、ここへ来るプレイを再生します。%1 で操作を引き継ぎます。</translation>
    </message>
    <message>
        <source>Watching a replay. %1 takes over.</source>
        <translation>リプレイを再生中です。%1 で操作を引き継ぎます。</translation>
    </message>
</context>
<context>
    <name>dabble::VolumePlot</name>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Volume (u²)</source>
        <translation>体積 (u²)</translation>
    </message>
    <message>
        <source>Level (y)</source>
        <translation>水位 (y)</translation>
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
    <message>
        <source>A shooter with Lua scripts</source>
        <translation>Lua スクリプトのシューティング</translation>
    </message>
    <message>
        <source>A brick game made of rules</source>
        <translation>ルールだけのブロック崩し</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新規プロジェクト…</translation>
    </message>
    <message>
        <source>Three levels from the platformer</source>
        <translation>テンプレートから作った 3 つのレベル</translation>
    </message>
    <message>
        <source>Gates, a pump, a wheel and lava</source>
        <translation>水門、ポンプ、水車、溶岩</translation>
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
    <name>dabble::WorldView</name>
    <message>
        <source>In no world</source>
        <translation>ワールドの外</translation>
    </message>
    <message>
        <source>%1, depth %2</source>
        <translation>%1、深さ %2</translation>
    </message>
    <message>
        <source>Drag a level against another to join them. Double-click opens it.</source>
        <translation>レベルを別のレベルの隣へドラッグするとつながります。ダブルクリックで開きます。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>レベルを移動</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Place a Player</source>
        <translation>プレイヤーを置く</translation>
    </message>
    <message>
        <source>Fit Its Area to Its Contents</source>
        <translation>範囲を内容に合わせる</translation>
    </message>
    <message>
        <source>Take It Out of the World</source>
        <translation>ワールドから外す</translation>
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
    <message>
        <source>it lies outside the project</source>
        <translation>プロジェクトの外にあります</translation>
    </message>
    <message>
        <source>on Windows and macOS this is the same file as %1; rename one of them</source>
        <translation>Windows と macOS では %1 と同じファイルになります。どちらかの名前を変更してください</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the project, to %2, and nothing is written through it</source>
        <translation>%1 はプロジェクトの外の %2 へのリンクなので、そこには何も書き込みません</translation>
    </message>
    <message>
        <source>the preset&apos;s folder must have the name of its prefab</source>
        <translation>プリセットのフォルダーはプレハブと同じ名前にしてください</translation>
    </message>
    <message>
        <source>the folder cannot be removed</source>
        <translation>フォルダーを削除できません</translation>
    </message>
    <message>
        <source>another program has %1 open</source>
        <translation>別のプログラムが %1 を開いています</translation>
    </message>
    <message>
        <source>Windows does not allow the name &quot;%1&quot;</source>
        <translation>Windows では「%1」という名前は使えません</translation>
    </message>
    <message>
        <source>%1 is read-only</source>
        <translation>%1 は読み取り専用です</translation>
    </message>
    <message>
        <source>it is not installed, or not on the PATH</source>
        <translation>インストールされていないか、PATH にありません</translation>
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
        <source>capsules come in as rectangles</source>
        <translation>カプセルは矩形として取り込みます</translation>
    </message>
    <message>
        <source>a sheet has at most 1000 rows of tiles</source>
        <translation>シートのタイルは 1000 行までです</translation>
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
        <source>no tileset has the tile %1</source>
        <translation>タイル %1 を持つタイルセットはありません</translation>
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
        <source>the image is %1 by %2 pixels; the limit is %3 a side</source>
        <translation>画像は %1×%2 ピクセルです。上限は一辺 %3 です</translation>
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
        <source>%1 is a link that leads out of the project, so the preset is skipped</source>
        <translation>%1 はプロジェクトの外へのリンクなので、このプリセットをスキップします</translation>
    </message>
    <message>
        <source>%1 lies outside the project, so it is skipped; allow it in the editor, or give --trust</source>
        <translation>%1 はプロジェクトの外にあるためスキップします。エディターで許可するか --trust を指定してください</translation>
    </message>
    <message>
        <source>%1 is not written, since the preset &quot;%2&quot; exports to the same place; give each a place of its own</source>
        <translation>プリセット「%2」が同じ場所にエクスポートするため、%1 は書き込みません。別々の場所を指定してください</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>バンドル</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>zip アーカイブ (*.zip)</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>The whole game as a zip with index.html, ready to upload to itch.io.</source>
        <translation>ゲーム全体を index.html 入りの zip にします。そのまま itch.io にアップロードできます。</translation>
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
        <source>Sprites, palettes, tile maps and sounds in one tiny script, for games with a size limit. The Budget panel shows what each asset costs.</source>
        <translation>サイズ制限のあるゲーム向けに、スプライト、パレット、タイルマップ、サウンドを小さなスクリプト1つにします。アセットごとの容量は予算パネルで確認できます。</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>スクリプト (*.js)</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled マップ</translation>
    </message>
    <message>
        <source>A folder with every level as a Tiled map, in TMX and in JSON, and their images.</source>
        <translation>全レベルの Tiled マップ（TMX と JSON）と画像が入ったフォルダーです。</translation>
    </message>
    <message>
        <source>this is one of the project&apos;s sources, so nothing was exported; choose another place</source>
        <translation>これはプロジェクトのソースなので、何もエクスポートしませんでした。別の場所を選んでください</translation>
    </message>
    <message>
        <source>this file is not as this export left it, so nothing was exported; move it away, or choose another place</source>
        <translation>このファイルはこのエクスポートが書いたままの状態ではないため、何もエクスポートしませんでした。移動するか別の場所を選んでください</translation>
    </message>
    <message>
        <source>this file belongs to another export, so nothing was exported; give each a folder of its own</source>
        <translation>このファイルは別のエクスポートのものなので、何もエクスポートしませんでした。別々のフォルダーを指定してください</translation>
    </message>
    <message>
        <source>%1 is in the project already, and did not come from this file</source>
        <translation>%1 はすでにプロジェクトにあり、このファイルから来たものではありません</translation>
    </message>
    <message>
        <source>this file holds no map</source>
        <translation>このファイルにはマップがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no record of its last import, so the tiles on the map&apos;s layers and the places of its objects are now the map&apos;s; all else stays</source>
        <translation>「%1」には前回のインポートの記録がないため、マップのレイヤーのタイルとオブジェクトの位置はマップに合わせました。ほかはそのままです</translation>
    </message>
    <message>
        <source>the source no longer has this level; it stays</source>
        <translation>ソースにはもうこのレベルがありませんが、残します</translation>
    </message>
    <message>
        <source>the source now calls it &quot;%1&quot;; your name stays</source>
        <translation>ソースでの名前は「%1」になりましたが、ここでの名前を残します</translation>
    </message>
    <message>
        <source>removed in the source, but changed here; it stays</source>
        <translation>ソースでは削除され、ここでは変更されたため、残します</translation>
    </message>
    <message>
        <source>changed in the source, but deleted here; it stays deleted</source>
        <translation>ソースでは変更され、ここでは削除されたため、削除したままにします</translation>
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
        <source>changed both here and in the source; yours stays</source>
        <translation>ここでもソースでも変更されたため、ここでの内容を残します</translation>
    </message>
    <message>
        <source>the source now has %1; yours, %2, stays</source>
        <translation>ソースでは %1 になりましたが、ここでの値 %2 を残します</translation>
    </message>
    <message>
        <source>removed on one side and changed on the other; it is kept</source>
        <translation>一方で削除され、もう一方で変更されたため、残します</translation>
    </message>
    <message>
        <source>cells painted both here and in the source: %1; yours stay at column and row%2</source>
        <translation>ここでもソースでも塗られたセル: %1 個。ここでの内容を残す列と行:%2</translation>
    </message>
    <message>
        <source>%1 is missing, so the asset stays as it is</source>
        <translation>%1 がないため、アセットはそのままにします</translation>
    </message>
    <message>
        <source>it cannot be reloaded: %1</source>
        <translation>再読み込みできません: %1</translation>
    </message>
    <message>
        <source>%1 is newer than this asset; dabble reload brings it in</source>
        <translation>%1 はこのアセットより新しくなっています。dabble reload で取り込めます</translation>
    </message>
    <message>
        <source>the sound is no longer there</source>
        <translation>そのサウンドはもうありません</translation>
    </message>
    <message>
        <source>a bake has 1, 4 or 8 directions</source>
        <translation>ベイクの方向数は 1、4、8 のいずれかです</translation>
    </message>
    <message>
        <source>The library for %1 is not built, and so is left out: run ./dev players %1</source>
        <translation>%1 用のライブラリはビルドされていないため含まれません。./dev players %1 を実行してください</translation>
    </message>
    <message>
        <source>Nodes that run your effects, water and creatures in Godot 4. Choose your Godot project&apos;s folder, which gains addons/dabble, or an empty folder for a new project.</source>
        <translation>エフェクト、水、生き物を Godot 4 で動かすノードです。Godot プロジェクトのフォルダーを選ぶと addons/dabble が追加されます。空のフォルダーを選ぶと新しいプロジェクトになります。</translation>
    </message>
    <message>
        <source>A Lua module that runs your effects, water and creatures in LÖVE 11. Choose your game&apos;s folder, which gains the folder dabble, or an empty folder for a new game.</source>
        <translation>エフェクト、水、生き物を LÖVE 11 で動かす Lua モジュールです。ゲームのフォルダーを選ぶと dabble フォルダーが追加されます。空のフォルダーを選ぶと新しいゲームになります。</translation>
    </message>
    <message>
        <source>An ES module that runs your effects, water and creatures in Phaser 3. Choose your game&apos;s folder, which gains the folder dabble, or an empty folder for a new game.</source>
        <translation>エフェクト、水、生き物を Phaser 3 で動かす ES モジュールです。ゲームのフォルダーを選ぶと dabble フォルダーが追加されます。空のフォルダーを選ぶと新しいゲームになります。</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Frames for any engine. A path that ends in .png is a sheet with JSON, one that ends in .gif is a GIF, and any other is a folder of frames.</source>
        <translation>どのエンジンでも使えるフレームです。パスが .png で終わると JSON 付きのシート、.gif なら GIF、それ以外はフレームのフォルダーになります。</translation>
    </message>
    <message>
        <source>Sheets and GIFs (*.png *.gif)</source>
        <translation>シートと GIF (*.png *.gif)</translation>
    </message>
    <message>
        <source>the player for this export is not built yet: run ./dev players %1</source>
        <translation>このエクスポート用のプレイヤーはまだビルドされていません。./dev players %1 を実行してください</translation>
    </message>
    <message>
        <source>this folder has no project.godot: choose a Godot project&apos;s folder, or an empty one</source>
        <translation>このフォルダーには project.godot がありません。Godot プロジェクトのフォルダーか、空のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>The whole game in one file. dabble-player plays it, and so can your own C or C++ program.</source>
        <translation>ゲーム全体を 1 つのファイルにします。dabble-player でも、自作の C や C++ のプログラムでも再生できます。</translation>
    </message>
    <message>
        <source>The whole game as one program for 64-bit Windows, in a zip. It needs nothing installed.</source>
        <translation>ゲーム全体を64ビット版Windows用の1つのプログラムにして、zipに入れます。インストールは不要です。</translation>
    </message>
    <message>
        <source>The whole game as one program for 64-bit Linux, in a zip. It needs nothing installed.</source>
        <translation>ゲーム全体を64ビット版Linux用の1つのプログラムにして、zipに入れます。インストールは不要です。</translation>
    </message>
    <message>
        <source>this is not Dabble&apos;s player: build it again</source>
        <translation>Dabbleのプレーヤーではありません。ビルドし直してください</translation>
    </message>
    <message>
        <source>this is not a TrueType or OpenType font, or it is damaged</source>
        <translation>TrueType または OpenType フォントではないか、壊れています</translation>
    </message>
    <message>
        <source>this font cannot be drawn at %1 pixels</source>
        <translation>このフォントは %1 ピクセルでは描けません</translation>
    </message>
    <message>
        <source>so many characters do not fit in a sprite at this size</source>
        <translation>このサイズでは、これだけの文字は 1 つのスプライトに収まりません</translation>
    </message>
    <message>
        <source>the font lacks these characters: %1</source>
        <translation>フォントに次の文字がありません: %1</translation>
    </message>
    <message>
        <source>%1 or the project&apos;s text has changed since this font was drawn; dabble reload draws it again</source>
        <translation>このフォントを描いたあとで %1 かプロジェクトのテキストが変わりました。dabble reload で描き直せます</translation>
    </message>
    <message>
        <source>A folder for another engine: PNG pages with Aseprite&apos;s JSON and Godot&apos;s SpriteFrames, a strip of palettes, sounds as WAV, and every tuned number as JSON.</source>
        <translation>他のエンジン用のフォルダー：Aseprite の JSON と Godot の SpriteFrames 付きの PNG ページ、パレットの帯、WAV のサウンド、調整したすべての数値の JSON。</translation>
    </message>
    <message>
        <source>damaged: it declares %1 frames, but has %2</source>
        <translation>破損しています：%1 フレームと宣言されていますが、%2 フレームあります</translation>
    </message>
    <message>
        <source>damaged: a chunk&apos;s checksum is wrong</source>
        <translation>破損しています：チャンクのチェックサムが正しくありません</translation>
    </message>
    <message>
        <source>damaged: a chunk is out of order</source>
        <translation>破損しています：チャンクの順序が正しくありません</translation>
    </message>
    <message>
        <source>damaged: a frame has no such disposal or blending</source>
        <translation>破損しています：フレームの破棄方法または合成方法が不明です</translation>
    </message>
    <message>
        <source>its still picture is not a frame, so it is left out</source>
        <translation>静止画はフレームではないため、省かれます</translation>
    </message>
    <message>
        <source>data from a newer Aseprite is left out</source>
        <translation>新しい Aseprite のデータは省かれます</translation>
    </message>
    <message>
        <source>its colour profile or gamma is not applied</source>
        <translation>カラープロファイルやガンマは適用されません</translation>
    </message>
    <message>
        <source>its user data is left out</source>
        <translation>ユーザーデータは省かれます</translation>
    </message>
    <message>
        <source>its reference layers are left out</source>
        <translation>参照レイヤーは省かれます</translation>
    </message>
    <message>
        <source>%1 bits a tile is not 8, 16 or 32</source>
        <translation>タイルあたり %1 ビットは 8、16、32 のいずれでもありません</translation>
    </message>
    <message>
        <source>its pixels are not square, but are drawn square</source>
        <translation>ピクセルが正方形ではありませんが、正方形で描画されます</translation>
    </message>
    <message>
        <source>its pixels are not square, so each became %1 by %2</source>
        <translation>ピクセルが正方形ではないため、それぞれ %1×%2 になりました</translation>
    </message>
    <message>
        <source>frames that wait for a key play without waiting</source>
        <translation>キー入力を待つフレームは、待たずに再生されます</translation>
    </message>
    <message>
        <source>it has no trailer, so it may have lost frames</source>
        <translation>終端マークがないため、フレームが欠けている可能性があります</translation>
    </message>
    <message>
        <source>its plain text is not drawn</source>
        <translation>プレーンテキストは描画されません</translation>
    </message>
    <message>
        <source>its comments and application data are left out</source>
        <translation>コメントとアプリケーションデータは省かれます</translation>
    </message>
    <message>
        <source>the %1 image is truncated: it ends here</source>
        <translation>%1 画像が途中で切れています：ここで終わっています</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for %1 images is not installed</source>
        <translation>%1 画像用の Qt プラグインがインストールされていません</translation>
    </message>
    <message>
        <source>the %1 image is damaged</source>
        <translation>%1 画像が破損しています</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, BMP or WebP image</source>
        <translation>PNG、JPEG、BMP、WebP のいずれの画像でもありません</translation>
    </message>
    <message>
        <source>only one picture of an animated image is used</source>
        <translation>アニメーション画像のうち 1 枚だけが使われます</translation>
    </message>
    <message>
        <source>a frame has at most %1 triangles</source>
        <translation>フレームの三角形は最大 %1 個です</translation>
    </message>
    <message>
        <source>expected two numbers</source>
        <translation>2 つの数値が必要です</translation>
    </message>
    <message>
        <source>expected three numbers</source>
        <translation>3 つの数値が必要です</translation>
    </message>
    <message>
        <source>a multipack has at most %1 files</source>
        <translation>マルチパックのファイルは最大 %1 個です</translation>
    </message>
    <message>
        <source>expected a list of frames</source>
        <translation>フレームのリストが必要です</translation>
    </message>
    <message>
        <source>the sheet was scaled when it was packed, and its frames keep that size</source>
        <translation>シートはパック時に拡大縮小されており、フレームはそのサイズのままです</translation>
    </message>
    <message>
        <source>its normal map is left out</source>
        <translation>法線マップは省かれます</translation>
    </message>
    <message>
        <source>frames that share a name all show the last of them; export the sheet as an array</source>
        <translation>同じ名前のフレームはすべて最後のものを表示します。シートを配列としてエクスポートしてください</translation>
    </message>
    <message>
        <source>%1 tags are too many for a sheet split %2 ways</source>
        <translation>%1 個のタグは、%2 分割されたシートには多すぎます</translation>
    </message>
    <message>
        <source>the sheet lacks frames of these tags, which are skipped: %1</source>
        <translation>シートには次のタグのフレームが欠けており、スキップされます：%1</translation>
    </message>
    <message>
        <source>its layers were exported apart, so each has sequences of its own</source>
        <translation>レイヤーが別々にエクスポートされているため、それぞれにシーケンスがあります</translation>
    </message>
    <message>
        <source>the sheet seems to hold only the tag &quot;%1&quot;</source>
        <translation>シートにはタグ「%1」だけが含まれているようです</translation>
    </message>
    <message>
        <source>the tags need %1 frames, but the sheet has %2, and their names do not say which</source>
        <translation>タグには %1 フレーム必要ですが、シートには %2 フレームしかなく、名前からも判別できません</translation>
    </message>
    <message>
        <source>the sheet holds several sprites, but its tags all count from the first</source>
        <translation>シートには複数のスプライトがありますが、タグはすべて最初のものから数えます</translation>
    </message>
    <message>
        <source>a nine-slice covers only part of its frame, but the whole frame stretches</source>
        <translation>9 スライスはフレームの一部だけを覆っていますが、フレーム全体が伸縮します</translation>
    </message>
    <message>
        <source>%1 slices in %2 frames make more than %3 boxes</source>
        <translation>%1 個のスライスと %2 フレームでは、ボックスが %3 個を超えます</translation>
    </message>
    <message>
        <source>a sprite has one nine-slice, so only the first is used</source>
        <translation>スプライトの 9 スライスは 1 つなので、最初のものだけが使われます</translation>
    </message>
    <message>
        <source>pixels whose new colours were replaced by the nearest in the palette: %1</source>
        <translation>新しい色がパレットの最も近い色に置き換えられたピクセル：%1</translation>
    </message>
    <message>
        <source>pixels that were drawn here and are kept: %1</source>
        <translation>ここで描かれ、保持されたピクセル：%1</translation>
    </message>
    <message>
        <source>pixels changed both here and in the source: %1; the source&apos;s stay</source>
        <translation>こことソースの両方で変更されたピクセル：%1。ソースのものが残ります</translation>
    </message>
    <message>
        <source>tags nest more than %1 deep</source>
        <translation>タグの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>it plays %1 times, so here it loops for ever</source>
        <translation>%1 回再生されるため、ここでは無限にループします</translation>
    </message>
    <message>
        <source>with the frames that were added here, its sheet would be over %1 pixels high</source>
        <translation>ここで追加したフレームを含めると、シートの高さが %1 ピクセルを超えます</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, BMP, WebP, GIF or Aseprite image, a sheet&apos;s JSON, a palette, a map, a sound, a song or a font</source>
        <translation>PNG、JPEG、BMP、WebP、GIF、Aseprite の画像、シートの JSON、パレット、マップ、サウンド、曲、フォントのいずれでもありません</translation>
    </message>
    <message>
        <source>a map starts at 0, 0, so all is moved %1 pixels right and %2 down; its property &quot;origin&quot; says so</source>
        <translation>マップは 0, 0 から始まるため、全体を右へ %1、下へ %2 ピクセル移動しました。プロパティ「origin」に記録されています</translation>
    </message>
    <message>
        <source>the defaults of classes are left out: %1</source>
        <translation>クラスの既定値は省かれます：%1</translation>
    </message>
    <message>
        <source>classes nest at most %1 deep, and give at most %2 properties to one thing and %3 in all</source>
        <translation>クラスの入れ子は最大 %1 段で、プロパティは 1 つの対象につき最大 %2 個、全体で %3 個です</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: where its rules give other tiles than the file has, it keeps the file&apos;s, and the rules are off</source>
        <translation>レイヤー &quot;%1&quot;: ルールの結果がファイルのタイルと異なるため、ファイルのタイルを残し、ルールはオフにしました</translation>
    </message>
    <message>
        <source>the map %1 is missing</source>
        <translation>マップ %1 がありません</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: its tiles&apos; roles and surfaces are left out</source>
        <translation>タイルセット &quot;%1&quot;: タイルの役割と表面は省かれます</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: its tiles are kept, but not its rules, its parallax scale or that all of it is solid</source>
        <translation>レイヤー &quot;%1&quot;: タイルは残りますが、ルール、視差の倍率、全体が固体であることは残りません</translation>
    </message>
    <message>
        <source>text objects are centred, and drawn in the project&apos;s font</source>
        <translation>テキストオブジェクトは中央揃えになり、プロジェクトのフォントで描かれます</translation>
    </message>
    <message>
        <source>expected a terrain of this set for each corner and side</source>
        <translation>角と辺のそれぞれに、このセットの地形が必要です</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: points and open lines among its collision shapes are left out</source>
        <translation>タイルセット &quot;%1&quot;: 当たり判定の形のうち、点と開いた線は省かれます</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: the classes and properties of its terrains are left out</source>
        <translation>タイルセット &quot;%1&quot;: 地形のクラスとプロパティは省かれます</translation>
    </message>
    <message>
        <source>an embedded image is left out, since it is no PNG of at most %1 pixels a side</source>
        <translation>埋め込み画像は、一辺 %1 ピクセル以下の PNG ではないため省かれます</translation>
    </message>
    <message>
        <source>a world may have %1 maps</source>
        <translation>ワールドのマップは %1 個までです</translation>
    </message>
    <message>
        <source>expected a regular expression that captures two numbers</source>
        <translation>2 つの数をキャプチャする正規表現が必要です</translation>
    </message>
    <message>
        <source>this world has no maps</source>
        <translation>このワールドにはマップがありません</translation>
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
    <message>
        <source>Paused</source>
        <translation>PAUSE</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>SOUND OFF</translation>
    </message>
    <message>
        <source>Volume %1%</source>
        <translation>VOLUME %1%</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>CONTINUE</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>WINDOW</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>FULL SCREEN</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>VOLUME UP</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>VOLUME DOWN</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>SOUND ON</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>SOUND OFF</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>QUIT</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Progress cannot be saved</source>
        <translation>CANNOT SAVE</translation>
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
    <message>
        <source>(the player)</source>
        <translation>（プレイヤー）</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在: %1</translation>
    </message>
    <message>
        <source>Known when the rule fires</source>
        <translation>ルールの実行時に決まります</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>Air bubbles</source>
        <translation>気泡</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>ビーチボール</translation>
    </message>
    <message>
        <source>Cave wall</source>
        <translation>洞窟の壁</translation>
    </message>
    <message>
        <source>Clown fish</source>
        <translation>クマノミ</translation>
    </message>
    <message>
        <source>Confetti</source>
        <translation>紙吹雪</translation>
    </message>
    <message>
        <source>Cove</source>
        <translation>入り江</translation>
    </message>
    <message>
        <source>Crab patroller</source>
        <translation>巡回するカニ</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>ダンス</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>装飾</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>ダイバー</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Duckling</source>
        <translation>子ガモ</translation>
    </message>
    <message>
        <source>Eel</source>
        <translation>ウナギ</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>ひれ</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>ホタルの群れ</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>ホタル</translation>
    </message>
    <message>
        <source>Firefly glints</source>
        <translation>ホタルの光</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>花火</translation>
    </message>
    <message>
        <source>Flow streaks</source>
        <translation>流れの筋</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>噴水</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Grotto</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Heart gauge</source>
        <translation>ハートのゲージ</translation>
    </message>
    <message>
        <source>Heart pickup</source>
        <translation>ハートのアイテム</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Hero fish</source>
        <translation>主人公の魚</translation>
    </message>
    <message>
        <source>Kelp</source>
        <translation>昆布</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Landing dust</source>
        <translation>着地の土ぼこり</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>ランタン</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>落ち葉</translation>
    </message>
    <message>
        <source>Lily pad</source>
        <translation>スイレンの葉</translation>
    </message>
    <message>
        <source>Lives text</source>
        <translation>残機のテキスト</translation>
    </message>
    <message>
        <source>Lost duckling</source>
        <translation>迷子の子ガモ</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>湿地</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Mother duck</source>
        <translation>母ガモ</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>泥</translation>
    </message>
    <message>
        <source>Pearl gauge</source>
        <translation>真珠のゲージ</translation>
    </message>
    <message>
        <source>Pearl pickup</source>
        <translation>真珠のアイテム</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>池</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>Propulsion bubbles</source>
        <translation>推進の泡</translation>
    </message>
    <message>
        <source>Puff</source>
        <translation>小さな煙</translation>
    </message>
    <message>
        <source>Raft</source>
        <translation>いかだ</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>サンゴ礁</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>砂岩</translation>
    </message>
    <message>
        <source>School</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>貝</translation>
    </message>
    <message>
        <source>Shell bubbles</source>
        <translation>貝の泡</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>煙</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Sparkle</source>
        <translation>きらめき</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>トゲ</translation>
    </message>
    <message>
        <source>Spit projectile</source>
        <translation>吐き出す弾</translation>
    </message>
    <message>
        <source>Spitter</source>
        <translation>弾を吐く敵</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>水しぶき</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>しぶき</translation>
    </message>
    <message>
        <source>Sunlit shallows</source>
        <translation>日の差す浅瀬</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>たいまつ</translation>
    </message>
    <message>
        <source>Urchin</source>
        <translation>ウニ</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>滝</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>クモ</translation>
    </message>
    <message>
        <source>Abyss</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>サンゴ</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>泡</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>カモメ</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>主人公</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯台</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>弾</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>スライム</translation>
    </message>
    <message>
        <source>Snapper</source>
        <translation>かみつき魚</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>ばね</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>砲台</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>玄武岩</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>レバー</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>水門</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>水車</translation>
    </message>
    <message>
        <source>Afterimages</source>
        <translation>残像</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>ろうそく</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>消散</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>火の粉</translation>
    </message>
    <message>
        <source>Flamethrower</source>
        <translation>火炎放射</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Heat haze</source>
        <translation>陽炎</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>稲妻</translation>
    </message>
    <message>
        <source>Muzzle flash</source>
        <translation>発砲炎</translation>
    </message>
    <message>
        <source>Running dust</source>
        <translation>走りの砂ぼこり</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>粉砕</translation>
    </message>
    <message>
        <source>Shock wave</source>
        <translation>衝撃波</translation>
    </message>
    <message>
        <source>Sunbeam</source>
        <translation>日差し</translation>
    </message>
    <message>
        <source>Sword trail</source>
        <translation>剣の軌跡</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>渦</translation>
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
    <message>
        <source>both sides changed these lines; theirs follow as comments</source>
        <translation>両方がこの行を変更しました。相手の行はコメントとして続きます</translation>
    </message>
</context>
<context>
    <name>player</name>
    <message>
        <source>There is no display to play on: %1</source>
        <translation>プレイできるディスプレイがありません: %1</translation>
    </message>
    <message>
        <source>is larger than %1 bytes</source>
        <translation>%1 バイトを超えています</translation>
    </message>
    <message>
        <source>there is no level &quot;%1&quot;</source>
        <translation>レベル「%1」はありません</translation>
    </message>
    <message>
        <source>This game cannot be played.</source>
        <translation>このゲームはプレイできません。</translation>
    </message>
    <message>
        <source>There is no folder to save progress in.</source>
        <translation>進行状況を保存するフォルダーがありません。</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>末尾が欠けています</translation>
    </message>
    <message>
        <source>%1 is damaged. Download or unpack it again.
(%2)</source>
        <translation>%1 は壊れています。もう一度ダウンロードまたは展開してください。
(%2)</translation>
    </message>
</context>
<context>
    <name>playtest</name>
    <message>
        <source>there is no level &quot;%1&quot;</source>
        <translation>レベル「%1」はありません</translation>
    </message>
    <message>
        <source>The game can be won. The quickest way found takes %1 s.</source>
        <translation>このゲームはクリアできます。見つかった最短の経路は %1 秒です。</translation>
    </message>
    <message>
        <source>No win was found. This run made the most progress.</source>
        <translation>クリアは見つかりませんでした。最も先へ進んだのはこのプレイです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not reached.</source>
        <translation>「%1」には到達しませんでした。</translation>
    </message>
    <message>
        <source>This place was entered, and never left alive.</source>
        <translation>この場所に入ったあと、生きて出られたことはありません。</translation>
    </message>
    <message>
        <source>No win was found from here.</source>
        <translation>ここからのクリアは見つかりませんでした。</translation>
    </message>
    <message>
        <source>No win was found from here, with %1.</source>
        <translation>%1 の状態では、ここからのクリアは見つかりませんでした。</translation>
    </message>
    <message>
        <source>The player can leave the level&apos;s bounds here.</source>
        <translation>プレイヤーはここからレベルの範囲外に出られます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was passed without its key.</source>
        <translation>「%1」を鍵なしで通過しました。</translation>
    </message>
    <message>
        <source>The level &quot;%1&quot; was not reached.</source>
        <translation>レベル「%1」には到達しませんでした。</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>It shows as it moves. Add it to something that moves, or press F4.</source>
        <translation>動くと現れます。動くものに付けるか、F4 を押してください。</translation>
    </message>
    <message>
        <source>It waits for its When. Add it to a player or a sprite, or press F4.</source>
        <translation>条件を待っています。プレイヤーやスプライトに付けるか、F4 を押してください。</translation>
    </message>
    <message>
        <source>It goes off once, as it is spawned. Press F4 to see it loop.</source>
        <translation>生成時に 1 回だけ発生します。F4 で繰り返し表示します。</translation>
    </message>
    <message>
        <source>It bends what is behind it.</source>
        <translation>後ろにあるものをゆがめます。</translation>
    </message>
</context>
<context>
    <name>schema</name>
    <message>
        <source>-1 is left and 1 is right.</source>
        <translation>-1 が左、1 が右です。</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>0 is a broad glow and 1 is thin lines.</source>
        <translation>0 は広い光、1 は細い線です。</translation>
    </message>
    <message>
        <source>0 is birth and 1 is death.</source>
        <translation>0 が発生時、1 が消滅時です。</translation>
    </message>
    <message>
        <source>0 is ice; 1 is rubber.</source>
        <translation>0 は氷、1 はゴムです。</translation>
    </message>
    <message>
        <source>0 is invisible and 1 is solid.</source>
        <translation>0 は透明、1 は不透明です。</translation>
    </message>
    <message>
        <source>0 is silent.</source>
        <translation>0 は無音です。</translation>
    </message>
    <message>
        <source>0 is silent. A faster entry is louder.</source>
        <translation>0 は無音です。速く入るほど大きくなります。</translation>
    </message>
    <message>
        <source>0 sine, 1 triangle, 2 saw, 3 tangent, 4 noise, 5 pulse.</source>
        <translation>0 サイン、1 三角、2 のこぎり、3 タンジェント、4 ノイズ、5 パルス。</translation>
    </message>
    <message>
        <source>0 squares the wave and higher sharpens it. A pulse&apos;s duty is half of this.</source>
        <translation>0 で矩形になり、大きいほど鋭くなります。パルスのデューティ比はこの半分です。</translation>
    </message>
    <message>
        <source>1 is mono and 2 is stereo.</source>
        <translation>1 はモノラル、2 はステレオです。</translation>
    </message>
    <message>
        <source>1 raises the pitch by 500 Hz a second.</source>
        <translation>1 でピッチが毎秒 500 Hz 上がります。</translation>
    </message>
    <message>
        <source>A box of the entity&apos;s size, the largest circle inside that box, or a polygon.</source>
        <translation>エンティティと同じ大きさの箱、それに内接する円、または多角形です。</translation>
    </message>
    <message>
        <source>A character for each row, four to a beat: 1 to 4 for a lane, or a dot for a rest. Spaces and bars are only for the eye.</source>
        <translation>1行に1文字、1拍に4文字です。1～4 はレーン、ドットは休符です。空白と縦線は見やすさのためだけのものです。</translation>
    </message>
    <message>
        <source>A colour of the file.</source>
        <translation>ファイル内の色です。</translation>
    </message>
    <message>
        <source>A curve through evenly spaced points from nose to tail. 0 bends freely, and 1 not at all.</source>
        <translation>鼻先から尾まで等間隔の点を通るカーブです。0 は自由に曲がり、1 は曲がりません。</translation>
    </message>
    <message>
        <source>A digest of each instrument.</source>
        <translation>各楽器のダイジェストです。</translation>
    </message>
    <message>
        <source>A digest of its order.</source>
        <translation>再生順のダイジェストです。</translation>
    </message>
    <message>
        <source>A diver&apos;s head is at the top of its picture. A fish&apos;s is on the right; it glides to a stop, and never stands on the bottom.</source>
        <translation>ダイバーは絵の上が頭です。魚は右が頭で、滑るように止まり、底には立ちません。</translation>
    </message>
    <message>
        <source>A dot&apos;s colour. It also tints a texture.</source>
        <translation>ドットの色です。テクスチャの色合いにもなります。</translation>
    </message>
    <message>
        <source>A falling note.</source>
        <translation>落ちてくるノーツです。</translation>
    </message>
    <message>
        <source>A fish heeds the others that are this near.</source>
        <translation>魚はこの距離内の仲間を意識します。</translation>
    </message>
    <message>
        <source>A foot steps once it is half of this behind its place, to as far ahead.</source>
        <translation>足は定位置からこの半分だけ遅れると、同じだけ前へ踏み出します。</translation>
    </message>
    <message>
        <source>A jump pressed this long before landing still happens.</source>
        <translation>着地のこの時間前までに押したジャンプも有効です。</translation>
    </message>
    <message>
        <source>A layer to key, in place of an entity.</source>
        <translation>エンティティの代わりにキーを打つレイヤーです。</translation>
    </message>
    <message>
        <source>A level&apos;s timeline starts with the level.</source>
        <translation>レベルのタイムラインをレベル開始時に再生します。</translation>
    </message>
    <message>
        <source>A line that stops followers, schools and the bodies of a top-down level.</source>
        <translation>追従、群れ、見下ろしレベルの物体を止める線です。</translation>
    </message>
    <message>
        <source>A palette for the skin&apos;s note and burst.</source>
        <translation>スキンのノーツとバーストに使うパレットです。</translation>
    </message>
    <message>
        <source>A palette to key, in place of an entity.</source>
        <translation>エンティティの代わりにキーを打つパレットです。</translation>
    </message>
    <message>
        <source>A palette to use in place of the sprite&apos;s own.</source>
        <translation>スプライト自身のパレットの代わりに使うパレットです。</translation>
    </message>
    <message>
        <source>A particle&apos;s size. It is drawn at least one pixel wide.</source>
        <translation>パーティクルの大きさです。最低でも1ピクセルで描かれます。</translation>
    </message>
    <message>
        <source>A player climbs it with Up and Down, through one-way platforms.</source>
        <translation>プレイヤーは上下キーで登り降りし、一方通行の足場も通り抜けます。</translation>
    </message>
    <message>
        <source>A player who has touched it returns here after a death.</source>
        <translation>触れたプレイヤーは死亡後ここに戻ります。</translation>
    </message>
    <message>
        <source>A player who lands on it does 1 damage to it instead.</source>
        <translation>プレイヤーが踏むと、逆にこちらが 1 ダメージを受けます。</translation>
    </message>
    <message>
        <source>A polygon of land, and not a line.</source>
        <translation>線ではなく、陸地の多角形にします。</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, from the entity&apos;s centre, in shares of its size. It may be concave.</source>
        <translation>多角形の頂点です。エンティティの中心から、サイズに対する比で表します。凹形も使えます。</translation>
    </message>
    <message>
        <source>A polygon, and not a line. Everything stays on the side where it starts.</source>
        <translation>線ではなく多角形にします。すべて開始時の側にとどまります。</translation>
    </message>
    <message>
        <source>A press within this many rows of its note is perfect. A beat is four rows.</source>
        <translation>ノーツからこの行数以内ならパーフェクトです。1拍は4行です。</translation>
    </message>
    <message>
        <source>A ring&apos;s height over its width. Below 1 suggests perspective.</source>
        <translation>輪の幅に対する高さです。1 未満で遠近感が出ます。</translation>
    </message>
    <message>
        <source>A shape for a game&apos;s own code.</source>
        <translation>ゲーム独自のコード向けの形状です。</translation>
    </message>
    <message>
        <source>A shove this fast fells it, and a quarter of that makes it stumble.</source>
        <translation>この速さで押されると転び、その4分の1でよろめきます。</translation>
    </message>
    <message>
        <source>A sound to play over and over, such as recorded music or a waterfall.</source>
        <translation>録音した音楽や滝の音など、繰り返し再生するサウンドです。</translation>
    </message>
    <message>
        <source>A sprite for each foot, facing right, with its pivot at the ankle.</source>
        <translation>足のスプライトです。右向きで、ピボットを足首に置きます。</translation>
    </message>
    <message>
        <source>A sprite for its key: up in the first frame, and down in the last.</source>
        <translation>キーのスプライトです。最初のフレームが離した状態、最後が押した状態です。</translation>
    </message>
    <message>
        <source>A sprite with a frame for each character; without one, the built-in font.</source>
        <translation>1文字1フレームのスプライトです。なければ内蔵フォントを使います。</translation>
    </message>
    <message>
        <source>A sprite with a frame for each character; without one, the project&apos;s font.</source>
        <translation>1文字1フレームのスプライトです。なければプロジェクトのフォントを使います。</translation>
    </message>
    <message>
        <source>A sprite&apos;s frames, in playing order.</source>
        <translation>再生順に並べたスプライトのフレームです。</translation>
    </message>
    <message>
        <source>A trigger&apos;s name, for a game&apos;s own code. The level&apos;s timeline of that name starts.</source>
        <translation>ゲーム独自のコード向けのトリガー名です。同名のレベルのタイムラインが始まります。</translation>
    </message>
    <message>
        <source>A variable to add to that.</source>
        <translation>それに加える変数です。</translation>
    </message>
    <message>
        <source>About how long it idles between those swims.</source>
        <translation>泳ぐ合間に休むおおよその時間です。</translation>
    </message>
    <message>
        <source>Above and left of the first cell.</source>
        <translation>最初のセルの上と左の余白です。</translation>
    </message>
    <message>
        <source>Above and to the left of the first tile.</source>
        <translation>最初のタイルの上と左の余白です。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add to variable</source>
        <translation>変数に加算</translation>
    </message>
    <message>
        <source>Added to its patterns&apos; pan. -1 is left and 1 is right.</source>
        <translation>パターンのパンに加算されます。-1 が左、1 が右です。</translation>
    </message>
    <message>
        <source>Added to that for each u/s at which the entity moves.</source>
        <translation>エンティティの速さ 1 u/s ごとに加算されます。</translation>
    </message>
    <message>
        <source>Added to the entity&apos;s z. Below 0 is behind the entity.</source>
        <translation>エンティティの z に加算されます。0 未満は背後です。</translation>
    </message>
    <message>
        <source>Added to the level&apos;s ambient light, up to white.</source>
        <translation>レベルの環境光に、白を上限として加算されます。</translation>
    </message>
    <message>
        <source>Added to the liquid&apos;s drift, head first.</source>
        <translation>頭の向きに、液体の流れへ加算されます。</translation>
    </message>
    <message>
        <source>Added to the pitch once.</source>
        <translation>ピッチに一度だけ加算されます。</translation>
    </message>
    <message>
        <source>Added to the song&apos;s, for another order by chance.</source>
        <translation>曲のシードに加算され、別のランダムな順序になります。</translation>
    </message>
    <message>
        <source>Added to velocity, along the direction.</source>
        <translation>指定方向に沿って速度に加算されます。</translation>
    </message>
    <message>
        <source>Afloat in a liquid.</source>
        <translation>液体に浮いています。</translation>
    </message>
    <message>
        <source>After a death it returns to its checkpoint or its start. Otherwise the game is lost.</source>
        <translation>死亡後、チェックポイントか開始位置に戻ります。オフならゲームオーバーです。</translation>
    </message>
    <message>
        <source>After a hit, it blinks and takes no other for this long.</source>
        <translation>被弾後、この時間だけ点滅して無敵になります。</translation>
    </message>
    <message>
        <source>After a hit, it is thrown back and cannot steer for this long.</source>
        <translation>被弾後、はじき飛ばされ、この時間だけ操作できません。</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>機敏さ</translation>
    </message>
    <message>
        <source>Airborne</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>All must hold.</source>
        <translation>すべて満たす必要があります。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>環境光</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>An ellipse fills the entity&apos;s size.</source>
        <translation>楕円はエンティティのサイズいっぱいになります。</translation>
    </message>
    <message>
        <source>An entity to follow. A rule can set it.</source>
        <translation>追従するエンティティです。ルールで設定できます。</translation>
    </message>
    <message>
        <source>An entity to run at, leaving any path or patrol.</source>
        <translation>パスや巡回を離れて向かっていくエンティティです。</translation>
    </message>
    <message>
        <source>An idle swimmer turns upright after this long.</source>
        <translation>泳がずにこの時間がたつと直立します。</translation>
    </message>
    <message>
        <source>An image layer&apos;s picture.</source>
        <translation>画像レイヤーの絵です。</translation>
    </message>
    <message>
        <source>An opponent demonstrates it first. Repeating it without a miss earns the bonus.</source>
        <translation>先に相手がお手本を見せます。ミスなく繰り返すとボーナスです。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>アンカー</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Angular drag</source>
        <translation>回転抵抗</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Animator</source>
        <translation>アニメーター</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Anything steeper is a wall.</source>
        <translation>これより急なものは壁です。</translation>
    </message>
    <message>
        <source>Anything without health dies of any.</source>
        <translation>体力のないものは、どんなダメージでも死亡します。</translation>
    </message>
    <message>
        <source>Arc width</source>
        <translation>ジャンプの幅</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算術符号</translation>
    </message>
    <message>
        <source>Around each leg. Clear draws none.</source>
        <translation>各脚の輪郭です。透明なら描きません。</translation>
    </message>
    <message>
        <source>Around each letter, so that it shows on any art.</source>
        <translation>どんな絵の上でも読めるよう、文字の周りに付けます。</translation>
    </message>
    <message>
        <source>As a font: the character of each frame, in order. Without any, Latin-1 from the space on.</source>
        <translation>フォントとして使う場合の、各フレームの文字です。空なら空白から始まる Latin-1 です。</translation>
    </message>
    <message>
        <source>As the file gave it.</source>
        <translation>ファイルに書かれていたとおりの値です。</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>縦横比</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>At its centre. 0 is off.</source>
        <translation>中心での強さです。0 はオフです。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>At least one.</source>
        <translation>1つ以上必要です。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>At the hip.</source>
        <translation>腰での太さです。</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>アトラス</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>アタック</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>自動再生</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>バック</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>後ろ向き</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>逆方向</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>段階数</translation>
    </message>
    <message>
        <source>Base64</source>
        <translation>Base64</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>ビート</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>拍数</translation>
    </message>
    <message>
        <source>Beats a minute at the start. A beat is four rows.</source>
        <translation>開始時の1分あたりの拍数です。1拍は4行です。</translation>
    </message>
    <message>
        <source>Beats a minute from this step on. 0 changes nothing.</source>
        <translation>このステップ以降の1分あたりの拍数です。0 は変更なしです。</translation>
    </message>
    <message>
        <source>Beats follow the level&apos;s song, or else its tempo.</source>
        <translation>拍はレベルの曲に、なければレベルのテンポに従います。</translation>
    </message>
    <message>
        <source>Beats shown</source>
        <translation>表示する拍数</translation>
    </message>
    <message>
        <source>Behind dialogue.</source>
        <translation>会話の背景です。</translation>
    </message>
    <message>
        <source>Behind the lanes.</source>
        <translation>レーンの背景です。</translation>
    </message>
    <message>
        <source>Behind the notes.</source>
        <translation>ノーツの背景です。</translation>
    </message>
    <message>
        <source>Below 0, it sets off to the left.</source>
        <translation>0 未満なら左へ歩き出します。</translation>
    </message>
    <message>
        <source>Bends it like a fish as it moves, or like seaweed.</source>
        <translation>泳ぐ魚や海藻のように曲げます。</translation>
    </message>
    <message>
        <source>Between cells.</source>
        <translation>セルの間隔です。</translation>
    </message>
    <message>
        <source>Between firings.</source>
        <translation>発動の間隔です。</translation>
    </message>
    <message>
        <source>Between tiles.</source>
        <translation>タイルの間隔です。</translation>
    </message>
    <message>
        <source>Births on average. They come at random moments.</source>
        <translation>平均の発生数です。タイミングはランダムです。</translation>
    </message>
    <message>
        <source>Bit crush</source>
        <translation>ビットクラッシュ</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>上下動</translation>
    </message>
    <message>
        <source>Bob speed</source>
        <translation>浮き沈みの速さ</translation>
    </message>
    <message>
        <source>Bob time</source>
        <translation>浮き沈みの時間</translation>
    </message>
    <message>
        <source>Bobs on ripples, leaves a wake, and casts a shadow on caustics.</source>
        <translation>波紋に揺れ、航跡を残し、コースティクスに影を落とします。</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>ボーナス</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>ボーナス得点</translation>
    </message>
    <message>
        <source>Boost angle</source>
        <translation>ブースト時の角度</translation>
    </message>
    <message>
        <source>Boost factor</source>
        <translation>ブースト倍率</translation>
    </message>
    <message>
        <source>Boost frequency</source>
        <translation>ブースト時の周波数</translation>
    </message>
    <message>
        <source>Boosting</source>
        <translation>ブースト中</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>境界</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱</translation>
    </message>
    <message>
        <source>Breaks lines at the entity&apos;s width.</source>
        <translation>エンティティの幅で改行します。</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明るさ</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>泡</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>バンドル</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>浮力</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>バースト</translation>
    </message>
    <message>
        <source>Burst beats</source>
        <translation>バーストの拍数</translation>
    </message>
    <message>
        <source>Burst interval</source>
        <translation>バースト間隔</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>ボタン</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>ボタン</translation>
    </message>
    <message>
        <source>By</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Calibrates</source>
        <translation>タイミング調整</translation>
    </message>
    <message>
        <source>Call sound</source>
        <translation>鳴き声</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>キャンバス</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Carries on</source>
        <translation>引き継ぐ</translation>
    </message>
    <message>
        <source>Caustics</source>
        <translation>コースティクス</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>セルのサイズ</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>中央に寄せる</translation>
    </message>
    <message>
        <source>Change level</source>
        <translation>レベルを移動</translation>
    </message>
    <message>
        <source>Changes of input.</source>
        <translation>入力の変化です。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追跡</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Chooses the sprite&apos;s sequence by a table of rules, which the Animator panel edits.</source>
        <translation>ルール表でスプライトのシーケンスを選びます。表はアニメーターパネルで編集します。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Clear pixels between frames.</source>
        <translation>フレーム間の透明なピクセルです。</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Click sound</source>
        <translation>クリック音</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Climb speed</source>
        <translation>登る速さ</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>登り</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>時間の基準</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Closer to 1, ripples last longer.</source>
        <translation>1 に近いほど波紋が長く残ります。</translation>
    </message>
    <message>
        <source>Closer to 1, waves last longer.</source>
        <translation>1 に近いほど波が長く残ります。</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>コライダー</translation>
    </message>
    <message>
        <source>Collider shores</source>
        <translation>コライダーを岸にする</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>衝突する</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>Collisions never turn it.</source>
        <translation>衝突しても回転しません。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>カラーマップ</translation>
    </message>
    <message>
        <source>Colour over life</source>
        <translation>寿命に沿った色</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Colours its indices. Full colour needs none.</source>
        <translation>インデックスに色を与えます。フルカラーでは不要です。</translation>
    </message>
    <message>
        <source>Combo step</source>
        <translation>コンボの段階</translation>
    </message>
    <message>
        <source>Combo variable</source>
        <translation>コンボの変数</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>コントラスト</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Corners, from the entity&apos;s centre.</source>
        <translation>エンティティの中心から見た頂点です。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Counted from 0.</source>
        <translation>0 から数えます。</translation>
    </message>
    <message>
        <source>Counter-clockwise, about its centre.</source>
        <translation>中心の周りに反時計回りです。</translation>
    </message>
    <message>
        <source>Counter-clockwise.</source>
        <translation>反時計回りです。</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>進む向き</translation>
    </message>
    <message>
        <source>Cover what is behind, or add light to it.</source>
        <translation>背後を覆うか、光を加算します。</translation>
    </message>
    <message>
        <source>Covers it with the net of light that waves cast.</source>
        <translation>波が作る光の網で覆います。</translation>
    </message>
    <message>
        <source>Covers it with water seen from above.</source>
        <translation>真上から見た水面で覆います。</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>コヨーテタイム</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Crest colour</source>
        <translation>波頭の色</translation>
    </message>
    <message>
        <source>Crush depth</source>
        <translation>圧死の深さ</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>うねり具合</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>カットオフ</translation>
    </message>
    <message>
        <source>Cuts the clear edges off each frame.</source>
        <translation>各フレームの透明な縁を切り取ります。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Dancer</source>
        <translation>ダンサー</translation>
    </message>
    <message>
        <source>Data for a game&apos;s own code.</source>
        <translation>ゲーム独自のコード向けのデータです。</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>デッドゾーン</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>ディケイ</translation>
    </message>
    <message>
        <source>Decides the steps that go by chance.</source>
        <translation>確率で決まるステップの結果を決めます。</translation>
    </message>
    <message>
        <source>Decides what the game shows.</source>
        <translation>ゲームに映る範囲を決めます。</translation>
    </message>
    <message>
        <source>Default buoyancy</source>
        <translation>既定の浮力</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>ディレイ</translation>
    </message>
    <message>
        <source>Delta slide</source>
        <translation>スライドの変化</translation>
    </message>
    <message>
        <source>Demonstrated</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Dialogue colour</source>
        <translation>会話の色</translation>
    </message>
    <message>
        <source>Dialogue speed</source>
        <translation>会話の速さ</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>誤差拡散</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>ダイジェスト</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Direction of flow</source>
        <translation>流れの方向</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Distance suits a swimmer. Time suits seaweed and flags, which stay put.</source>
        <translation>泳ぐものには距離が、海藻や旗など動かないものには時間が向いています。</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>ディザ</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>ダイバー</translation>
    </message>
    <message>
        <source>Done in order. The rule does not fire again until they are over.</source>
        <translation>順に実行されます。終わるまでルールは再発動しません。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>ドット</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Down time</source>
        <translation>倒れている時間</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>抵抗</translation>
    </message>
    <message>
        <source>Drag coefficients</source>
        <translation>抵抗係数</translation>
    </message>
    <message>
        <source>Drawn in order, over its grid.</source>
        <translation>グリッドの上に順に描かれます。</translation>
    </message>
    <message>
        <source>Draws a climber to its middle. Otherwise it is a net, and can be crossed sideways.</source>
        <translation>登る者を中央に寄せます。オフなら網になり、横にも移動できます。</translation>
    </message>
    <message>
        <source>Draws and animates a sprite.</source>
        <translation>スプライトを描画してアニメーションします。</translation>
    </message>
    <message>
        <source>Draws it as a box if the entity has no sprite.</source>
        <translation>スプライトがないとき、箱として描きます。</translation>
    </message>
    <message>
        <source>Draws it in this many rings. 0 is smooth.</source>
        <translation>この数の輪で描きます。0 はなめらかです。</translation>
    </message>
    <message>
        <source>Draws the lanes, the judgement and the combo.</source>
        <translation>レーン、判定、コンボを描画します。</translation>
    </message>
    <message>
        <source>Draws the near legs over the body.</source>
        <translation>手前の脚を体の上に描きます。</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂流</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>駆動</translation>
    </message>
    <message>
        <source>Drop size</source>
        <translation>しずくの大きさ</translation>
    </message>
    <message>
        <source>Drop unused</source>
        <translation>未使用を除く</translation>
    </message>
    <message>
        <source>Drops on each square unit.</source>
        <translation>単位面積あたりのしずくです。</translation>
    </message>
    <message>
        <source>Drops on each unit of its width.</source>
        <translation>単位幅あたりのしずくです。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Each changes the colours that the one before it leaves.</source>
        <translation>それぞれが直前の結果の色を変えます。</translation>
    </message>
    <message>
        <source>Each time the combo grows by this, points count once more, up to four times. 0 is never.</source>
        <translation>コンボがこの数増えるたびに得点倍率が上がります（最大4倍）。0 は無効です。</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>イージング</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>8方向</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弾性</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>エミッター</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>エミッター</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>エンコード</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Ends it at the surface: out of liquid for bubbles, in liquid for rain.</source>
        <translation>水面で消します。泡なら液体の外、雨なら液体の中を選びます。</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>入る</translation>
    </message>
    <message>
        <source>Enters level</source>
        <translation>レベルに入る</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Equal to</source>
        <translation>等しい</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Every pixel of the game becomes the nearest colour of this palette.</source>
        <translation>ゲームの全ピクセルが、このパレットの最も近い色になります。</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>期待する結果</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Exports again after each save.</source>
        <translation>保存のたびに再エクスポートします。</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>縁の押し出し</translation>
    </message>
    <message>
        <source>Face velocity</source>
        <translation>進行方向を向く</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>Fade depth</source>
        <translation>消える深さ</translation>
    </message>
    <message>
        <source>Fade time</source>
        <translation>フェード時間</translation>
    </message>
    <message>
        <source>Fall sound</source>
        <translation>転倒音</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>距離減衰</translation>
    </message>
    <message>
        <source>Far colour</source>
        <translation>奥の色</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>足</translation>
    </message>
    <message>
        <source>Feet that step by themselves. With mass, they carry it.</source>
        <translation>自動で踏み出す足です。質量があれば体を運びます。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Fills its cell if it has no picture.</source>
        <translation>絵がないとき、セルをこの色で塗ります。</translation>
    </message>
    <message>
        <source>Fills the entity and shows its liquid&apos;s flow. The spawn rate is then for each square unit.</source>
        <translation>エンティティ全体に液体の流れを表示します。発生率は単位面積あたりになります。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>フィット</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Fixed rotation</source>
        <translation>回転を固定</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>Flee distance</source>
        <translation>逃げる距離</translation>
    </message>
    <message>
        <source>Flee factor</source>
        <translation>逃げる倍率</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>ゆらめき</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Flip x</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip y</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Floater</source>
        <translation>浮遊物</translation>
    </message>
    <message>
        <source>Flow streaks</source>
        <translation>流れの筋</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>追う</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>追従</translation>
    </message>
    <message>
        <source>Follows a loss; without one, the game stops and says so.</source>
        <translation>敗北後に進むレベルです。なければゲームが止まり、敗北を表示します。</translation>
    </message>
    <message>
        <source>Follows a win; without one, the game stops and says so.</source>
        <translation>勝利後に進むレベルです。なければゲームが止まり、勝利を表示します。</translation>
    </message>
    <message>
        <source>Follows the player, as far as the view stays inside this entity. When off, the view is centred on this entity.</source>
        <translation>画面がこのエンティティ内に収まる範囲でプレイヤーを追います。オフならこのエンティティを中心に映します。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>足先</translation>
    </message>
    <message>
        <source>Foot speed</source>
        <translation>歩く速さ</translation>
    </message>
    <message>
        <source>For the composer.</source>
        <translation>作曲者用のメモです。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向き</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>4方向</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frames in a second.</source>
        <translation>1秒あたりのフレーム数です。</translation>
    </message>
    <message>
        <source>Frames with the same pixels share one place.</source>
        <translation>同じピクセルのフレームは1か所を共有します。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>周波数</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>From a death until then.</source>
        <translation>死亡から復活までの時間です。</translation>
    </message>
    <message>
        <source>From a floater to its shadow.</source>
        <translation>浮遊物から影までのずれです。</translation>
    </message>
    <message>
        <source>From back to front.</source>
        <translation>奥から手前の順です。</translation>
    </message>
    <message>
        <source>From its tags and timings.</source>
        <translation>タグとタイミングから作られます。</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre, as it faces right.</source>
        <translation>右向きのときの、エンティティの中心からの位置です。</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre, in shares of its size.</source>
        <translation>エンティティの中心から、サイズに対する比で表します。</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre.</source>
        <translation>エンティティの中心からの位置です。</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre. It turns and mirrors with the entity.</source>
        <translation>エンティティの中心からの位置です。一緒に回転・反転します。</translation>
    </message>
    <message>
        <source>From the left.</source>
        <translation>左からの位置です。</translation>
    </message>
    <message>
        <source>From the middle to the outermost feet, at rest.</source>
        <translation>静止時の、中央から一番外の足までの距離です。</translation>
    </message>
    <message>
        <source>From the player to the middle of the view.</source>
        <translation>プレイヤーから画面中央までのずれです。</translation>
    </message>
    <message>
        <source>From the screen&apos;s edge inwards; from its middle, right and down.</source>
        <translation>画面の端からは内側へ、中央からは右と下へ測ります。</translation>
    </message>
    <message>
        <source>From the start.</source>
        <translation>開始からの時間です。</translation>
    </message>
    <message>
        <source>From the target. It turns and mirrors with it.</source>
        <translation>対象からの位置です。一緒に回転・反転します。</translation>
    </message>
    <message>
        <source>From the top.</source>
        <translation>上からの位置です。</translation>
    </message>
    <message>
        <source>From there to the outermost hips.</source>
        <translation>そこから一番外の腰までの距離です。</translation>
    </message>
    <message>
        <source>From this combo on, rows between beats count too.</source>
        <translation>このコンボ以降は、拍の間の行も対象になります。</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>フル</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>ゲイン</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>歩き方</translation>
    </message>
    <message>
        <source>Gamepad buttons that hold it.</source>
        <translation>割り当てるゲームパッドのボタンです。</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>Gives off particles.</source>
        <translation>パーティクルを放出します。</translation>
    </message>
    <message>
        <source>Glide</source>
        <translation>滑走</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>グロー</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>GOOD</translation>
    </message>
    <message>
        <source>Good points</source>
        <translation>グッドの得点</translation>
    </message>
    <message>
        <source>Good window</source>
        <translation>グッドの判定幅</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Gravity or wind, in world directions.</source>
        <translation>ワールド方向の重力や風です。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>接地</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危険物</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>回復する</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Heard as a foot lands.</source>
        <translation>足が着地したときに鳴ります。</translation>
    </message>
    <message>
        <source>Heard as it is knocked over.</source>
        <translation>倒されたときに鳴ります。</translation>
    </message>
    <message>
        <source>Heard as it sets off for a click or to roam.</source>
        <translation>クリック先や散策へ出発するときに鳴ります。</translation>
    </message>
    <message>
        <source>Heard when something falls in; without one, a built-in splash.</source>
        <translation>何かが落ちたときに鳴ります。なければ内蔵の水音を使います。</translation>
    </message>
    <message>
        <source>Heard where a click lands.</source>
        <translation>クリックした場所で鳴ります。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Heights lighten and darken the water, pick from a palette, or thin its colour.</source>
        <translation>高さに応じて、水の明暗を変えるか、パレットから色を選ぶか、色を薄めます。</translation>
    </message>
    <message>
        <source>Hidden, it still collides and its entities still play.</source>
        <translation>非表示でも衝突し、エンティティも動きます。</translation>
    </message>
    <message>
        <source>High down</source>
        <translation>高い下り坂</translation>
    </message>
    <message>
        <source>High up</source>
        <translation>高い上り坂</translation>
    </message>
    <message>
        <source>High-pass above 0 and low-pass below, with the corner at twice this.</source>
        <translation>正ならハイパス、負ならローパスで、カットオフはこの2倍です。</translation>
    </message>
    <message>
        <source>Higher is drawn in front. Equals are drawn in the level&apos;s order.</source>
        <translation>大きいほど手前に描かれます。同じならレベル内の順です。</translation>
    </message>
    <message>
        <source>Higher makes shorter waves: one is 2π / period long.</source>
        <translation>大きいほど波が短くなります。波長は 2π / 周期です。</translation>
    </message>
    <message>
        <source>Hip spread</source>
        <translation>腰の広がり</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>腰</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Holds each sample for a hundred times this many.</source>
        <translation>各サンプルをこの100倍の長さだけ保持します。</translation>
    </message>
    <message>
        <source>Holds the number of hits since the last miss.</source>
        <translation>最後のミス以降のヒット数が入ります。</translation>
    </message>
    <message>
        <source>How a particle moves.</source>
        <translation>パーティクルの動き方です。</translation>
    </message>
    <message>
        <source>How a particle without a texture looks.</source>
        <translation>テクスチャのないパーティクルの見た目です。</translation>
    </message>
    <message>
        <source>How a player moves.</source>
        <translation>プレイヤーの動き方です。</translation>
    </message>
    <message>
        <source>How a single picture is cut into frames.</source>
        <translation>1枚の絵をフレームに分ける方法です。</translation>
    </message>
    <message>
        <source>How colours that the palette lacks are mixed.</source>
        <translation>パレットにない色の混ぜ方です。</translation>
    </message>
    <message>
        <source>How far a running jump goes on level ground. It decides the jump&apos;s own gravity; with 0, that is the level&apos;s.</source>
        <translation>平地で走りジャンプが届く距離です。ジャンプ中の重力が決まり、0 ならレベルの重力を使います。</translation>
    </message>
    <message>
        <source>How far above their foot notes are to be hit.</source>
        <translation>レーンの下端から判定位置までの高さです。</translation>
    </message>
    <message>
        <source>How far ahead notes come into sight.</source>
        <translation>ノーツがどれだけ先から見えるかです。</translation>
    </message>
    <message>
        <source>How far behind that it keeps.</source>
        <translation>後ろに保つ距離です。</translation>
    </message>
    <message>
        <source>How far into it a victim may stray unhurt. It is ignored with a collider.</source>
        <translation>ダメージなしで入り込める深さです。コライダーがあると無視されます。</translation>
    </message>
    <message>
        <source>How far into the tick it came. Rhythm is judged by it. Below 0, it came that many ticks before the game heard of it.</source>
        <translation>ティック内での入力時刻で、リズム判定に使われます。0 未満なら、ゲームに届くそのティック数前の入力です。</translation>
    </message>
    <message>
        <source>How far the body bends for each unit of speed. At rest it is straight.</source>
        <translation>速さ1単位あたりの体の曲がりです。静止時はまっすぐです。</translation>
    </message>
    <message>
        <source>How far the direction swings each way. 0 holds it still.</source>
        <translation>方向が左右に振れる角度です。0 なら振れません。</translation>
    </message>
    <message>
        <source>How far the highest ripples lift its picture.</source>
        <translation>最も高い波紋が絵を持ち上げる量です。</translation>
    </message>
    <message>
        <source>How far the pitch varies each time it plays.</source>
        <translation>再生ごとのピッチのばらつきです。</translation>
    </message>
    <message>
        <source>How far the volume swings. It needs a repeat time.</source>
        <translation>音量の揺れ幅です。リピート時間が必要です。</translation>
    </message>
    <message>
        <source>How fast a swimmer turns towards the keys held.</source>
        <translation>泳ぐときに、押したキーの方へ向く速さです。</translation>
    </message>
    <message>
        <source>How fast it drifts while it is idle.</source>
        <translation>待機中に漂う速さです。</translation>
    </message>
    <message>
        <source>How fast it plays at rest.</source>
        <translation>静止時の再生速度です。</translation>
    </message>
    <message>
        <source>How fast it plays.</source>
        <translation>再生速度です。</translation>
    </message>
    <message>
        <source>How fast it runs.</source>
        <translation>走る速さです。</translation>
    </message>
    <message>
        <source>How fast it swims.</source>
        <translation>泳ぐ速さです。</translation>
    </message>
    <message>
        <source>How fast it travels.</source>
        <translation>移動する速さです。</translation>
    </message>
    <message>
        <source>How fast it turns, which is always the shorter way.</source>
        <translation>旋回の速さです。常に近い方へ回ります。</translation>
    </message>
    <message>
        <source>How fast its letters appear.</source>
        <translation>文字が現れる速さです。</translation>
    </message>
    <message>
        <source>How fast its picture scrolls: 1 with the world, 0 not at all.</source>
        <translation>絵のスクロール速度です。1 はワールドと同じ、0 は動きません。</translation>
    </message>
    <message>
        <source>How fast its victim is thrown away.</source>
        <translation>相手をはじき飛ばす速さです。</translation>
    </message>
    <message>
        <source>How fast that player rebounds.</source>
        <translation>踏んだプレイヤーが跳ね返る速さです。</translation>
    </message>
    <message>
        <source>How fast the sequence plays.</source>
        <translation>シーケンスの再生速度です。</translation>
    </message>
    <message>
        <source>How fast they can turn.</source>
        <translation>旋回できる速さです。</translation>
    </message>
    <message>
        <source>How fast they cruise.</source>
        <translation>普段泳ぐ速さです。</translation>
    </message>
    <message>
        <source>How hard the body dips as its feet land.</source>
        <translation>足の着地で体が沈む強さです。</translation>
    </message>
    <message>
        <source>How high a jump from level ground goes.</source>
        <translation>平地からのジャンプの高さです。</translation>
    </message>
    <message>
        <source>How high a step goes.</source>
        <translation>足を上げる高さです。</translation>
    </message>
    <message>
        <source>How high it jumps at a wall that is in its way.</source>
        <translation>行く手の壁で跳ぶ高さです。</translation>
    </message>
    <message>
        <source>How it is cut into frames.</source>
        <translation>フレームへの分け方です。</translation>
    </message>
    <message>
        <source>How it must compare.</source>
        <translation>比較の方法です。</translation>
    </message>
    <message>
        <source>How it treats things with mass, unless their own buoyancy says otherwise.</source>
        <translation>質量を持つものの扱いです。それ自身の浮力の設定が優先されます。</translation>
    </message>
    <message>
        <source>How its colours are converted.</source>
        <translation>色の変換方法です。</translation>
    </message>
    <message>
        <source>How its surface moves, unless it is rotated.</source>
        <translation>水面の動き方です。回転していると動きません。</translation>
    </message>
    <message>
        <source>How long a step takes, in seconds or in beats.</source>
        <translation>1ステップの長さです。秒または拍で表します。</translation>
    </message>
    <message>
        <source>How long a step takes. At speed, steps are quicker.</source>
        <translation>1歩にかかる時間です。速く動くと短くなります。</translation>
    </message>
    <message>
        <source>How long a test runs it, at 60 a second. 0 is until 10 s after its last input.</source>
        <translation>テストで実行する長さです（毎秒 60）。0 なら最後の入力の10秒後までです。</translation>
    </message>
    <message>
        <source>How long each bob rises.</source>
        <translation>1回の浮き上がりの時間です。</translation>
    </message>
    <message>
        <source>How long it lies before it gets up.</source>
        <translation>起き上がるまでの時間です。</translation>
    </message>
    <message>
        <source>How long it shows.</source>
        <translation>表示する時間です。</translation>
    </message>
    <message>
        <source>How long the view takes to come here from elsewhere.</source>
        <translation>画面が他の場所からここへ移る時間です。</translation>
    </message>
    <message>
        <source>How loud music and effects are, and how they carry.</source>
        <translation>音楽と効果音の音量と届き方です。</translation>
    </message>
    <message>
        <source>How many are full.</source>
        <translation>満たされている数です。</translation>
    </message>
    <message>
        <source>How many columns the map that it came from numbers its tiles by.</source>
        <translation>元のマップがタイル番号に使っている列数です。</translation>
    </message>
    <message>
        <source>How many fish. The first is the entity itself, and the others look like it.</source>
        <translation>魚の数です。1匹目はエンティティ自身で、残りは同じ見た目になります。</translation>
    </message>
    <message>
        <source>How many particles, even if the emitter is off.</source>
        <translation>パーティクルの数です。エミッターがオフでも出ます。</translation>
    </message>
    <message>
        <source>How many pixels each of the font&apos;s covers.</source>
        <translation>フォントの1ピクセルが占めるピクセル数です。</translation>
    </message>
    <message>
        <source>How many pixels one world unit, u, covers.</source>
        <translation>ワールドの1単位 u が占めるピクセル数です。</translation>
    </message>
    <message>
        <source>How many places the row has.</source>
        <translation>列に並ぶ枠の数です。</translation>
    </message>
    <message>
        <source>How many there were.</source>
        <translation>元の数です。</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>数です。</translation>
    </message>
    <message>
        <source>How much a tentacle writhes.</source>
        <translation>触手のうねる量です。</translation>
    </message>
    <message>
        <source>How much ambient and point lights colour it.</source>
        <translation>環境光とライトの影響の強さです。</translation>
    </message>
    <message>
        <source>How much each goes its own way.</source>
        <translation>それぞれが気ままに泳ぐ度合いです。</translation>
    </message>
    <message>
        <source>How much each step&apos;s length, height and timing vary. Monsters have a lot.</source>
        <translation>1歩ごとの長さ、高さ、タイミングのばらつきです。モンスターでは大きくします。</translation>
    </message>
    <message>
        <source>How much it makes for their middle.</source>
        <translation>仲間の中心へ向かう度合いです。</translation>
    </message>
    <message>
        <source>How much it swims the way that they do.</source>
        <translation>仲間と同じ向きに泳ぐ度合いです。</translation>
    </message>
    <message>
        <source>How much of it hangs in the air, which shows even by day.</source>
        <translation>空気中ににじむ光の量です。昼間でも見えます。</translation>
    </message>
    <message>
        <source>How much of the change shows. 0 is none.</source>
        <translation>変化を反映する量です。0 は変化なしです。</translation>
    </message>
    <message>
        <source>How much slopes bend what lies below, by up to 7 pixels.</source>
        <translation>水面の傾きが下の絵をずらす量です。最大7ピクセルです。</translation>
    </message>
    <message>
        <source>How much water dulls sound. 0 is not at all.</source>
        <translation>水中で音がこもる量です。0 はこもりません。</translation>
    </message>
    <message>
        <source>How much. Damage below 0 heals, and a shake is in pixels.</source>
        <translation>量です。負のダメージは回復で、揺れはピクセル単位です。</translation>
    </message>
    <message>
        <source>How often it is played.</source>
        <translation>再生する回数です。</translation>
    </message>
    <message>
        <source>How pixels become text. Smallest tries each, and compares them zipped.</source>
        <translation>ピクセルをテキストにする方法です。「最小」はすべて試し、圧縮後のサイズで選びます。</translation>
    </message>
    <message>
        <source>How quickly it gets going, and stops.</source>
        <translation>動き出しと停止の速さです。</translation>
    </message>
    <message>
        <source>How quickly it slows. It coasts speed / drag.</source>
        <translation>減速の速さです。惰性で「速さ / 抵抗」だけ進みます。</translation>
    </message>
    <message>
        <source>How quickly things stop spinning.</source>
        <translation>回転が止まる速さです。</translation>
    </message>
    <message>
        <source>How quickly things take on the liquid&apos;s velocity, on each axis. A body that enters at speed v coasts v / drag.</source>
        <translation>軸ごとの、液体の速度になじむ速さです。速さ v で入った物体は「v / 抵抗」だけ進みます。</translation>
    </message>
    <message>
        <source>How quickly things with mass slow down.</source>
        <translation>質量を持つものが減速する速さです。</translation>
    </message>
    <message>
        <source>How the feet move.</source>
        <translation>足の動き方です。</translation>
    </message>
    <message>
        <source>How the legs are drawn.</source>
        <translation>脚の描き方です。</translation>
    </message>
    <message>
        <source>How the value goes on to the next key.</source>
        <translation>次のキーへの値の変わり方です。</translation>
    </message>
    <message>
        <source>How they carry a body that has mass.</source>
        <translation>質量のある体の支え方です。</translation>
    </message>
    <message>
        <source>However fast it goes, it bends no further. 0 sets no cap.</source>
        <translation>どれだけ速くてもこれ以上は曲がりません。0 は上限なしです。</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>被弾</translation>
    </message>
    <message>
        <source>Hurts what touches it.</source>
        <translation>触れたものにダメージを与えます。</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Imported columns</source>
        <translation>インポート時の列数</translation>
    </message>
    <message>
        <source>In</source>
        <translation>イン</translation>
    </message>
    <message>
        <source>In a level, an entity&apos;s id, or nothing for the level itself. In a sprite, a part of the entity that plays it, or nothing for that entity itself.</source>
        <translation>レベルではエンティティの ID で、空ならレベル自身です。スプライトでは再生するエンティティのパーツで、空ならそのエンティティ自身です。</translation>
    </message>
    <message>
        <source>In a sheet, 1000 times its row plus its column.</source>
        <translation>シートでは、行の1000倍に列を足した値です。</translation>
    </message>
    <message>
        <source>In beats a minute, for palettes that change on the beat.</source>
        <translation>1分あたりの拍数です。ビートで変化するパレットに使われます。</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>手前に描く</translation>
    </message>
    <message>
        <source>In its loop. With more, the net moves further.</source>
        <translation>1ループのフレーム数です。多いほど網が大きく動きます。</translation>
    </message>
    <message>
        <source>In liquid</source>
        <translation>液体の中</translation>
    </message>
    <message>
        <source>In order of time.</source>
        <translation>時間順です。</translation>
    </message>
    <message>
        <source>In the order of their indices.</source>
        <translation>インデックス順です。</translation>
    </message>
    <message>
        <source>In the world it is centred on the entity. Otherwise it is fixed to the screen.</source>
        <translation>ワールドではエンティティの中心に、それ以外は画面に固定されます。</translation>
    </message>
    <message>
        <source>In which overlapping tiles are drawn.</source>
        <translation>重なるタイルを描く順序です。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Indexed</source>
        <translation>インデックスカラー</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Input action</source>
        <translation>入力アクション</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>内側の余裕</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>楽器</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>楽器</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Interact</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Invulnerability</source>
        <translation>無敵時間</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Is kept at the points that are left, for a gauge or a rule.</source>
        <translation>残りの体力が常に入ります。ゲージやルールに使えます。</translation>
    </message>
    <message>
        <source>Is shown on a miss, in place of the usual word.</source>
        <translation>ミスのとき、通常の言葉の代わりに表示されます。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島</translation>
    </message>
    <message>
        <source>It also turns this far from its start. 0 sets no limit.</source>
        <translation>開始位置からこの距離でも折り返します。0 は制限なしです。</translation>
    </message>
    <message>
        <source>It bends as if it always swam this fast.</source>
        <translation>常にこの速さで泳いでいるかのように曲がります。</translation>
    </message>
    <message>
        <source>It can still jump this long after walking off a ledge.</source>
        <translation>足場から落ちた後も、この時間はジャンプできます。</translation>
    </message>
    <message>
        <source>It dies away at this distance.</source>
        <translation>この距離で消えます。</translation>
    </message>
    <message>
        <source>It dies away this far below its top. 0 is never.</source>
        <translation>上端からこの深さで消えます。0 は消えません。</translation>
    </message>
    <message>
        <source>It dies once something that moves has squeezed it by this share of its size.</source>
        <translation>動くものにサイズのこの割合だけ押しつぶされると死亡します。</translation>
    </message>
    <message>
        <source>It fades out over this last part of its life. 0 pops.</source>
        <translation>寿命の最後のこの時間でフェードアウトします。0 なら突然消えます。</translation>
    </message>
    <message>
        <source>It falls in line behind those that followed the same entity before it.</source>
        <translation>同じエンティティを先に追っているものの後ろに並びます。</translation>
    </message>
    <message>
        <source>It fires only once on each visit to the level.</source>
        <translation>レベルに入るたびに一度だけ発動します。</translation>
    </message>
    <message>
        <source>It first affects the tick after this one.</source>
        <translation>この次のティックから効きます。</translation>
    </message>
    <message>
        <source>It has been playing for at least this long.</source>
        <translation>再生時間がこれ以上であること。</translation>
    </message>
    <message>
        <source>It has been playing for less than this. 0 sets no limit.</source>
        <translation>再生時間がこれ未満であること。0 は制限なしです。</translation>
    </message>
    <message>
        <source>It is locked unless all hold.</source>
        <translation>すべて満たすまで鍵がかかっています。</translation>
    </message>
    <message>
        <source>It is panned, fades with distance and is muffled under water. Switch it off for the interface.</source>
        <translation>位置でパンし、距離で減衰し、水中でこもります。UI の音ではオフにします。</translation>
    </message>
    <message>
        <source>It is removed after this long. 0 is never.</source>
        <translation>この時間で消えます。0 は消えません。</translation>
    </message>
    <message>
        <source>It is removed when it hits a victim or a wall, as a projectile is.</source>
        <translation>弾のように、相手や壁に当たると消えます。</translation>
    </message>
    <message>
        <source>It is stretched to last this many beats, and a sprite&apos;s loop keeps in step with the level&apos;s beat. With 0 it goes by the clock.</source>
        <translation>この拍数に合わせて伸縮し、スプライトのループはレベルのビートに同期します。0 なら時間どおりです。</translation>
    </message>
    <message>
        <source>It must come true.</source>
        <translation>成り立つ必要があります。</translation>
    </message>
    <message>
        <source>It only chases what is this near. 0 sets no limit.</source>
        <translation>この距離内のものだけを追います。0 は制限なしです。</translation>
    </message>
    <message>
        <source>It only has the view while the player is inside it.</source>
        <translation>プレイヤーが中にいる間だけ有効になります。</translation>
    </message>
    <message>
        <source>It only hurts what has this tag, prefab or id. Without one, only players.</source>
        <translation>このタグ、プレハブ、ID を持つものだけを傷つけます。空ならプレイヤーだけです。</translation>
    </message>
    <message>
        <source>It only stops what comes from above. A player drops through with Down and jump.</source>
        <translation>上から来るものだけを止めます。プレイヤーは下＋ジャンプですり抜けます。</translation>
    </message>
    <message>
        <source>It starts as if it had been running this long.</source>
        <translation>すでにこの時間動いていた状態で始まります。</translation>
    </message>
    <message>
        <source>It stays within the edge and the shores of its ripples.</source>
        <translation>波紋の縁と岸の内側にとどまります。</translation>
    </message>
    <message>
        <source>It swims to wherever the player clicks.</source>
        <translation>プレイヤーがクリックした場所へ泳ぎます。</translation>
    </message>
    <message>
        <source>It turns away from those that are this near.</source>
        <translation>この距離まで近づいた仲間を避けます。</translation>
    </message>
    <message>
        <source>Its animations.</source>
        <translation>アニメーションの一覧です。</translation>
    </message>
    <message>
        <source>Its cells refer to these by position.</source>
        <translation>セルは並び順でこれらを参照します。</translation>
    </message>
    <message>
        <source>Its colours go from trough to crest. Clear ones are skipped.</source>
        <translation>色は波の谷から山の順です。透明色は飛ばします。</translation>
    </message>
    <message>
        <source>Its cutscenes.</source>
        <translation>カットシーンの一覧です。</translation>
    </message>
    <message>
        <source>Its entity layer. Without one it is in front of all.</source>
        <translation>所属するエンティティレイヤーです。なければ最前面です。</translation>
    </message>
    <message>
        <source>Its file left the frequency empty, which ZzFXM plays as silence.</source>
        <translation>ファイルの周波数が空のため、ZzFXM では無音になります。</translation>
    </message>
    <message>
        <source>Its height.</source>
        <translation>高さです。</translation>
    </message>
    <message>
        <source>Its id.</source>
        <translation>ID です。</translation>
    </message>
    <message>
        <source>Its own picture, in place of the sheet&apos;s.</source>
        <translation>シートの絵の代わりに使う専用の絵です。</translation>
    </message>
    <message>
        <source>Its path, such as sprite.opacity or colors.3. Keys on transform.position and transform.rotation are offsets from where the entity is placed.</source>
        <translation>sprite.opacity や colors.3 のようなパスです。transform.position と transform.rotation のキーは配置位置からの差です。</translation>
    </message>
    <message>
        <source>Its path, such as sprite.opacity.</source>
        <translation>sprite.opacity のようなパスです。</translation>
    </message>
    <message>
        <source>Its tempo.</source>
        <translation>テンポです。</translation>
    </message>
    <message>
        <source>Its thickness at the foot.</source>
        <translation>足先での太さです。</translation>
    </message>
    <message>
        <source>Its title, author and licence.</source>
        <translation>タイトル、作者、ライセンスです。</translation>
    </message>
    <message>
        <source>Its top left, with y counted downwards.</source>
        <translation>左上の位置です。y は下向きに数えます。</translation>
    </message>
    <message>
        <source>Its value in a new game.</source>
        <translation>新しいゲームでの値です。</translation>
    </message>
    <message>
        <source>Its value, if that is a colour.</source>
        <translation>色の場合の値です。</translation>
    </message>
    <message>
        <source>Its value, if that is a file&apos;s path.</source>
        <translation>ファイルパスの場合の値です。</translation>
    </message>
    <message>
        <source>Its value, if that is a number.</source>
        <translation>数値の場合の値です。</translation>
    </message>
    <message>
        <source>Its value, if that is a place.</source>
        <translation>位置の場合の値です。</translation>
    </message>
    <message>
        <source>Its value, if that is a whole number.</source>
        <translation>整数の場合の値です。</translation>
    </message>
    <message>
        <source>Its value, if that is an entity&apos;s id.</source>
        <translation>エンティティ ID の場合の値です。</translation>
    </message>
    <message>
        <source>Its value, if that is text.</source>
        <translation>テキストの場合の値です。</translation>
    </message>
    <message>
        <source>Its value, if that is true or false.</source>
        <translation>真偽値の場合の値です。</translation>
    </message>
    <message>
        <source>Its width.</source>
        <translation>幅です。</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Judges key presses against the beat.</source>
        <translation>キー入力をビートに対して判定します。</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>ジャンプの先行入力</translation>
    </message>
    <message>
        <source>Jump cut</source>
        <translation>ジャンプの打ち切り</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>ジャンプの高さ</translation>
    </message>
    <message>
        <source>Jump scale factor</source>
        <translation>ジャンプの倍率</translation>
    </message>
    <message>
        <source>Keeps it from being edited by accident.</source>
        <translation>誤って編集するのを防ぎます。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Kg</source>
        <translation>Kg</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Knees</source>
        <translation>ひざ</translation>
    </message>
    <message>
        <source>Knockback</source>
        <translation>ノックバック</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>前回</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>Latency variable</source>
        <translation>遅延の変数</translation>
    </message>
    <message>
        <source>Latin-1</source>
        <translation>Latin-1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Lead in</source>
        <translation>前奏の拍数</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>出る</translation>
    </message>
    <message>
        <source>Leaves out the assets that no level needs.</source>
        <translation>どのレベルにも必要ないアセットを除きます。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Left down</source>
        <translation>左下へ</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>左ショルダー</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>左トリガー</translation>
    </message>
    <message>
        <source>Left up</source>
        <translation>左上へ</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Less than</source>
        <translation>より小さい</translation>
    </message>
    <message>
        <source>Lets it fall, float and be pushed.</source>
        <translation>落ちたり、浮いたり、押されたりするようになります。</translation>
    </message>
    <message>
        <source>Lets it take several hits.</source>
        <translation>複数回の攻撃に耐えられるようになります。</translation>
    </message>
    <message>
        <source>Letting go of jump keeps this share of the rising speed. 1 makes every jump full.</source>
        <translation>ジャンプを離したとき、上昇速度をこの割合だけ残します。1 なら常に最大ジャンプです。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>持ち上げ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Lights what is near it.</source>
        <translation>周りを照らします。</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>脚の見た目</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>線</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Linear gain.</source>
        <translation>線形のゲインです。</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Lines and polygons that ripples reflect off.</source>
        <translation>波紋が反射する線や多角形です。</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>ライティング</translation>
    </message>
    <message>
        <source>Lock palette</source>
        <translation>パレットに固定</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>ループ終了</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>ループ開始</translation>
    </message>
    <message>
        <source>Loop step</source>
        <translation>ループ先のステップ</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>ループする</translation>
    </message>
    <message>
        <source>Loose tiles</source>
        <translation>自由配置のタイル</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>Lose level</source>
        <translation>敗北時のレベル</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>敗北する</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>劣化なし</translation>
    </message>
    <message>
        <source>Low down</source>
        <translation>低い下り坂</translation>
    </message>
    <message>
        <source>Low up</source>
        <translation>低い上り坂</translation>
    </message>
    <message>
        <source>Makes it solid.</source>
        <translation>実体を持たせます。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Max bend</source>
        <translation>最大の曲がり</translation>
    </message>
    <message>
        <source>Measures latency and judges nothing: the player taps along with the beat, and the latency variable is set.</source>
        <translation>判定せずに遅延を測ります。プレイヤーがビートに合わせてタップすると、遅延の変数が設定されます。</translation>
    </message>
    <message>
        <source>Merge duplicates</source>
        <translation>重複を統合</translation>
    </message>
    <message>
        <source>Merged strays, and a map&apos;s colour key.</source>
        <translation>統合したはぐれ色と、マップのカラーキーです。</translation>
    </message>
    <message>
        <source>Min depth</source>
        <translation>最小の深さ</translation>
    </message>
    <message>
        <source>Mirrors it left to right.</source>
        <translation>左右に反転します。</translation>
    </message>
    <message>
        <source>Mirrors it left to right. Art should face right.</source>
        <translation>左右に反転します。絵は右向きに描いてください。</translation>
    </message>
    <message>
        <source>Mirrors it top to bottom.</source>
        <translation>上下に反転します。</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>MISS</translation>
    </message>
    <message>
        <source>Miss text</source>
        <translation>ミスのテキスト</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Modulation</source>
        <translation>モジュレーション</translation>
    </message>
    <message>
        <source>More than</source>
        <translation>より大きい</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Move camera</source>
        <translation>カメラを移動</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Moves every picture right and down from its cell.</source>
        <translation>すべての絵をセルから右下へずらします。</translation>
    </message>
    <message>
        <source>Moves it to and fro through points.</source>
        <translation>点を通って往復させます。</translation>
    </message>
    <message>
        <source>Moves its picture, and its tiles&apos; collision too.</source>
        <translation>絵と、タイルの当たり判定をずらします。</translation>
    </message>
    <message>
        <source>Moves the picture and nothing else.</source>
        <translation>絵だけをずらします。</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>移動中</translation>
    </message>
    <message>
        <source>Muffling</source>
        <translation>こもり</translation>
    </message>
    <message>
        <source>Multiplies its colour, by stops in order of time.</source>
        <translation>時間順のストップで色を乗算します。</translation>
    </message>
    <message>
        <source>Multiplies its colours.</source>
        <translation>色を乗算します。</translation>
    </message>
    <message>
        <source>Multiplies its opacity, by points in order of time.</source>
        <translation>時間順の点で不透明度を乗算します。</translation>
    </message>
    <message>
        <source>Multiplies its size, by points in order of time.</source>
        <translation>時間順の点でサイズを乗算します。</translation>
    </message>
    <message>
        <source>Multiplies the channel&apos;s level.</source>
        <translation>チャンネルのレベルを乗算します。</translation>
    </message>
    <message>
        <source>Multiplies the font&apos;s colours.</source>
        <translation>フォントの色を乗算します。</translation>
    </message>
    <message>
        <source>Multiplies the song&apos;s tempo, and leaves its pitch alone.</source>
        <translation>ピッチを変えずに曲のテンポを乗算します。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Names that rules and hazards can ask for.</source>
        <translation>ルールや危険物が対象の指定に使う名前です。</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>原寸</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>Never dies</source>
        <translation>死亡しない</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>ニューゲーム</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>Not equal to</source>
        <translation>等しくない</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ノーツ</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノーツ</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>連番</translation>
    </message>
    <message>
        <source>Of a cell.</source>
        <translation>セルの大きさです。</translation>
    </message>
    <message>
        <source>Of all the lanes together.</source>
        <translation>全レーンを合わせた幅です。</translation>
    </message>
    <message>
        <source>Of each tile in the sheet.</source>
        <translation>シート内の各タイルの大きさです。</translation>
    </message>
    <message>
        <source>Of every second leg, on the far side.</source>
        <translation>奥側にある1本おきの脚の色です。</translation>
    </message>
    <message>
        <source>Of its grid.</source>
        <translation>グリッドの値です。</translation>
    </message>
    <message>
        <source>Of its notes.</source>
        <translation>ノーツの色です。</translation>
    </message>
    <message>
        <source>Of still water.</source>
        <translation>静かな水の色です。</translation>
    </message>
    <message>
        <source>Of the bytes that were read.</source>
        <translation>読み込んだデータのダイジェストです。</translation>
    </message>
    <message>
        <source>Of the frames that had one.</source>
        <translation>ピボットがあったフレームの値です。</translation>
    </message>
    <message>
        <source>Of the highest ripples.</source>
        <translation>最も高い波紋の色です。</translation>
    </message>
    <message>
        <source>Of the lowest.</source>
        <translation>最も低い波紋の色です。</translation>
    </message>
    <message>
        <source>Of the near legs.</source>
        <translation>手前の脚の色です。</translation>
    </message>
    <message>
        <source>Of the song that was read.</source>
        <translation>読み込んだ曲の値です。</translation>
    </message>
    <message>
        <source>Of the wave that a hard splash makes. 0 keeps the surface flat.</source>
        <translation>強い着水で立つ波の高さです。0 なら水面は平らなままです。</translation>
    </message>
    <message>
        <source>Offbeat combo</source>
        <translation>裏拍のコンボ</translation>
    </message>
    <message>
        <source>Offbeat good</source>
        <translation>裏拍のグッド</translation>
    </message>
    <message>
        <source>Offbeat perfect</source>
        <translation>裏拍のパーフェクト</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>On a ladder.</source>
        <translation>はしごにいます。</translation>
    </message>
    <message>
        <source>On death</source>
        <translation>消滅時</translation>
    </message>
    <message>
        <source>On save</source>
        <translation>保存時に実行</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一度だけ</translation>
    </message>
    <message>
        <source>One</source>
        <translation>1方向</translation>
    </message>
    <message>
        <source>One for each channel. The first sets the pattern&apos;s length.</source>
        <translation>チャンネルごとに1つです。最初のものがパターンの長さを決めます。</translation>
    </message>
    <message>
        <source>One for each row. 0 holds, a whole number starts a note, below 0 stops it, and a fraction quietens it.</source>
        <translation>行ごとに1つです。0 は継続、整数は発音、負は停止、小数部は減音です。</translation>
    </message>
    <message>
        <source>One number for each channel, such as x and y, or red, green, blue and alpha from 0 to 255. A switch is 0 or 1.</source>
        <translation>x と y、または 0～255 の赤、緑、青、アルファなど、成分ごとの数値です。スイッチは 0 か 1 です。</translation>
    </message>
    <message>
        <source>One of the level&apos;s, which plays from its start.</source>
        <translation>最初から再生する、レベルのタイムラインです。</translation>
    </message>
    <message>
        <source>One that had the colour, counted row by row; -1 for none.</source>
        <translation>その色だったピクセルを行順に数えた位置です。なければ -1 です。</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>一方通行</translation>
    </message>
    <message>
        <source>Only this lane sets it off, counted from 1. 0 is any.</source>
        <translation>このレーン（1 から）だけで発動します。0 はすべてです。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Opacity over life</source>
        <translation>寿命に沿った不透明度</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Oscillation</source>
        <translation>振動</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Otherwise its tiles are only scenery.</source>
        <translation>オフならタイルはただの背景です。</translation>
    </message>
    <message>
        <source>Otherwise only walls turn it, and it walks off ledges.</source>
        <translation>オフなら壁でだけ折り返し、足場から落ちます。</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>アウト</translation>
    </message>
    <message>
        <source>Out of liquid</source>
        <translation>液体の外</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>外向き</translation>
    </message>
    <message>
        <source>Over life</source>
        <translation>寿命に合わせる</translation>
    </message>
    <message>
        <source>Overrides single values of any liquid that it is in.</source>
        <translation>入っている液体の値を個別に上書きします。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>ページサイズ</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Palettes to choose from, in place of each texture&apos;s own.</source>
        <translation>各テクスチャのパレットの代わりに選ばれるパレットです。</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>視差</translation>
    </message>
    <message>
        <source>Parallax origin</source>
        <translation>視差の原点</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>パーティクル</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Pass each colour on to the next index, step through other colours and back, blend through them and back, or jump to one and die away.</source>
        <translation>色を次のインデックスへ送る、他の色を順に往復する、ブレンドしながら往復する、ある色に変わって戻っていく、のいずれかです。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡回</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Patterns that are each as likely to play in its place.</source>
        <translation>同じ確率で代わりに再生されるパターンです。</translation>
    </message>
    <message>
        <source>Pause level</source>
        <translation>ポーズ用のレベル</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>PERFECT</translation>
    </message>
    <message>
        <source>Perfect points</source>
        <translation>パーフェクトの得点</translation>
    </message>
    <message>
        <source>Perfect window</source>
        <translation>パーフェクトの判定幅</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Ping pong</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Pitch jump</source>
        <translation>ピッチジャンプ</translation>
    </message>
    <message>
        <source>Pitch jump time</source>
        <translation>ジャンプの時刻</translation>
    </message>
    <message>
        <source>Pitchless</source>
        <translation>ピッチなし</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>ピボット</translation>
    </message>
    <message>
        <source>Pivots</source>
        <translation>ピボット</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Pixels per unit</source>
        <translation>単位あたりのピクセル</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation>サウンドを再生</translation>
    </message>
    <message>
        <source>Play timeline</source>
        <translation>タイムラインを再生</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Plays a song, and sets the level&apos;s beat.</source>
        <translation>曲を再生し、レベルのビートを決めます。</translation>
    </message>
    <message>
        <source>Plays in place of the synthesiser, at the volume and with the randomness.</source>
        <translation>シンセサイザーの代わりに、音量とランダム性を適用して再生されます。</translation>
    </message>
    <message>
        <source>Plays when its note is hit or demonstrated.</source>
        <translation>ノーツのヒット時やお手本のときに鳴ります。</translation>
    </message>
    <message>
        <source>Plays while this is where the player would return.</source>
        <translation>ここが復活地点になっている間、再生されます。</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Points a particle&apos;s right side the way that it moves.</source>
        <translation>パーティクルの右側を進行方向に向けます。</translation>
    </message>
    <message>
        <source>Points are added to this.</source>
        <translation>得点がここに加算されます。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多角形</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折れ線</translation>
    </message>
    <message>
        <source>Pops</source>
        <translation>はじける場所</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Position is measured from the entity, not from the origin.</source>
        <translation>位置を原点ではなくエンティティから測ります。</translation>
    </message>
    <message>
        <source>Position rotation</source>
        <translation>位置の回転</translation>
    </message>
    <message>
        <source>Position turns and mirrors with the entity.</source>
        <translation>位置がエンティティと一緒に回転・反転します。</translation>
    </message>
    <message>
        <source>Positional</source>
        <translation>位置を反映</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>直前</translation>
    </message>
    <message>
        <source>Prewarm</source>
        <translation>プリウォーム</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Properties that change over time.</source>
        <translation>時間とともに変化するプロパティです。</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Pulls everything with mass outside liquids.</source>
        <translation>液体の外にある、質量を持つものすべてを引きます。</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>列に並ぶ</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Randomness</source>
        <translation>ランダム性</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>到達</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>到達する</translation>
    </message>
    <message>
        <source>Reaching it restores the player&apos;s health.</source>
        <translation>到達するとプレイヤーの体力が回復します。</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>色替え</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Reduce to the limit, keep full colour, index only if nothing is lost, or map onto the sprite&apos;s palette.</source>
        <translation>上限まで減色する、フルカラーのままにする、劣化しない場合のみインデックス化する、スプライトのパレットに割り当てる、のいずれかです。</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>屈折</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相対</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Repeat time</source>
        <translation>リピート時間</translation>
    </message>
    <message>
        <source>Repeat x</source>
        <translation>横に繰り返す</translation>
    </message>
    <message>
        <source>Repeat y</source>
        <translation>縦に繰り返す</translation>
    </message>
    <message>
        <source>Repeats each frame&apos;s edge outwards, against bleeding.</source>
        <translation>にじみを防ぐため、各フレームの縁を外側へ複製します。</translation>
    </message>
    <message>
        <source>Repeats the picture above and below.</source>
        <translation>絵を上下に繰り返します。</translation>
    </message>
    <message>
        <source>Repeats the picture to the left and right.</source>
        <translation>絵を左右に繰り返します。</translation>
    </message>
    <message>
        <source>Replaces the held actions: left, right, up, down, jump, boost, pause and the project&apos;s own.</source>
        <translation>押されているアクションを置き換えます: left、right、up、down、jump、boost、pause とプロジェクト独自のもの。</translation>
    </message>
    <message>
        <source>Respawn delay</source>
        <translation>復活までの時間</translation>
    </message>
    <message>
        <source>Respawns</source>
        <translation>復活する</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休憩</translation>
    </message>
    <message>
        <source>Restart level</source>
        <translation>レベルをリスタート</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>リズム</translation>
    </message>
    <message>
        <source>Riffs</source>
        <translation>リフ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Right down</source>
        <translation>右下へ</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>右ショルダー</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>右トリガー</translation>
    </message>
    <message>
        <source>Right up</source>
        <translation>右上へ</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>輪</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>波紋</translation>
    </message>
    <message>
        <source>Roam</source>
        <translation>散策</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Rotates the other way, or makes a flash swell.</source>
        <translation>逆向きに回すか、フラッシュを徐々に強めます。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Roughens the pitch.</source>
        <translation>ピッチを荒らします。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存する</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>拡大率</translation>
    </message>
    <message>
        <source>Scales foot speed on the bottom of a liquid.</source>
        <translation>液体の底を歩く速さの倍率です。</translation>
    </message>
    <message>
        <source>Scales heights as they are drawn. 0 leaves only refraction.</source>
        <translation>描画時の高さの倍率です。0 なら屈折だけになります。</translation>
    </message>
    <message>
        <source>Scales swim speed while boost is held.</source>
        <translation>ブースト中の泳ぐ速さの倍率です。</translation>
    </message>
    <message>
        <source>Scales the angle while the swimmer boosts.</source>
        <translation>ブースト中の角度の倍率です。</translation>
    </message>
    <message>
        <source>Scales the frequency while the swimmer boosts.</source>
        <translation>ブースト中の周波数の倍率です。</translation>
    </message>
    <message>
        <source>Scales the ripple of a click.</source>
        <translation>クリックで立つ波紋の倍率です。</translation>
    </message>
    <message>
        <source>Scales the ripple of something falling or swimming in.</source>
        <translation>落ちたり泳いで入ったりしたときの波紋の倍率です。</translation>
    </message>
    <message>
        <source>Scales the ripples that it makes as it moves.</source>
        <translation>移動で立つ波紋の倍率です。</translation>
    </message>
    <message>
        <source>Scales the speed of a jump from the bottom.</source>
        <translation>底からのジャンプ速度の倍率です。</translation>
    </message>
    <message>
        <source>Scales the waves of what moves along the surface.</source>
        <translation>水面を動くものが立てる波の倍率です。</translation>
    </message>
    <message>
        <source>Scales their speed as they flee.</source>
        <translation>逃げるときの速さの倍率です。</translation>
    </message>
    <message>
        <source>School</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>Score variable</source>
        <translation>スコアの変数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Seen from above: nothing falls, and at equal z what is lower is in front.</source>
        <translation>真上からの視点です。何も落下せず、z が同じなら下のものが手前になります。</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>Set mission</source>
        <translation>目的を設定</translation>
    </message>
    <message>
        <source>Set property</source>
        <translation>プロパティを設定</translation>
    </message>
    <message>
        <source>Set variable</source>
        <translation>変数を設定</translation>
    </message>
    <message>
        <source>Settle rate</source>
        <translation>落ち着く速さ</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Shadow offset</source>
        <translation>影のオフセット</translation>
    </message>
    <message>
        <source>Shake camera</source>
        <translation>カメラを揺らす</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Shape curve</source>
        <translation>波形カーブ</translation>
    </message>
    <message>
        <source>Shape size</source>
        <translation>形状のサイズ</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>鋭さ</translation>
    </message>
    <message>
        <source>Shores</source>
        <translation>岸</translation>
    </message>
    <message>
        <source>Show dialogue</source>
        <translation>会話を表示</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Shows words and variables.</source>
        <translation>文字と変数を表示します。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Side-on, from the ground to the hips: at most nine tenths of the reach.</source>
        <translation>横視点での地面から腰までの高さです。脚の長さの9割までです。</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>横向き</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>Silences it.</source>
        <translation>消音します。</translation>
    </message>
    <message>
        <source>Silences the channels that are not solo.</source>
        <translation>ソロでないチャンネルを消音します。</translation>
    </message>
    <message>
        <source>Single indices to show in other colours.</source>
        <translation>別の色で表示する個々のインデックスです。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Size over life</source>
        <translation>寿命に沿ったサイズ</translation>
    </message>
    <message>
        <source>Sizes the picture, and not the collider.</source>
        <translation>絵の大きさだけを変え、コライダーは変えません。</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>スキン</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Slope down</source>
        <translation>下り坂</translation>
    </message>
    <message>
        <source>Slope up</source>
        <translation>上り坂</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>実体</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>いずれか</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Song end</source>
        <translation>曲の終わり</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Sounds, particles and triggers.</source>
        <translation>サウンド、パーティクル、トリガーです。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Spawn rate</source>
        <translation>発生率</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>当たると消える</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>スピン</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>水しぶき</translation>
    </message>
    <message>
        <source>Splash sound</source>
        <translation>着水音</translation>
    </message>
    <message>
        <source>Splash volume</source>
        <translation>着水音の音量</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>広がり</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Sprites in place of the plain lanes.</source>
        <translation>標準のレーンの代わりに使うスプライトです。</translation>
    </message>
    <message>
        <source>Sprites to choose from. Without any, a particle is a dot.</source>
        <translation>候補のスプライトです。なければパーティクルはドットになります。</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Standing on something.</source>
        <translation>何かの上に立っています。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>Stay as placed, mirror when going left, or also point along the path.</source>
        <translation>配置のまま、左へ進むとき反転、さらにパスの向きに回転、のいずれかです。</translation>
    </message>
    <message>
        <source>Stay as placed, mirror when going left, or point where it looks. A sprite with directions picks a sequence instead.</source>
        <translation>配置のまま、左へ進むとき反転、見ている方へ回転、のいずれかです。方向付きのスプライトでは代わりにシーケンスを選びます。</translation>
    </message>
    <message>
        <source>Stay at the end, start again, or go back and forth.</source>
        <translation>最後で止まる、最初から繰り返す、往復する、のいずれかです。</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>登れる最大の傾斜</translation>
    </message>
    <message>
        <source>Step sound</source>
        <translation>足音</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>1歩の時間</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>硬さ</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Stomp bounce</source>
        <translation>踏んだときの反発</translation>
    </message>
    <message>
        <source>Stompable</source>
        <translation>踏める</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>引き伸ばす</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>歩幅</translation>
    </message>
    <message>
        <source>Stumble</source>
        <translation>よろめき</translation>
    </message>
    <message>
        <source>Stun</source>
        <translation>硬直</translation>
    </message>
    <message>
        <source>Stunned by a hit, or dead.</source>
        <translation>被弾で硬直しているか、死亡しています。</translation>
    </message>
    <message>
        <source>Submerged</source>
        <translation>水中</translation>
    </message>
    <message>
        <source>Such as title or author.</source>
        <translation>title や author などです。</translation>
    </message>
    <message>
        <source>Surface colour</source>
        <translation>水面の色</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>浮遊</translation>
    </message>
    <message>
        <source>Sustain</source>
        <translation>サステイン</translation>
    </message>
    <message>
        <source>Sustain volume</source>
        <translation>サステイン音量</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Swaps its axes, before any mirroring.</source>
        <translation>反転の前に縦横を入れ替えます。</translation>
    </message>
    <message>
        <source>Swell</source>
        <translation>うねり</translation>
    </message>
    <message>
        <source>Swim speed</source>
        <translation>泳ぐ速さ</translation>
    </message>
    <message>
        <source>Swim style</source>
        <translation>泳ぎ方</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>遊泳</translation>
    </message>
    <message>
        <source>Swimming up at the surface lifts it this slowly, and then it dips again.</source>
        <translation>水面で上へ泳ぐとこの速さで浮き上がり、また沈みます。</translation>
    </message>
    <message>
        <source>Swings the particles&apos; velocity to and fro.</source>
        <translation>パーティクルの速度の向きを左右に振ります。</translation>
    </message>
    <message>
        <source>Swings there and back in a second.</source>
        <translation>1秒あたりの往復回数です。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Taken off the time of each press, for delays that the sound device does not report.</source>
        <translation>音声デバイスが報告しない遅延のぶん、入力時刻から差し引かれます。</translation>
    </message>
    <message>
        <source>Takes over from gravity for everything with mass that touches it.</source>
        <translation>触れている質量を持つものすべてに、重力の代わりに働きます。</translation>
    </message>
    <message>
        <source>Tap time</source>
        <translation>タップ時間</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Taught</source>
        <translation>お手本あり</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>触手</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Text shows its value in place of {name}.</source>
        <translation>テキストの {name} がこの値に置き換わります。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>The D. About twice the root of the stiffness is calm.</source>
        <translation>D 項です。硬さの平方根の約2倍で落ち着きます。</translation>
    </message>
    <message>
        <source>The P of a foot&apos;s PD controller: its acceleration for each unit off course.</source>
        <translation>足の PD 制御の P 項で、ずれ1単位あたりの加速度です。</translation>
    </message>
    <message>
        <source>The beats before the first note.</source>
        <translation>最初のノーツまでの拍数です。</translation>
    </message>
    <message>
        <source>The burst comes again after this long. 0 is never.</source>
        <translation>この時間ごとにバーストを繰り返します。0 は繰り返しません。</translation>
    </message>
    <message>
        <source>The burst comes on the level&apos;s beat, every this many beats. With 0 it goes by the clock.</source>
        <translation>レベルのビートに合わせ、この拍数ごとにバーストします。0 なら時間に従います。</translation>
    </message>
    <message>
        <source>The chance that it fires when it could.</source>
        <translation>発動できるときに実際に発動する確率です。</translation>
    </message>
    <message>
        <source>The change of slide in a second.</source>
        <translation>1秒あたりのスライドの変化です。</translation>
    </message>
    <message>
        <source>The colour then.</source>
        <translation>その時点の色です。</translation>
    </message>
    <message>
        <source>The damage that kills it.</source>
        <translation>死亡するまでのダメージ量です。</translation>
    </message>
    <message>
        <source>The editor reads the file again whenever it changes.</source>
        <translation>ファイルが変わるたびにエディターが読み直します。</translation>
    </message>
    <message>
        <source>The entity at which the player comes out; without one, the level&apos;s start.</source>
        <translation>プレイヤーが出てくるエンティティです。なければレベルの開始位置です。</translation>
    </message>
    <message>
        <source>The entity&apos;s rotation is added to the particle&apos;s.</source>
        <translation>エンティティの回転がパーティクルに加算されます。</translation>
    </message>
    <message>
        <source>The entity&apos;s size multiplies position, velocity and the particle&apos;s size.</source>
        <translation>エンティティのサイズが位置、速度、パーティクルの大きさに乗算されます。</translation>
    </message>
    <message>
        <source>The entity&apos;s velocity is added to the particle&apos;s.</source>
        <translation>エンティティの速度がパーティクルに加算されます。</translation>
    </message>
    <message>
        <source>The export dialog&apos;s presets.</source>
        <translation>エクスポート画面のプリセットです。</translation>
    </message>
    <message>
        <source>The export fails if it takes more bytes than this, zipped. 0 sets no limit.</source>
        <translation>圧縮後にこのバイト数を超えるとエクスポートは失敗します。0 は制限なしです。</translation>
    </message>
    <message>
        <source>The factor then.</source>
        <translation>その時点の倍率です。</translation>
    </message>
    <message>
        <source>The fall from full volume to the sustain volume.</source>
        <translation>最大音量からサステイン音量へ下がる時間です。</translation>
    </message>
    <message>
        <source>The fall to silence.</source>
        <translation>無音になるまでの時間です。</translation>
    </message>
    <message>
        <source>The file is one of a numbered series of frames.</source>
        <translation>ファイルは連番フレームの1つです。</translation>
    </message>
    <message>
        <source>The file that it was imported from, by its path from the project&apos;s folder.</source>
        <translation>インポート元のファイルです。プロジェクトフォルダーからのパスで表します。</translation>
    </message>
    <message>
        <source>The first is the root. The ids of the others are their part names.</source>
        <translation>最初がルートです。残りの ID はパーツ名になります。</translation>
    </message>
    <message>
        <source>The first whose conditions all hold chooses the sequence.</source>
        <translation>条件をすべて満たす最初のものがシーケンスを決めます。</translation>
    </message>
    <message>
        <source>The game&apos;s title.</source>
        <translation>ゲームのタイトルです。</translation>
    </message>
    <message>
        <source>The gamepad button that plays it.</source>
        <translation>演奏に使うゲームパッドのボタンです。</translation>
    </message>
    <message>
        <source>The good window for rows between beats.</source>
        <translation>拍の間の行でのグッドの判定幅です。</translation>
    </message>
    <message>
        <source>The height of slow waves that never stop.</source>
        <translation>止まらないゆるやかな波の高さです。</translation>
    </message>
    <message>
        <source>The id of the entity that carries it. Its own transform is still in the world.</source>
        <translation>これを運ぶエンティティの ID です。自身のトランスフォームはワールド座標のままです。</translation>
    </message>
    <message>
        <source>The id of the tile to show.</source>
        <translation>表示するタイルの ID です。</translation>
    </message>
    <message>
        <source>The key that plays it.</source>
        <translation>演奏に使うキーです。</translation>
    </message>
    <message>
        <source>The latest that it may happen. 0 is the end of the replay.</source>
        <translation>遅くともこの時刻までに起きる必要があります。0 はリプレイの終わりです。</translation>
    </message>
    <message>
        <source>The left of the cell that it would fill.</source>
        <translation>占めることになるセルの左端です。</translation>
    </message>
    <message>
        <source>The length of a straight leg.</source>
        <translation>伸ばした脚の長さです。</translation>
    </message>
    <message>
        <source>The level after the decay.</source>
        <translation>ディケイ後のレベルです。</translation>
    </message>
    <message>
        <source>The level of all other sounds.</source>
        <translation>その他すべてのサウンドの音量です。</translation>
    </message>
    <message>
        <source>The level of songs and of looped music.</source>
        <translation>曲とループ音楽の音量です。</translation>
    </message>
    <message>
        <source>The level that a sample of 32767 stands for.</source>
        <translation>サンプル値 32767 が表すレベルです。</translation>
    </message>
    <message>
        <source>The level that it plays.</source>
        <translation>再生するレベルです。</translation>
    </message>
    <message>
        <source>The level to go to.</source>
        <translation>移動先のレベルです。</translation>
    </message>
    <message>
        <source>The light on whatever is lit. White changes nothing.</source>
        <translation>ライティングされるものに当たる光です。白なら変化しません。</translation>
    </message>
    <message>
        <source>The light that it adds.</source>
        <translation>加える光の色です。</translation>
    </message>
    <message>
        <source>The line along its top.</source>
        <translation>上端の線の色です。</translation>
    </message>
    <message>
        <source>The longest side of a page. A sprite that needs more gets a larger one.</source>
        <translation>ページの長辺です。収まらないスプライトには大きなページを使います。</translation>
    </message>
    <message>
        <source>The mix.</source>
        <translation>ミックスの設定です。</translation>
    </message>
    <message>
        <source>The most colours.</source>
        <translation>色数の上限です。</translation>
    </message>
    <message>
        <source>The most that live at once. Past it, the oldest die early.</source>
        <translation>同時に存在できる最大数です。超えると古いものから消えます。</translation>
    </message>
    <message>
        <source>The name of a timeline&apos;s trigger.</source>
        <translation>タイムラインのトリガー名です。</translation>
    </message>
    <message>
        <source>The notes to hit, in order. With none, any key counts on any beat.</source>
        <translation>叩くノーツを順に並べます。なければ、どの拍でもどのキーでも有効です。</translation>
    </message>
    <message>
        <source>The notes.</source>
        <translation>音符です。</translation>
    </message>
    <message>
        <source>The opacity of the shadows that floaters cast on it.</source>
        <translation>浮遊物が落とす影の不透明度です。</translation>
    </message>
    <message>
        <source>The palette that it is a colour map for. Their indices are kept in step.</source>
        <translation>カラーマップの元になるパレットです。インデックスは連動します。</translation>
    </message>
    <message>
        <source>The perfect window for rows between beats.</source>
        <translation>拍の間の行でのパーフェクトの判定幅です。</translation>
    </message>
    <message>
        <source>The period of the pitch&apos;s restart and of tremolo.</source>
        <translation>ピッチのリセットとトレモロの周期です。</translation>
    </message>
    <message>
        <source>The pitch at the start.</source>
        <translation>開始時のピッチです。</translation>
    </message>
    <message>
        <source>The player keeps its value from one sitting to the next.</source>
        <translation>ゲームを終了しても値が保存されます。</translation>
    </message>
    <message>
        <source>The player moves this freely before the view does.</source>
        <translation>画面が動き出すまでにプレイヤーが動ける範囲です。</translation>
    </message>
    <message>
        <source>The player shows this first. A rule&apos;s new_game action goes on from it.</source>
        <translation>ゲームの最初に表示されます。ルールの new_game アクションで先へ進みます。</translation>
    </message>
    <message>
        <source>The player&apos;s own latency in milliseconds, which is added to that. Mark it as saved.</source>
        <translation>それに加算される、プレイヤーごとの遅延（ミリ秒）です。「保存する」をオンにしてください。</translation>
    </message>
    <message>
        <source>The point that lies on the entity&apos;s centre, right and down from the frame&apos;s top left. Without one, its middle.</source>
        <translation>エンティティの中心に重なる点で、フレームの左上から右下へ測ります。なければ中央です。</translation>
    </message>
    <message>
        <source>The property&apos;s numbers, as in a timeline&apos;s key.</source>
        <translation>タイムラインのキーと同じ形式のプロパティの数値です。</translation>
    </message>
    <message>
        <source>The rate at which the pitch swings.</source>
        <translation>ピッチが揺れる速さです。</translation>
    </message>
    <message>
        <source>The riffs start again when they end.</source>
        <translation>リフが終わると最初から繰り返します。</translation>
    </message>
    <message>
        <source>The rise to full volume.</source>
        <translation>最大音量まで上がる時間です。</translation>
    </message>
    <message>
        <source>The row of that pattern at which it begins.</source>
        <translation>そのパターンの開始行です。</translation>
    </message>
    <message>
        <source>The row of that pattern before which it ends. 0 is its end.</source>
        <translation>そのパターンのこの行の手前で終わります。0 は末尾です。</translation>
    </message>
    <message>
        <source>The score for a good one.</source>
        <translation>グッドの得点です。</translation>
    </message>
    <message>
        <source>The score for a perfect press.</source>
        <translation>パーフェクトの得点です。</translation>
    </message>
    <message>
        <source>The score for repeating a taught riff.</source>
        <translation>お手本のリフを繰り返せたときの得点です。</translation>
    </message>
    <message>
        <source>The sequence that has been playing; or any.</source>
        <translation>再生中のシーケンス、または任意です。</translation>
    </message>
    <message>
        <source>The sequence that the dancer plays on a hit, and the opponent to demonstrate.</source>
        <translation>ヒット時にダンサーが、お手本で相手が再生するシーケンスです。</translation>
    </message>
    <message>
        <source>The sequence that the dancer plays on a miss.</source>
        <translation>ミスのときにダンサーが再生するシーケンスです。</translation>
    </message>
    <message>
        <source>The sequence to play while no rule of an animator holds; without one, the sprite&apos;s first.</source>
        <translation>アニメーターのルールに該当しないときのシーケンスです。なければスプライトの最初のものです。</translation>
    </message>
    <message>
        <source>The sequence to play.</source>
        <translation>再生するシーケンスです。</translation>
    </message>
    <message>
        <source>The shape&apos;s width and height. A line has only width.</source>
        <translation>形状の幅と高さです。線は幅だけです。</translation>
    </message>
    <message>
        <source>The share of a floating thing&apos;s height that rests above the surface.</source>
        <translation>浮いているものが水面より上に出る高さの割合です。</translation>
    </message>
    <message>
        <source>The share of a liquid&apos;s flow that carries it along.</source>
        <translation>液体の流れに運ばれる割合です。</translation>
    </message>
    <message>
        <source>The share of its intensity that comes and goes.</source>
        <translation>強さがゆらぐ割合です。</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps on a rebound.</source>
        <translation>跳ね返るときに残る速さの割合です。</translation>
    </message>
    <message>
        <source>The share of the way to its waterline that a floating thing moves each tick.</source>
        <translation>浮いているものが1ティックで喫水線へ近づく割合です。</translation>
    </message>
    <message>
        <source>The sheet. Without one it is a collection, whose tiles name their own.</source>
        <translation>シートです。なければ、タイルごとに絵を持つコレクションになります。</translation>
    </message>
    <message>
        <source>The side of one cell. Larger cells make faster, coarser ripples.</source>
        <translation>セルの一辺です。大きいほど波紋は速く、粗くなります。</translation>
    </message>
    <message>
        <source>The size of the game&apos;s picture.</source>
        <translation>ゲーム画面の大きさです。</translation>
    </message>
    <message>
        <source>The size that its map declares.</source>
        <translation>マップで指定された大きさです。</translation>
    </message>
    <message>
        <source>The song goes back to its loop step when it ends.</source>
        <translation>曲が終わるとループ先のステップに戻ります。</translation>
    </message>
    <message>
        <source>The song goes on from where the level before left it, if that played the same one. In a level with Rhythm it always starts afresh.</source>
        <translation>前のレベルと同じ曲なら続きから再生します。リズムのあるレベルでは常に最初からです。</translation>
    </message>
    <message>
        <source>The song to play. The level&apos;s beat follows it.</source>
        <translation>再生する曲です。レベルのビートはこれに従います。</translation>
    </message>
    <message>
        <source>The sound is an effect that is heard this far from the entity. With 0 it is music, and heard everywhere.</source>
        <translation>エンティティからこの距離まで聞こえる効果音になります。0 なら音楽としてどこでも聞こえます。</translation>
    </message>
    <message>
        <source>The sound to play.</source>
        <translation>再生するサウンドです。</translation>
    </message>
    <message>
        <source>The speed at which things rise. Below 0 they sink.</source>
        <translation>浮き上がる速さです。0 未満なら沈みます。</translation>
    </message>
    <message>
        <source>The sprite to draw.</source>
        <translation>描画するスプライトです。</translation>
    </message>
    <message>
        <source>The step that a loop goes back to, counted from 0.</source>
        <translation>ループで戻るステップ（0 から）です。</translation>
    </message>
    <message>
        <source>The synthesiser that it was made for. ZzFXM&apos;s has no pulse and no filter, and its noise and modulation differ.</source>
        <translation>対象のシンセサイザーです。ZzFXM にはパルスとフィルターがなく、ノイズとモジュレーションも異なります。</translation>
    </message>
    <message>
        <source>The time at the sustain volume.</source>
        <translation>サステイン音量を保つ時間です。</translation>
    </message>
    <message>
        <source>The time until its echo.</source>
        <translation>エコーまでの時間です。</translation>
    </message>
    <message>
        <source>The tint laid over what is in it.</source>
        <translation>中にあるものに重ねる色合いです。</translation>
    </message>
    <message>
        <source>The top of that cell, counted downwards.</source>
        <translation>そのセルの上端です。下向きに数えます。</translation>
    </message>
    <message>
        <source>The trigger, door or other entity to overlap.</source>
        <translation>重なる必要のあるトリガー、ドア、その他のエンティティです。</translation>
    </message>
    <message>
        <source>The value of a name or a choice.</source>
        <translation>名前や選択肢の値です。</translation>
    </message>
    <message>
        <source>The variable to change.</source>
        <translation>変更する変数です。</translation>
    </message>
    <message>
        <source>The variable to look at.</source>
        <translation>調べる変数です。</translation>
    </message>
    <message>
        <source>The variable to watch.</source>
        <translation>監視する変数です。</translation>
    </message>
    <message>
        <source>The velocity of the current.</source>
        <translation>流れの速度です。</translation>
    </message>
    <message>
        <source>The width of its view. It turns on the spot until its goal is within that.</source>
        <translation>視野の広さです。目標が入るまでその場で旋回します。</translation>
    </message>
    <message>
        <source>The width of one mesh of the net, from 4 to 48 pixels.</source>
        <translation>網目1つの幅です。4～48 ピクセルです。</translation>
    </message>
    <message>
        <source>The width of the dent that a raindrop makes. A click&apos;s is half as wide again.</source>
        <translation>雨粒が作るくぼみの幅です。クリックではその1.5倍です。</translation>
    </message>
    <message>
        <source>The word for a good one.</source>
        <translation>グッドのときの言葉です。</translation>
    </message>
    <message>
        <source>The word for a miss.</source>
        <translation>ミスのときの言葉です。</translation>
    </message>
    <message>
        <source>The word for a perfect press.</source>
        <translation>パーフェクトのときの言葉です。</translation>
    </message>
    <message>
        <source>The words, in which {name} shows a variable; or a property&apos;s name or choice.</source>
        <translation>表示する文（{name} は変数の値）、またはプロパティに設定する名前や選択肢です。</translation>
    </message>
    <message>
        <source>They flee a player who is this near. 0 is never.</source>
        <translation>この距離に来たプレイヤーから逃げます。0 は逃げません。</translation>
    </message>
    <message>
        <source>They turn back this far from the entity&apos;s start. 0 sets no limit.</source>
        <translation>エンティティの開始位置からこの距離で引き返します。0 は制限なしです。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>This far outside the picture, a sound is at half its level. 0 is no falloff.</source>
        <translation>画面からこの距離で音量が半分になります。0 は減衰なしです。</translation>
    </message>
    <message>
        <source>Those that are more than a part of the sheet.</source>
        <translation>シートの一部という以上の設定を持つタイルです。</translation>
    </message>
    <message>
        <source>Those that change, in order. With none, a fade or a flash changes all.</source>
        <translation>変化する色を順に並べます。空ならフェードやフラッシュは全色に効きます。</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>ティック数</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>タイルのサイズ</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Tiled</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Tiles to show in turn, over and over.</source>
        <translation>順に繰り返し表示するタイルです。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Timeline trigger</source>
        <translation>タイムラインのトリガー</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色合い</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>先端</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Title level</source>
        <translation>タイトルのレベル</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>To count as under water, the entity&apos;s top must be this far below the surface.</source>
        <translation>エンティティの上端がこの深さにあると水中とみなします。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>見下ろし</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Topple speed</source>
        <translation>転倒する速さ</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>透明度</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>転置</translation>
    </message>
    <message>
        <source>Tremolo</source>
        <translation>トレモロ</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>トリム</translation>
    </message>
    <message>
        <source>Trough colour</source>
        <translation>波の谷の色</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>旋回速度</translation>
    </message>
    <message>
        <source>Turns and swims to a click or after an entity, round what is in the way.</source>
        <translation>障害物を避けながら、クリック先やエンティティに向かって泳ぎます。</translation>
    </message>
    <message>
        <source>Turns at edges</source>
        <translation>端で折り返す</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>2方向</translation>
    </message>
    <message>
        <source>Two bones with a knee, or a tentacle.</source>
        <translation>ひざのある2本の骨か、触手です。</translation>
    </message>
    <message>
        <source>Under water, Up opens a door only if it is let go sooner than this.</source>
        <translation>水中では、この時間内に上キーを離したときだけドアが開きます。</translation>
    </message>
    <message>
        <source>Unique in its level, and without dots.</source>
        <translation>レベル内で一意で、ドットは使えません。</translation>
    </message>
    <message>
        <source>Unique in its level.</source>
        <translation>レベル内で一意です。</translation>
    </message>
    <message>
        <source>Unique in its sprite or level.</source>
        <translation>スプライトやレベル内で一意です。</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Up to 256. An index past the last is transparent.</source>
        <translation>256 色までです。範囲外のインデックスは透明です。</translation>
    </message>
    <message>
        <source>Up to four, from the left. Rules and replays call them lane_1 to lane_4.</source>
        <translation>左から最大4本です。ルールやリプレイでは lane_1～lane_4 と呼びます。</translation>
    </message>
    <message>
        <source>Upright delay</source>
        <translation>直立までの時間</translation>
    </message>
    <message>
        <source>Upthrust</source>
        <translation>浮上速度</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Variable changed</source>
        <translation>変数の変化</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Variant of</source>
        <translation>元のパレット</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Velocity rotation</source>
        <translation>速度の回転</translation>
    </message>
    <message>
        <source>Velocity turns and mirrors with the entity. Switch it off for bubbles.</source>
        <translation>速度がエンティティと一緒に回転・反転します。泡ではオフにします。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定結果</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Wade factor</source>
        <translation>水底歩行の倍率</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待つ</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>航跡</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>歩行</translation>
    </message>
    <message>
        <source>Walking, and steering in the air.</source>
        <translation>歩行と空中での操作に使われます。</translation>
    </message>
    <message>
        <source>Walks to and fro, turning at walls and ledges. It needs mass.</source>
        <translation>壁や足場の端で折り返しながら歩きます。質量が必要です。</translation>
    </message>
    <message>
        <source>Walks, jumps and swims at the player&apos;s command. It needs mass.</source>
        <translation>プレイヤーの操作で歩き、跳び、泳ぎます。質量が必要です。</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>さまよい</translation>
    </message>
    <message>
        <source>Wanders in its liquid, alone or as a school, and flees the player.</source>
        <translation>1匹または群れで液体の中を泳ぎ回り、プレイヤーから逃げます。</translation>
    </message>
    <message>
        <source>Water takes away what is higher than this.</source>
        <translation>水中ではこれより高い音が消えます。</translation>
    </message>
    <message>
        <source>Waterline</source>
        <translation>喫水線</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>波の速さ</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>ウェブ</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>What a body with mass runs after, unless it is a player.</source>
        <translation>質量のある体が追いかける対象です。プレイヤーには効きません。</translation>
    </message>
    <message>
        <source>What a particle takes from the entity at birth.</source>
        <translation>パーティクルが発生時にエンティティから引き継ぐものです。</translation>
    </message>
    <message>
        <source>What comes after this is trimmed off. 0 keeps all.</source>
        <translation>これより後を切り取ります。0 はすべて残します。</translation>
    </message>
    <message>
        <source>What comes before this is trimmed off.</source>
        <translation>これより前を切り取ります。</translation>
    </message>
    <message>
        <source>What covers the picture in the end. A clear colour fades back in.</source>
        <translation>最後に画面を覆う色です。透明ならフェードインします。</translation>
    </message>
    <message>
        <source>What happens.</source>
        <translation>起きることです。</translation>
    </message>
    <message>
        <source>What has this tag, prefab or id plays a lane&apos;s move on each hit.</source>
        <translation>このタグ、プレハブ、ID を持つものが、ヒットのたびにレーンの動きをします。</translation>
    </message>
    <message>
        <source>What has this tag, prefab or id plays the moves of the riffs that it teaches.</source>
        <translation>このタグ、プレハブ、ID を持つものが、お手本のリフの動きをします。</translation>
    </message>
    <message>
        <source>What is done.</source>
        <translation>実行する内容です。</translation>
    </message>
    <message>
        <source>What it holds.</source>
        <translation>中身の種類です。</translation>
    </message>
    <message>
        <source>What it is compared with.</source>
        <translation>比較する値です。</translation>
    </message>
    <message>
        <source>What it is read as.</source>
        <translation>読み替え後の値です。</translation>
    </message>
    <message>
        <source>What it says.</source>
        <translation>内容です。</translation>
    </message>
    <message>
        <source>What it shows instead.</source>
        <translation>代わりに表示するものです。</translation>
    </message>
    <message>
        <source>What it writes.</source>
        <translation>書き出すものです。</translation>
    </message>
    <message>
        <source>What its note 12 sounds like.</source>
        <translation>音符 12 で鳴る音です。</translation>
    </message>
    <message>
        <source>What its prefab and its ancestors&apos; sequences call it; without this, its id.</source>
        <translation>プレハブや祖先のシーケンスから呼ばれる名前です。なければ ID です。</translation>
    </message>
    <message>
        <source>What keys and gamepads do.</source>
        <translation>キーとゲームパッドの割り当てです。</translation>
    </message>
    <message>
        <source>What lines are played on.</source>
        <translation>ラインを演奏する楽器です。</translation>
    </message>
    <message>
        <source>What must be true of the run.</source>
        <translation>プレイが満たすべき条件です。</translation>
    </message>
    <message>
        <source>What must get there; without one, the player.</source>
        <translation>そこへ到達すべきものです。なければプレイヤーです。</translation>
    </message>
    <message>
        <source>What plays when.</source>
        <translation>何をいつ再生するかです。</translation>
    </message>
    <message>
        <source>What rules and hazards know it by.</source>
        <translation>ルールや危険物が識別に使う名前です。</translation>
    </message>
    <message>
        <source>What rules and replays call it.</source>
        <translation>ルールやリプレイで使う名前です。</translation>
    </message>
    <message>
        <source>What the export dialog and --preset call it.</source>
        <translation>エクスポート画面と --preset で使う名前です。</translation>
    </message>
    <message>
        <source>What the file gave when it was last read.</source>
        <translation>前回読み込んだときのファイルの内容です。</translation>
    </message>
    <message>
        <source>What the game calls it.</source>
        <translation>ゲーム側で使う名前です。</translation>
    </message>
    <message>
        <source>What the rhythm must say. A hit is perfect or good. Demonstrated is a note that the opponent plays.</source>
        <translation>必要なリズムの判定です。「ヒット」はパーフェクトかグッド、「お手本」は相手が演奏するノーツです。</translation>
    </message>
    <message>
        <source>What they change to. In a rotation, these join the ring.</source>
        <translation>変化後の色です。ローテーションでは輪に加わります。</translation>
    </message>
    <message>
        <source>What to spawn.</source>
        <translation>生成するものです。</translation>
    </message>
    <message>
        <source>Whatever it does not say itself comes from this prefab.</source>
        <translation>自身で指定していない値は、このプレハブから引き継ぎます。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>When off, none are born and the living play out.</source>
        <translation>オフにすると新たに発生せず、残りは寿命まで動きます。</translation>
    </message>
    <message>
        <source>When something happens, does a list of actions.</source>
        <translation>何かが起きたとき、一連のアクションを実行します。</translation>
    </message>
    <message>
        <source>When the pitch jumps.</source>
        <translation>ピッチが跳ぶタイミングです。</translation>
    </message>
    <message>
        <source>Where a Music component goes back from. 0 is the end.</source>
        <translation>音楽コンポーネントが折り返す位置です。0 は末尾です。</translation>
    </message>
    <message>
        <source>Where a Music component goes back to.</source>
        <translation>音楽コンポーネントが戻る位置です。</translation>
    </message>
    <message>
        <source>Where a note is hit.</source>
        <translation>ノーツを叩く位置です。</translation>
    </message>
    <message>
        <source>Where a particle is born.</source>
        <translation>パーティクルが発生する位置です。</translation>
    </message>
    <message>
        <source>Where a player is steered, or anything else is moving. A diagonal counts as both of its directions.</source>
        <translation>プレイヤーの操作方向、またはそれ以外の移動方向です。斜めは両方の方向に数えます。</translation>
    </message>
    <message>
        <source>Where a swimmer&apos;s head points; otherwise left or right.</source>
        <translation>泳いでいるときは頭の向き、それ以外は左右です。</translation>
    </message>
    <message>
        <source>Where it happens, named as a track&apos;s target is.</source>
        <translation>起きる場所です。トラックの対象と同じ方法で指定します。</translation>
    </message>
    <message>
        <source>Where it happens; without one, the replay&apos;s level.</source>
        <translation>起きるレベルです。なければリプレイのレベルです。</translation>
    </message>
    <message>
        <source>Where it is and how large.</source>
        <translation>位置と大きさです。</translation>
    </message>
    <message>
        <source>Where it leads; without one, within this level.</source>
        <translation>行き先です。なければこのレベル内です。</translation>
    </message>
    <message>
        <source>Where it was imported from.</source>
        <translation>インポート元です。</translation>
    </message>
    <message>
        <source>Where it writes, from the project&apos;s folder.</source>
        <translation>プロジェクトフォルダーから見た出力先です。</translation>
    </message>
    <message>
        <source>Where its centre starts. y points up.</source>
        <translation>中心の初期位置です。y は上向きです。</translation>
    </message>
    <message>
        <source>Where its nose is, or a plant&apos;s root. Waves run away from there.</source>
        <translation>鼻先、または植物の根の位置です。波はそこから伝わります。</translation>
    </message>
    <message>
        <source>Where speed points. In a circle or a ring it is also where a particle is born, so it moves outward.</source>
        <translation>速さの向きです。円や輪では発生位置もこの向きになるため、外側へ動きます。</translation>
    </message>
    <message>
        <source>Where the game begins; without one, the first level by name.</source>
        <translation>ゲームが始まるレベルです。なければ名前順で最初のレベルです。</translation>
    </message>
    <message>
        <source>Where the player starts, in place of where the level has it.</source>
        <translation>レベルでの配置の代わりに使う、プレイヤーの開始位置です。</translation>
    </message>
    <message>
        <source>Which colour of the palette, counted from 0.</source>
        <translation>パレットの何番目の色か（0 から）です。</translation>
    </message>
    <message>
        <source>Which frame of its own sprite.</source>
        <translation>専用スプライトのどのフレームかです。</translation>
    </message>
    <message>
        <source>Which frame, counted from 0.</source>
        <translation>何番目のフレームか（0 から）です。</translation>
    </message>
    <message>
        <source>Which of the file&apos;s songs it is, counted from 0.</source>
        <translation>ファイル内の何番目の曲か（0 から）です。</translation>
    </message>
    <message>
        <source>Which of the layer&apos;s, counted from 0.</source>
        <translation>レイヤーの何番目のタイルセットか（0 から）です。</translation>
    </message>
    <message>
        <source>Which of the source&apos;s patterns it is, or is a part of.</source>
        <translation>ソースのどのパターン（またはその一部）かです。</translation>
    </message>
    <message>
        <source>Which of the target&apos;s emitters, counted from 0.</source>
        <translation>対象の何番目のエミッターか（0 から）です。</translation>
    </message>
    <message>
        <source>Which of this entity&apos;s sides must be hit.</source>
        <translation>このエンティティのどの面に当たる必要があるかです。</translation>
    </message>
    <message>
        <source>Which way they bend.</source>
        <translation>曲がる向きです。</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>対象者</translation>
    </message>
    <message>
        <source>Who says it.</source>
        <translation>話す人です。</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Width and height.</source>
        <translation>幅と高さです。</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation>くねり</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Win level</source>
        <translation>勝利時のレベル</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利する</translation>
    </message>
    <message>
        <source>With 0, it ends with its last step, or else its last key or event.</source>
        <translation>0 なら最後のステップで、それがなければ最後のキーやイベントで終わります。</translation>
    </message>
    <message>
        <source>With any of these, it is a test.</source>
        <translation>1つでもあればテストになります。</translation>
    </message>
    <message>
        <source>With more than one, it is never turned or mirrored. The heading picks among sequences whose names end in _e and _w; _n and _s; _ne, _nw, _se and _sw.</source>
        <translation>複数にすると回転や反転をせず、進む向きに応じて、名前が _e と _w、_n と _s、_ne、_nw、_se、_sw で終わるシーケンスを選びます。</translation>
    </message>
    <message>
        <source>With nothing to follow, it swims about within this of its start.</source>
        <translation>追うものがないとき、開始位置からこの範囲を泳ぎ回ります。</translation>
    </message>
    <message>
        <source>With the camera here, parallax moves no layer.</source>
        <translation>カメラがここにあるとき、視差によるレイヤーのずれはありません。</translation>
    </message>
    <message>
        <source>Within this many rows it is good. Further is a miss.</source>
        <translation>この行数以内ならグッド、それより外はミスです。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>World positions, visited from the first to the last and back again.</source>
        <translation>最初から最後へ、そして逆順にたどるワールド座標です。</translation>
    </message>
    <message>
        <source>Wraps</source>
        <translation>折り返す</translation>
    </message>
    <message>
        <source>Writes a page for each palette with the project&apos;s own indices, and not RGBA.</source>
        <translation>RGBA ではなく、プロジェクトのインデックスのままパレットごとにページを書き出します。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Z index</source>
        <translation>Z インデックス</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>ZzFX</source>
        <translation>ZzFX</translation>
    </message>
    <message>
        <source>ZzFXM</source>
        <translation>ZzFXM</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>rad</source>
        <translation>rad</translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation>rad/s</translation>
    </message>
    <message>
        <source>rad/u</source>
        <translation>rad/u</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>u</source>
        <translation>u</translation>
    </message>
    <message>
        <source>u/s</source>
        <translation>u/s</translation>
    </message>
    <message>
        <source>u/s²</source>
        <translation>u/s²</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>A number of beats has passed, again and again.</source>
        <translation>指定した拍数が過ぎるたびに発生します。</translation>
    </message>
    <message>
        <source>A short digest of each level&apos;s iid in the file, so that a reload does not bring back a level that was deleted here.</source>
        <translation>ファイル内の各レベルの iid の短いダイジェスト。ここで削除したレベルが再読み込みで戻らないようにします。</translation>
    </message>
    <message>
        <source>A timeline or a sequence passes a trigger event.</source>
        <translation>タイムラインかシーケンスがトリガーイベントを通過したとき。</translation>
    </message>
    <message>
        <source>A variable gets another value.</source>
        <translation>変数の値が変わったとき。</translation>
    </message>
    <message>
        <source>Adds a copy of a prefab to the level.</source>
        <translation>プレハブのコピーをレベルに追加します。</translation>
    </message>
    <message>
        <source>Adds to a variable, or subtracts from it.</source>
        <translation>変数に加算、または減算します。</translation>
    </message>
    <message>
        <source>An interval has passed, again and again.</source>
        <translation>指定した間隔が過ぎるたびに発生します。</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Begins the names of the sequences that show its tiles on objects.</source>
        <translation>タイルをオブジェクトに表示するシーケンスの名前の先頭に付きます。</translation>
    </message>
    <message>
        <source>Changes a property of an entity until the level ends.</source>
        <translation>レベルが終わるまでエンティティのプロパティを変更します。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Ends the game as lost.</source>
        <translation>敗北としてゲームを終了します。</translation>
    </message>
    <message>
        <source>Ends the game as won.</source>
        <translation>勝利としてゲームを終了します。</translation>
    </message>
    <message>
        <source>Fades the picture to a colour, or back.</source>
        <translation>画面をある色へフェードするか、元に戻します。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Gives a variable a value.</source>
        <translation>変数に値を設定します。</translation>
    </message>
    <message>
        <source>Goes to another level.</source>
        <translation>別のレベルへ移動します。</translation>
    </message>
    <message>
        <source>Has the camera follow another entity.</source>
        <translation>カメラに別のエンティティを追わせます。</translation>
    </message>
    <message>
        <source>Hurts or heals an entity.</source>
        <translation>エンティティにダメージを与えるか、回復します。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Keys the players&apos; saved progress. Each new project has a new one.</source>
        <translation>プレイヤーの保存データのキー。新しいプロジェクトごとに異なります。</translation>
    </message>
    <message>
        <source>Leaves the pause level, and carries on.</source>
        <translation>ポーズ用のレベルを抜けて続行します。</translation>
    </message>
    <message>
        <source>Map layer</source>
        <translation>マップのレイヤー</translation>
    </message>
    <message>
        <source>Map object</source>
        <translation>マップのオブジェクト</translation>
    </message>
    <message>
        <source>Of those files and the map. Only one of a file&apos;s levels holds it.</source>
        <translation>それらのファイルとマップのダイジェスト。ファイル内の 1 つのレベルだけが持ちます。</translation>
    </message>
    <message>
        <source>Of what the map gave.</source>
        <translation>マップから得た内容のダイジェスト。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Plays a sound at the rule&apos;s entity.</source>
        <translation>ルールのエンティティの位置でサウンドを再生します。</translation>
    </message>
    <message>
        <source>Plays one of the level&apos;s timelines from its start.</source>
        <translation>レベルのタイムラインを最初から再生します。</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>接頭辞</translation>
    </message>
    <message>
        <source>Removes an entity and its children.</source>
        <translation>エンティティとその子を削除します。</translation>
    </message>
    <message>
        <source>Shakes the picture while the next actions run.</source>
        <translation>次のアクションを実行しながら画面を揺らします。</translation>
    </message>
    <message>
        <source>Shows a line that says what to do next.</source>
        <translation>次にすべきことを示す 1 行を表示します。</translation>
    </message>
    <message>
        <source>Shows a speech, and waits until the player has read it.</source>
        <translation>セリフを表示し、プレイヤーが読み終えるまで待ちます。</translation>
    </message>
    <message>
        <source>Siblings</source>
        <translation>同じファイルのレベル</translation>
    </message>
    <message>
        <source>Something begins to overlap the entity.</source>
        <translation>何かがエンティティに重なり始めたとき。</translation>
    </message>
    <message>
        <source>Something solid hits the entity&apos;s collider.</source>
        <translation>固体がエンティティのコライダーに当たったとき。</translation>
    </message>
    <message>
        <source>Something stops overlapping the entity.</source>
        <translation>何かがエンティティに重ならなくなったとき。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Starts the game again. Saved variables keep their values.</source>
        <translation>ゲームを最初からやり直します。保存される変数は値を保ちます。</translation>
    </message>
    <message>
        <source>Starts the level again.</source>
        <translation>レベルを最初からやり直します。</translation>
    </message>
    <message>
        <source>The asset&apos;s own file, deflated, in base64.</source>
        <translation>アセット自身のファイルを圧縮し、base64 にしたもの。</translation>
    </message>
    <message>
        <source>The entity dies.</source>
        <translation>エンティティが死んだとき。</translation>
    </message>
    <message>
        <source>The entity takes damage.</source>
        <translation>エンティティがダメージを受けたとき。</translation>
    </message>
    <message>
        <source>The level begins, or the entity is spawned.</source>
        <translation>レベルが始まったとき、またはエンティティが生成されたとき。</translation>
    </message>
    <message>
        <source>The other files that the map reads, apart from its sprites&apos; sources.</source>
        <translation>スプライトのソース以外でマップが読み込むファイル。</translation>
    </message>
    <message>
        <source>The player presses a key or a button.</source>
        <translation>プレイヤーがキーやボタンを押したとき。</translation>
    </message>
    <message>
        <source>The rhythm grades a press or a note.</source>
        <translation>リズムが入力やノートを判定したとき。</translation>
    </message>
    <message>
        <source>The sequence; without one, the whole sprite.</source>
        <translation>シーケンス。なければスプライト全体。</translation>
    </message>
    <message>
        <source>The song ends, or comes round to its loop.</source>
        <translation>曲が終わったとき、またはループしたとき。</translation>
    </message>
    <message>
        <source>The sprite.</source>
        <translation>スプライト。</translation>
    </message>
    <message>
        <source>The sprites that the data numbers.</source>
        <translation>データ内で番号が付いているスプライト。</translation>
    </message>
    <message>
        <source>The tilesets that the data numbers.</source>
        <translation>データ内で番号が付いているタイルセット。</translation>
    </message>
    <message>
        <source>Waits before the next action.</source>
        <translation>次のアクションの前に待ちます。</translation>
    </message>
    <message>
        <source>What the map added to sprites.</source>
        <translation>マップがスプライトに追加したもの。</translation>
    </message>
    <message>
        <source>Which layer of the level&apos;s source it is: Tiled&apos;s id or LDtk&apos;s uid.</source>
        <translation>レベルのソースのどのレイヤーか: Tiled の id か LDtk の uid。</translation>
    </message>
    <message>
        <source>Which object of the level&apos;s source it is: Tiled&apos;s id or LDtk&apos;s iid.</source>
        <translation>レベルのソースのどのオブジェクトか: Tiled の id か LDtk の iid。</translation>
    </message>
    <message>
        <source>Which of the file&apos;s levels it is: LDtk&apos;s iid.</source>
        <translation>ファイルのどのレベルか: LDtk の iid。</translation>
    </message>
    <message>
        <source>Which of the file&apos;s sounds it is.</source>
        <translation>ファイルのどのサウンドか。</translation>
    </message>
    <message>
        <source>Which of the file&apos;s tilesets it is.</source>
        <translation>ファイルのどのタイルセットか。</translation>
    </message>
    <message>
        <source>Falling well past everything in the level kills a player, and removes anything else.</source>
        <translation>レベル内のすべてを大きく越えて落ちると、プレイヤーは死亡し、それ以外は削除されます。</translation>
    </message>
    <message>
        <source>How far the kill plane is past everything, in the direction of gravity.</source>
        <translation>重力の方向に、すべてのものからキルプレーンまでの距離。</translation>
    </message>
    <message>
        <source>Kill plane</source>
        <translation>キルプレーン</translation>
    </message>
    <message>
        <source>Kill plane margin</source>
        <translation>キルプレーンの余白</translation>
    </message>
    <message>
        <source>Decides who pushes whom, and what a raft can carry. Alone, all weights fall and float alike.</source>
        <translation>どちらが押し勝つかと、いかだが運べる重さを決めます。単独では、どの重さでも同じように落ち、同じように浮きます。</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Bakes only the ripples, or only the caustics.</source>
        <translation>波紋だけ、またはコースティクスだけをベイクします。</translation>
    </message>
    <message>
        <source>Bakes only this emitter, counted from 0. -1 is all of them.</source>
        <translation>このエミッター (0 から数えます) だけをベイクします。-1 はすべてです。</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>終了ティック</translation>
    </message>
    <message>
        <source>First tick</source>
        <translation>開始ティック</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>毎秒フレーム数</translation>
    </message>
    <message>
        <source>Godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>How many ways a creature faces: 1, 4 or 8.</source>
        <translation>生き物が向く方向の数です。1、4、8 のいずれかです。</translation>
    </message>
    <message>
        <source>In place of the creature&apos;s own speed.</source>
        <translation>生き物自身の速さの代わりに使います。</translation>
    </message>
    <message>
        <source>Leaves out the level&apos;s background.</source>
        <translation>レベルの背景を除きます。</translation>
    </message>
    <message>
        <source>Love</source>
        <translation>LÖVE</translation>
    </message>
    <message>
        <source>Phaser</source>
        <translation>Phaser</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Rounded to 60 divided by a whole number.</source>
        <translation>60 を整数で割った値に丸められます。</translation>
    </message>
    <message>
        <source>The entity to bake.</source>
        <translation>ベイクするエンティティです。</translation>
    </message>
    <message>
        <source>The level that the entity is in.</source>
        <translation>エンティティがあるレベルです。</translation>
    </message>
    <message>
        <source>The loop&apos;s length. 0 is the time that its motions take to repeat.</source>
        <translation>ループの長さです。0 は動きが繰り返すまでの時間です。</translation>
    </message>
    <message>
        <source>The replay to bake.</source>
        <translation>ベイクするリプレイです。</translation>
    </message>
    <message>
        <source>The sprite to bake.</source>
        <translation>ベイクするスプライトです。</translation>
    </message>
    <message>
        <source>The sprite&apos;s sequence to bake.</source>
        <translation>ベイクするスプライトのシーケンスです。</translation>
    </message>
    <message>
        <source>What a bake&apos;s preset bakes, and how.</source>
        <translation>プリセットが何をどのようにベイクするかです。</translation>
    </message>
    <message>
        <source>Where in the replay it ends.</source>
        <translation>リプレイのどこで終わるかです。</translation>
    </message>
    <message>
        <source>Where in the replay the bake begins.</source>
        <translation>リプレイのどこからベイクを始めるかです。</translation>
    </message>
    <message>
        <source>Clear background</source>
        <translation>背景を透明にする</translation>
    </message>
    <message>
        <source>Loop length</source>
        <translation>ループの長さ</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>Its first frame is the exported game&apos;s icon. Without one, the player&apos;s sprite is.</source>
        <translation>最初のフレームが、書き出したゲームのアイコンになります。指定しない場合はプレイヤーのスプライトです。</translation>
    </message>
    <message>
        <source>Keys that hold it, such as A, Left, Space or Shift. Letters, digits and punctuation go by their place on a US keyboard.</source>
        <translation>この操作を行うキー。A、Left、Space、Shiftなど。文字、数字、記号はUS配列での位置で決まります。</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>タッチ</translation>
    </message>
    <message>
        <source>What its button on a touch screen says. Without one, its name.</source>
        <translation>タッチ画面のボタンに表示する文字。指定しない場合は名前です。</translation>
    </message>
    <message>
        <source>When a touch screen shows a control for it.</source>
        <translation>タッチ画面にこの操作のボタンを表示する条件。</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>使うときだけ</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>The words, in which {name} shows a variable, and {key:jump} the key of an action.</source>
        <translation>表示する文。{name} は変数の値、{key:jump} はその操作のキーになります。</translation>
    </message>
    <message>
        <source>Touch label</source>
        <translation>タッチのラベル</translation>
    </message>
    <message>
        <source>A place in the world.</source>
        <translation>ワールド内の位置。</translation>
    </message>
    <message>
        <source>A rule or a script sends a message.</source>
        <translation>ルールかスクリプトがメッセージを送ったとき。</translation>
    </message>
    <message>
        <source>A tile layer. Without one, the level&apos;s first.</source>
        <translation>タイルレイヤー。指定しなければレベルの最初のもの。</translation>
    </message>
    <message>
        <source>Action held</source>
        <translation>アクションを押している間</translation>
    </message>
    <message>
        <source>Action released</source>
        <translation>アクションを離した</translation>
    </message>
    <message>
        <source>Adds to an entity&apos;s velocity.</source>
        <translation>エンティティの速度に加えます。</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>狙う</translation>
    </message>
    <message>
        <source>An entity&apos;s id or a part&apos;s name; .other for what set the rule off; .player; .spawned for what the rule spawned last; = and Lua; or nothing for the rule&apos;s own entity. With a change of level, it is where the player arrives.</source>
        <translation>エンティティの ID かパーツ名。きっかけの相手は .other、プレイヤーは .player、ルールが最後に生成したものは .spawned、Lua なら = に続けます。空ならルール自身のエンティティです。レベルの変更では、プレイヤーの到着先になります。</translation>
    </message>
    <message>
        <source>An entity, named as a target is; .pointer; or = and Lua that gives x and y.</source>
        <translation>対象と同じ書き方のエンティティ、.pointer、または = に続けて x と y を返す Lua。</translation>
    </message>
    <message>
        <source>Any name. Rules that wait for it fire in this step.</source>
        <translation>任意の名前。これを待つルールは同じステップで実行されます。</translation>
    </message>
    <message>
        <source>As soon as</source>
        <translation>成り立ったとき</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>不在</translation>
    </message>
    <message>
        <source>Below 0, it moves away.</source>
        <translation>0 未満なら遠ざかります。</translation>
    </message>
    <message>
        <source>Changes a property of an entity gradually.</source>
        <translation>エンティティのプロパティを徐々に変えます。</translation>
    </message>
    <message>
        <source>Changes the tile at a place until the level ends.</source>
        <translation>ある位置のタイルをレベルの終わりまで変えます。</translation>
    </message>
    <message>
        <source>Data for a game&apos;s own code. Rules and scripts read it as variables.</source>
        <translation>ゲーム独自のコード用のデータ。ルールとスクリプトは変数として読めます。</translation>
    </message>
    <message>
        <source>Does one of several actions, chosen at random.</source>
        <translation>複数のアクションからランダムに一つ実行します。</translation>
    </message>
    <message>
        <source>Does some actions for each entity with a tag, which is then the other.</source>
        <translation>タグを持つ各エンティティを相手として、アクションを実行します。</translation>
    </message>
    <message>
        <source>Does some actions if conditions hold, and others if not.</source>
        <translation>条件が成り立つかどうかで、実行するアクションを分けます。</translation>
    </message>
    <message>
        <source>Does some actions several times.</source>
        <translation>アクションを何度か繰り返します。</translation>
    </message>
    <message>
        <source>Done if a condition does not hold.</source>
        <translation>条件が成り立たないときに実行します。</translation>
    </message>
    <message>
        <source>Every tick</source>
        <translation>毎ティック</translation>
    </message>
    <message>
        <source>Every {beats} beats</source>
        <translation>{beats} 拍ごと</translation>
    </message>
    <message>
        <source>Every {interval}</source>
        <translation>{interval} ごと</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>それぞれに</translation>
    </message>
    <message>
        <source>Has an entity&apos;s emitters give off particles at once.</source>
        <translation>エンティティのエミッターからパーティクルを一度に出します。</translation>
    </message>
    <message>
        <source>How long it takes. The next action waits, except after a shake or a zoom.</source>
        <translation>かかる時間。揺れとズームを除き、次のアクションは待ちます。</translation>
    </message>
    <message>
        <source>How many times larger the world is shown.</source>
        <translation>ワールドを何倍に表示するか。</translation>
    </message>
    <message>
        <source>How often.</source>
        <translation>回数。</translation>
    </message>
    <message>
        <source>How the value goes from start to end.</source>
        <translation>始めから終わりへの値の変わり方。</translation>
    </message>
    <message>
        <source>If</source>
        <translation>もし</translation>
    </message>
    <message>
        <source>In every step in which a key or a button is held.</source>
        <translation>キーやボタンを押している間の毎ステップ。</translation>
    </message>
    <message>
        <source>In every step in which the pointer holds the entity.</source>
        <translation>ポインターがエンティティをつかんでいる間の毎ステップ。</translation>
    </message>
    <message>
        <source>In every step, sixty times a second.</source>
        <translation>毎ステップ。1 秒に 60 回です。</translation>
    </message>
    <message>
        <source>Its value as the entity begins.</source>
        <translation>エンティティの開始時の値。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Leave view</source>
        <translation>画面外へ出た</translation>
    </message>
    <message>
        <source>Lua, in place of the rest. The condition holds if it is true.</source>
        <translation>ほかの項目の代わりの Lua。真なら条件が成り立ちます。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Move towards</source>
        <translation>向かって移動</translation>
    </message>
    <message>
        <source>Of a spawn, it turns and mirrors with the target.</source>
        <translation>生成では、対象に合わせて回転・反転します。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Off, it does not fire until an action switches it on.</source>
        <translation>オフの間は、アクションでオンにするまで実行されません。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>On the message {message}</source>
        <translation>メッセージ {message} を受けたとき</translation>
    </message>
    <message>
        <source>On the trigger {name}</source>
        <translation>トリガー {name} のとき</translation>
    </message>
    <message>
        <source>On the verdict {verdict}[ in lane {lane}]</source>
        <translation>[レーン {lane} で]判定が {verdict} のとき</translation>
    </message>
    <message>
        <source>One of the target&apos;s sprite. Without one, the target plays its usual again.</source>
        <translation>対象のスプライトのシーケンス。指定しなければ通常のものに戻ります。</translation>
    </message>
    <message>
        <source>One that the layer uses. Without one, its first.</source>
        <translation>レイヤーが使っているもの。指定しなければ最初のもの。</translation>
    </message>
    <message>
        <source>Only this sequence sets it off. Without one, any.</source>
        <translation>このシーケンスだけがきっかけになります。指定しなければすべて。</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>そうでなければ</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Over is on if it was off, and else off.</source>
        <translation>反転は、オフならオンに、オンならオフにします。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Play sequence</source>
        <translation>シーケンスを再生</translation>
    </message>
    <message>
        <source>Plays one of a sprite&apos;s sequences from its start.</source>
        <translation>スプライトのシーケンスを最初から再生します。</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>ポインター</translation>
    </message>
    <message>
        <source>Pointer away</source>
        <translation>ポインターが離れた</translation>
    </message>
    <message>
        <source>Pointer over</source>
        <translation>ポインターが乗った</translation>
    </message>
    <message>
        <source>Pointer pressed</source>
        <translation>ポインターを押した</translation>
    </message>
    <message>
        <source>Pointer released</source>
        <translation>ポインターを離した</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>押す</translation>
    </message>
    <message>
        <source>Puts an entity somewhere. It keeps its velocity.</source>
        <translation>エンティティを別の位置に置きます。速度は変わりません。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Rules call it self.NAME, and Lua self.vars.NAME.</source>
        <translation>ルールでは self.NAME、Lua では self.vars.NAME と書きます。</translation>
    </message>
    <message>
        <source>Runs a Lua script.</source>
        <translation>Lua スクリプトを実行します。</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Send message</source>
        <translation>メッセージを送る</translation>
    </message>
    <message>
        <source>Sequence end</source>
        <translation>シーケンスの終了</translation>
    </message>
    <message>
        <source>Set position</source>
        <translation>位置を設定</translation>
    </message>
    <message>
        <source>Set tile</source>
        <translation>タイルを設定</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>速度を設定</translation>
    </message>
    <message>
        <source>Sets an entity moving towards another, or towards the pointer.</source>
        <translation>エンティティを別のエンティティやポインターへ向けて動かします。</translation>
    </message>
    <message>
        <source>Sets an entity moving, or stops it.</source>
        <translation>エンティティを動かすか、止めます。</translation>
    </message>
    <message>
        <source>Sets off the rules that wait for a message.</source>
        <translation>メッセージを待つルールを実行させます。</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>維持</translation>
    </message>
    <message>
        <source>Switch rule</source>
        <translation>ルールを切り替え</translation>
    </message>
    <message>
        <source>Switches rules on or off until the level ends.</source>
        <translation>レベルの終わりまでルールをオンまたはオフにします。</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>切り替え</translation>
    </message>
    <message>
        <source>The actions inside this one.</source>
        <translation>この中のアクション。</translation>
    </message>
    <message>
        <source>The entity goes out of the picture.</source>
        <translation>エンティティが画面の外に出たとき。</translation>
    </message>
    <message>
        <source>The entity&apos;s sequence ends, or comes round to its start.</source>
        <translation>エンティティのシーケンスが終わるか、最初に戻ったとき。</translation>
    </message>
    <message>
        <source>The input action.</source>
        <translation>入力アクション。</translation>
    </message>
    <message>
        <source>The label of some of the target&apos;s rules.</source>
        <translation>対象のルールのラベル。</translation>
    </message>
    <message>
        <source>The message to wait for. Its sender is the other.</source>
        <translation>待つメッセージ。送り主が相手になります。</translation>
    </message>
    <message>
        <source>The next action waits until the tween is over.</source>
        <translation>次のアクションはトゥイーンの終わりを待ちます。</translation>
    </message>
    <message>
        <source>The one entity that gets it, named as a target is. Without one, all do.</source>
        <translation>受け取るエンティティ。対象と同じ書き方です。指定しなければすべてが受け取ります。</translation>
    </message>
    <message>
        <source>The player lets go of a key or a button.</source>
        <translation>プレイヤーがキーやボタンを離したとき。</translation>
    </message>
    <message>
        <source>The pointer comes over the entity.</source>
        <translation>ポインターがエンティティに乗ったとき。</translation>
    </message>
    <message>
        <source>The pointer comes up anywhere.</source>
        <translation>どこかでポインターを離したとき。</translation>
    </message>
    <message>
        <source>The pointer goes down anywhere.</source>
        <translation>どこかでポインターを押したとき。</translation>
    </message>
    <message>
        <source>The pointer goes down at this world position.</source>
        <translation>このワールド位置でポインターを押します。</translation>
    </message>
    <message>
        <source>The pointer goes down on the entity.</source>
        <translation>エンティティの上でポインターを押したとき。</translation>
    </message>
    <message>
        <source>The pointer is at this world position from now on.</source>
        <translation>以後、ポインターはこのワールド位置にあります。</translation>
    </message>
    <message>
        <source>The pointer leaves the entity.</source>
        <translation>ポインターがエンティティから離れたとき。</translation>
    </message>
    <message>
        <source>The pointer lets go of the entity.</source>
        <translation>ポインターがエンティティを放したとき。</translation>
    </message>
    <message>
        <source>The rule&apos;s conditions come to hold.</source>
        <translation>ルールの条件が成り立つようになったとき。</translation>
    </message>
    <message>
        <source>The script to run.</source>
        <translation>実行するスクリプト。</translation>
    </message>
    <message>
        <source>The sequence goes on showing after its end, until another is played.</source>
        <translation>別のものを再生するまで、終了後もこのシーケンスを表示します。</translation>
    </message>
    <message>
        <source>The tile&apos;s id. -1 clears the cell.</source>
        <translation>タイルの ID。-1 でセルを空にします。</translation>
    </message>
    <message>
        <source>The values that this entity gives the script&apos;s parameters.</source>
        <translation>このエンティティがスクリプトのパラメーターに与える値。</translation>
    </message>
    <message>
        <source>Towards</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>進行方向へ向ける</translation>
    </message>
    <message>
        <source>Turns an entity to face another, or the pointer.</source>
        <translation>エンティティを別のエンティティやポインターの方へ向けます。</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>トゥイーン</translation>
    </message>
    <message>
        <source>Values of its own, for rules and scripts.</source>
        <translation>ルールとスクリプトで使う固有の値。</translation>
    </message>
    <message>
        <source>Values that last from level to level.</source>
        <translation>レベルをまたいで残る値。</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>待つ</translation>
    </message>
    <message>
        <source>What an action calls it, to switch it on or off.</source>
        <translation>アクションがオン・オフを切り替えるときに使う名前。</translation>
    </message>
    <message>
        <source>What is spawned points the way that it flies, like an arrow.</source>
        <translation>生成したものが、矢のように飛ぶ方向を向きます。</translation>
    </message>
    <message>
        <source>Whatever has this tag, prefab or id is the other in turn. Without one, each player is.</source>
        <translation>このタグ、プレハブ、ID を持つものが順に相手になります。指定しなければ各プレイヤーです。</translation>
    </message>
    <message>
        <source>When clicked</source>
        <translation>クリックされたとき</translation>
    </message>
    <message>
        <source>When dropped</source>
        <translation>ドロップされたとき</translation>
    </message>
    <message>
        <source>When hit by {tag}[, side: {side}]</source>
        <translation>{tag} がぶつかったとき[（面: {side}）]</translation>
    </message>
    <message>
        <source>When hurt</source>
        <translation>ダメージを受けたとき</translation>
    </message>
    <message>
        <source>When the pointer comes over this</source>
        <translation>ポインターが乗ったとき</translation>
    </message>
    <message>
        <source>When the pointer is pressed</source>
        <translation>ポインターを押したとき</translation>
    </message>
    <message>
        <source>When the pointer is released</source>
        <translation>ポインターを離したとき</translation>
    </message>
    <message>
        <source>When the pointer leaves this</source>
        <translation>ポインターが離れたとき</translation>
    </message>
    <message>
        <source>When the sequence[ {sequence}] ends</source>
        <translation>シーケンス[ {sequence} ]が終わったとき</translation>
    </message>
    <message>
        <source>When the song ends</source>
        <translation>曲が終わったとき</translation>
    </message>
    <message>
        <source>When this dies</source>
        <translation>これが倒れたとき</translation>
    </message>
    <message>
        <source>When this leaves the view</source>
        <translation>これが画面外へ出たとき</translation>
    </message>
    <message>
        <source>When {action} is pressed</source>
        <translation>{action} を押したとき</translation>
    </message>
    <message>
        <source>When {action} is released</source>
        <translation>{action} を離したとき</translation>
    </message>
    <message>
        <source>When {tag} enters</source>
        <translation>{tag} が入ったとき</translation>
    </message>
    <message>
        <source>When {tag} leaves</source>
        <translation>{tag} が出たとき</translation>
    </message>
    <message>
        <source>When {variable} changes</source>
        <translation>{variable} が変わったとき</translation>
    </message>
    <message>
        <source>Which of the target&apos;s emitters, counted from 1. 0 is all.</source>
        <translation>対象の何番目のエミッターか。1 から数え、0 はすべてです。</translation>
    </message>
    <message>
        <source>While dragged</source>
        <translation>ドラッグされている間</translation>
    </message>
    <message>
        <source>While {action} is held</source>
        <translation>{action} を押している間</translation>
    </message>
    <message>
        <source>With a pointer: whether it is held down, or has gone away.</source>
        <translation>ポインターが押されているか、いなくなったか。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Zooms the camera in or out while the next actions run.</source>
        <translation>次のアクションを実行しながら、カメラをズームします。</translation>
    </message>
    <message>
        <source>add {amount}[ + {plus}] to {variable}</source>
        <translation>{variable} に {amount}[ + {plus}] を足す</translation>
    </message>
    <message>
        <source>aim {target} at {towards}</source>
        <translation>{target} を {towards} へ向ける</translation>
    </message>
    <message>
        <source>burst {count} particles[ from {target}]</source>
        <translation>[{target} から]パーティクルを {count} 個出す</translation>
    </message>
    <message>
        <source>damage {target} by {amount}</source>
        <translation>{target} に {amount} のダメージ</translation>
    </message>
    <message>
        <source>fade to {color} in {seconds}</source>
        <translation>{seconds} で {color} にフェード</translation>
    </message>
    <message>
        <source>for each {tag}</source>
        <translation>{tag} のそれぞれに</translation>
    </message>
    <message>
        <source>go to {level}[, arriving at {target}]</source>
        <translation>{level} [の {target} ]へ移る</translation>
    </message>
    <message>
        <source>if</source>
        <translation>もし</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>ゲームに負ける</translation>
    </message>
    <message>
        <source>move the camera to {target} in {seconds}</source>
        <translation>{seconds} でカメラを {target} へ動かす</translation>
    </message>
    <message>
        <source>move {target} towards {towards} at {speed}</source>
        <translation>{target} を {towards} へ {speed} で動かす</translation>
    </message>
    <message>
        <source>one at random of</source>
        <translation>ランダムに一つ</translation>
    </message>
    <message>
        <source>play the sequence {sequence}[ on {target}]</source>
        <translation>[{target} で]シーケンス {sequence} を再生</translation>
    </message>
    <message>
        <source>play the timeline {timeline}</source>
        <translation>タイムライン {timeline} を再生</translation>
    </message>
    <message>
        <source>play {sound}</source>
        <translation>{sound} を鳴らす</translation>
    </message>
    <message>
        <source>push {target} by {velocity}</source>
        <translation>{target} を {velocity} で押す</translation>
    </message>
    <message>
        <source>put {target} at {position}</source>
        <translation>{target} を {position} に置く</translation>
    </message>
    <message>
        <source>remove {target}</source>
        <translation>{target} を削除</translation>
    </message>
    <message>
        <source>repeat {times} times</source>
        <translation>{times} 回繰り返す</translation>
    </message>
    <message>
        <source>restart the level</source>
        <translation>レベルをやり直す</translation>
    </message>
    <message>
        <source>resume the game</source>
        <translation>ゲームを再開</translation>
    </message>
    <message>
        <source>say {text}[ as {speaker}]</source>
        <translation>[{speaker} として]{text} と言う</translation>
    </message>
    <message>
        <source>send {message}[ to {receiver}]</source>
        <translation>[{receiver} に ]{message} を送る</translation>
    </message>
    <message>
        <source>set the mission to {text}</source>
        <translation>目的を {text} にする</translation>
    </message>
    <message>
        <source>set the tile at {position} to {tile}[ in {layer}]</source>
        <translation>[{layer} の ]{position} のタイルを {tile} にする</translation>
    </message>
    <message>
        <source>set the velocity of {target} to {velocity}</source>
        <translation>{target} の速度を {velocity} にする</translation>
    </message>
    <message>
        <source>set {property} of {target} to {value}</source>
        <translation>{target} の {property} を {value} にする</translation>
    </message>
    <message>
        <source>set {variable} to {amount}[ + {plus}]</source>
        <translation>{variable} を {amount}[ + {plus}] にする</translation>
    </message>
    <message>
        <source>shake the camera by {amount} for {seconds}</source>
        <translation>カメラを {seconds} の間 {amount} 揺らす</translation>
    </message>
    <message>
        <source>spawn {prefab}[ at {target}][, offset {offset}][, velocity {velocity}][, for {lifetime}]</source>
        <translation>[{target} に ]{prefab} を生成[、オフセット {offset}][、速度 {velocity}][、寿命 {lifetime}]</translation>
    </message>
    <message>
        <source>start a new game</source>
        <translation>新しいゲームを始める</translation>
    </message>
    <message>
        <source>switch {rule}[ of {target}] {switching}</source>
        <translation>[{target} の ]{rule} を{switching}にする</translation>
    </message>
    <message>
        <source>tween {property} of {target} to {value} in {seconds}</source>
        <translation>{target} の {property} を {seconds} で {value} に変える</translation>
    </message>
    <message>
        <source>wait {seconds}</source>
        <translation>{seconds} 待つ</translation>
    </message>
    <message>
        <source>win the game</source>
        <translation>ゲームに勝つ</translation>
    </message>
    <message>
        <source>zoom to {factor} in {seconds}</source>
        <translation>{seconds} で {factor} にズーム</translation>
    </message>
    <message>
        <source>Dragged</source>
        <translation>ドラッグ中</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>ドロップされた</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>受け取る相手</translation>
    </message>
    <message>
        <source>A box that stretches by nine slices, alone or behind a menu, text or gauge.</source>
        <translation>9 スライスで伸びる箱です。単独でも、メニュー、テキスト、ゲージの背後でも使えます。</translation>
    </message>
    <message>
        <source>A player at the entity presses the interact action, which is usually Up.</source>
        <translation>エンティティの前にいるプレイヤーが「調べる」アクション (通常は上) を押したとき。</translation>
    </message>
    <message>
        <source>A row of icons, or a bar that fills from the left.</source>
        <translation>アイコンの列か、左から満ちるバーです。</translation>
    </message>
    <message>
        <source>A shot is removed after this long.</source>
        <translation>弾はこの時間のあとに消えます。</translation>
    </message>
    <message>
        <source>A shot points the way that it flies, like an arrow.</source>
        <translation>弾が矢のように進行方向を向きます。</translation>
    </message>
    <message>
        <source>A sprite to show beside the words.</source>
        <translation>せりふの横に表示するスプライト。</translation>
    </message>
    <message>
        <source>A swimmer keeps to its liquid. Swimmers and fliers find their way round walls.</source>
        <translation>泳ぐものは液体から出ません。泳ぐものと飛ぶものは壁を回り込みます。</translation>
    </message>
    <message>
        <source>A variable that loses 1 each time that it fires. Without one, it never runs out.</source>
        <translation>撃つたびに 1 減る変数。指定しなければ弾は尽きません。</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>頭上</translation>
    </message>
    <message>
        <source>Acceleration time</source>
        <translation>加速時間</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>その後</translation>
    </message>
    <message>
        <source>Air acceleration time</source>
        <translation>空中の加速時間</translation>
    </message>
    <message>
        <source>Air braking time</source>
        <translation>空中の減速時間</translation>
    </message>
    <message>
        <source>Air dashes</source>
        <translation>空中ダッシュ回数</translation>
    </message>
    <message>
        <source>Air jump</source>
        <translation>空中ジャンプ</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>空中ジャンプ</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>弾薬</translation>
    </message>
    <message>
        <source>As it fires</source>
        <translation>発射時</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>質問する</translation>
    </message>
    <message>
        <source>At pointer</source>
        <translation>ポインターへ</translation>
    </message>
    <message>
        <source>At target</source>
        <translation>標的へ</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>連射</translation>
    </message>
    <message>
        <source>Autosaves</source>
        <translation>オートセーブ</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>バー</translation>
    </message>
    <message>
        <source>Behind an item that has no sprite.</source>
        <translation>スプライトのない項目の背景。</translation>
    </message>
    <message>
        <source>Between items.</source>
        <translation>項目どうしの間隔。</translation>
    </message>
    <message>
        <source>Braking time</source>
        <translation>減速時間</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>息</translation>
    </message>
    <message>
        <source>Breath recovery</source>
        <translation>息の回復時間</translation>
    </message>
    <message>
        <source>Buttons and sliders, for keys, gamepad, mouse and touch.</source>
        <translation>キー、ゲームパッド、マウス、タッチで使えるボタンとスライダー。</translation>
    </message>
    <message>
        <source>By itself when it sees a target in range; on an input action; while the pointer is down; all the time; or only by a rule&apos;s Fire action.</source>
        <translation>範囲内に標的が見えたら自動で、入力アクションで、ポインターを押している間、常に、またはルールの「発射」アクションでのみ。</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>ルールで</translation>
    </message>
    <message>
        <source>Characters to take besides ASCII and those of the project&apos;s text.</source>
        <translation>ASCII とプロジェクトのテキストにある文字のほかに取り込む文字。</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>追跡者</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Choose sound</source>
        <translation>決定音</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Continue game</source>
        <translation>セーブから再開</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>ベルトコンベア</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>しゃがみ</translation>
    </message>
    <message>
        <source>Crouch height</source>
        <translation>しゃがみの高さ</translation>
    </message>
    <message>
        <source>Crouch speed</source>
        <translation>しゃがみの速さ</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Dash cooldown</source>
        <translation>ダッシュの待ち時間</translation>
    </message>
    <message>
        <source>Dash distance</source>
        <translation>ダッシュ距離</translation>
    </message>
    <message>
        <source>Dash time</source>
        <translation>ダッシュ時間</translation>
    </message>
    <message>
        <source>Dialogue sprite</source>
        <translation>会話のスプライト</translation>
    </message>
    <message>
        <source>Down makes it crouch. It stays so under a low ceiling.</source>
        <translation>下でしゃがみます。低い天井の下ではしゃがんだままです。</translation>
    </message>
    <message>
        <source>Drowning interval</source>
        <translation>溺れる間隔</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>効果音の音量</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>フェードイン</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>フェードアウト</translation>
    </message>
    <message>
        <source>Fades it in and out, with its parts.</source>
        <translation>パーツごとフェードイン、フェードアウトさせます。</translation>
    </message>
    <message>
        <source>Fills a plain panel.</source>
        <translation>無地のパネルを塗る色。</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>発射</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>発射条件</translation>
    </message>
    <message>
        <source>Fires a prefab, on an input or by itself.</source>
        <translation>入力に応じて、または自動でプレハブを撃ち出します。</translation>
    </message>
    <message>
        <source>Fires an entity&apos;s weapons, if they are ready and loaded.</source>
        <translation>準備ができていて弾があれば、エンティティの武器を発射します。</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>内容に合わせる</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛ぶ</translation>
    </message>
    <message>
        <source>Focus colour</source>
        <translation>フォーカスの色</translation>
    </message>
    <message>
        <source>Focus sound</source>
        <translation>フォーカス音</translation>
    </message>
    <message>
        <source>Focus sprite</source>
        <translation>フォーカスのスプライト</translation>
    </message>
    <message>
        <source>From foot speed to no sideways speed, in the air.</source>
        <translation>空中で、歩く速さから横の速さが 0 になるまで。</translation>
    </message>
    <message>
        <source>From foot speed to standing, on the ground.</source>
        <translation>地上で、歩く速さから止まるまで。</translation>
    </message>
    <message>
        <source>From hanging to standing on the ledge.</source>
        <translation>ぶら下がってから崖の上に立つまで。</translation>
    </message>
    <message>
        <source>From invisible to solid.</source>
        <translation>透明から不透明になるまで。</translation>
    </message>
    <message>
        <source>From no breath to full breath, in the air.</source>
        <translation>空気中で、息が 0 から満タンになるまで。</translation>
    </message>
    <message>
        <source>From no sideways speed to foot speed, in the air.</source>
        <translation>空中で、横の速さが 0 から歩く速さになるまで。</translation>
    </message>
    <message>
        <source>From solid to invisible. With 0 it stays solid for good.</source>
        <translation>不透明から透明になるまで。0 ならずっと不透明のままです。</translation>
    </message>
    <message>
        <source>From standing to foot speed, on the ground.</source>
        <translation>地上で、止まった状態から歩く速さになるまで。</translation>
    </message>
    <message>
        <source>From the end of one dash until the next can begin.</source>
        <translation>ダッシュが終わってから次を始められるまで。</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre to where shots start. It turns and mirrors with the entity.</source>
        <translation>エンティティの中心から弾の出る位置まで。エンティティと一緒に回転、反転します。</translation>
    </message>
    <message>
        <source>From what it lies round to its edge.</source>
        <translation>内容から縁まで。</translation>
    </message>
    <message>
        <source>Give breath</source>
        <translation>息を与える</translation>
    </message>
    <message>
        <source>Give up range</source>
        <translation>あきらめる距離</translation>
    </message>
    <message>
        <source>Give up time</source>
        <translation>あきらめる時間</translation>
    </message>
    <message>
        <source>Glide fall speed</source>
        <translation>滑空の落下速度</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>帰還</translation>
    </message>
    <message>
        <source>Go to level</source>
        <translation>レベルへ移動</translation>
    </message>
    <message>
        <source>Goes home</source>
        <translation>元の場所へ戻る</translation>
    </message>
    <message>
        <source>Goes on from the saved game, if there is one.</source>
        <translation>セーブがあれば、そこから再開します。</translation>
    </message>
    <message>
        <source>HUD level</source>
        <translation>HUD レベル</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>ぶら下がり</translation>
    </message>
    <message>
        <source>Having given up, it returns to its start.</source>
        <translation>あきらめたあと、開始位置へ戻ります。</translation>
    </message>
    <message>
        <source>Health and breath are those of this entity or its parent, or else the player&apos;s.</source>
        <translation>体力と息は、このエンティティか親のもの、なければプレイヤーのものです。</translation>
    </message>
    <message>
        <source>Heard as an item is chosen.</source>
        <translation>項目を決定したときに鳴ります。</translation>
    </message>
    <message>
        <source>Heard as the focus or a slider moves.</source>
        <translation>フォーカスやスライダーが動いたときに鳴ります。</translation>
    </message>
    <message>
        <source>Hides when full</source>
        <translation>満タンなら隠す</translation>
    </message>
    <message>
        <source>Holding goes on firing. Otherwise each press fires once.</source>
        <translation>押している間は撃ち続けます。オフなら 1 回押すごとに 1 回撃ちます。</translation>
    </message>
    <message>
        <source>Holding jump slows its fall.</source>
        <translation>ジャンプを押し続けると落下が遅くなります。</translation>
    </message>
    <message>
        <source>Home speed</source>
        <translation>戻る速さ</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>追尾</translation>
    </message>
    <message>
        <source>How far a player at foot speed slides once the keys are let go.</source>
        <translation>歩く速さのプレイヤーがキーを離してから滑る距離。</translation>
    </message>
    <message>
        <source>How far it swings to either side of its place.</source>
        <translation>元の位置から両側へ揺れる幅。</translation>
    </message>
    <message>
        <source>How far that jump carries it from the wall before the keys steer it again.</source>
        <translation>キーで再び操作できるようになるまでに壁から離れる距離。</translation>
    </message>
    <message>
        <source>How fast a homing shot turns.</source>
        <translation>追尾する弾が曲がる速さ。</translation>
    </message>
    <message>
        <source>How fast it carries things to its right. A flipped tile carries them the other way.</source>
        <translation>物を右へ運ぶ速さ。反転したタイルは逆向きに運びます。</translation>
    </message>
    <message>
        <source>How fast it chases.</source>
        <translation>追いかける速さ。</translation>
    </message>
    <message>
        <source>How fast it crawls.</source>
        <translation>はって進む速さ。</translation>
    </message>
    <message>
        <source>How fast it returns.</source>
        <translation>戻る速さ。</translation>
    </message>
    <message>
        <source>How fast it sinks while it glides.</source>
        <translation>滑空中に降りる速さ。</translation>
    </message>
    <message>
        <source>How fast it slides down a wall.</source>
        <translation>壁を滑り降りる速さ。</translation>
    </message>
    <message>
        <source>How fast its owner is pushed back, if that has mass.</source>
        <translation>持ち主に質量があれば、押し戻される速さ。</translation>
    </message>
    <message>
        <source>How fast its shots fly.</source>
        <translation>弾が飛ぶ速さ。</translation>
    </message>
    <message>
        <source>How high a jump off a wall goes.</source>
        <translation>壁ジャンプの高さ。</translation>
    </message>
    <message>
        <source>How high it throws things.</source>
        <translation>物をはね上げる高さ。</translation>
    </message>
    <message>
        <source>How it stretches as a panel, a button or a bar.</source>
        <translation>パネル、ボタン、バーとして使うときの伸び方。</translation>
    </message>
    <message>
        <source>How long a dash takes. It does not fall meanwhile.</source>
        <translation>ダッシュにかかる時間。その間は落下しません。</translation>
    </message>
    <message>
        <source>How long it can stay under water unhurt. 0 is for ever.</source>
        <translation>無傷で水中にいられる時間。0 なら無制限です。</translation>
    </message>
    <message>
        <source>How long it is dimmed each time.</source>
        <translation>1 回ごとに暗くなる時間。</translation>
    </message>
    <message>
        <source>How long it shows in between.</source>
        <translation>その合間に表示される時間。</translation>
    </message>
    <message>
        <source>How many dashes it can make before it lands.</source>
        <translation>着地までにできるダッシュの回数。</translation>
    </message>
    <message>
        <source>How many items stand side by side.</source>
        <translation>横に並べる項目の数。</translation>
    </message>
    <message>
        <source>How many more full jumps it can make before it lands.</source>
        <translation>着地までに追加でできるフルジャンプの回数。</translation>
    </message>
    <message>
        <source>How many shots it fires at once.</source>
        <translation>一度に撃つ弾の数。</translation>
    </message>
    <message>
        <source>How near a target must be.</source>
        <translation>標的に必要な近さ。</translation>
    </message>
    <message>
        <source>How often it can fire.</source>
        <translation>撃てる頻度。</translation>
    </message>
    <message>
        <source>How tall it is while it crouches.</source>
        <translation>しゃがんでいるときの高さ。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>In move</source>
        <translation>動作中</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>範囲内で</translation>
    </message>
    <message>
        <source>Interact action</source>
        <translation>調べるアクション</translation>
    </message>
    <message>
        <source>It can jump off a wall.</source>
        <translation>壁を蹴って跳べます。</translation>
    </message>
    <message>
        <source>It chases the nearest that has this tag, prefab or id. Without one, a player.</source>
        <translation>このタグ、プレハブ、ID を持つ最も近いものを追います。指定しなければプレイヤーです。</translation>
    </message>
    <message>
        <source>It comes no nearer than this, as a shooter would.</source>
        <translation>射撃する敵のように、これより近づきません。</translation>
    </message>
    <message>
        <source>It does not see through walls.</source>
        <translation>壁の向こうは見えません。</translation>
    </message>
    <message>
        <source>It falls no faster than this. 0 sets no limit.</source>
        <translation>これより速くは落ちません。0 なら無制限です。</translation>
    </message>
    <message>
        <source>It hangs from a ledge that it falls past. Up pulls it up, and Down lets go.</source>
        <translation>落下中に通った崖につかまります。上でよじ登り、下で手を離します。</translation>
    </message>
    <message>
        <source>It has the project&apos;s HUD. The title, the pause and the endings never do.</source>
        <translation>プロジェクトの HUD を表示します。タイトル、ポーズ、エンディングには表示されません。</translation>
    </message>
    <message>
        <source>It is dimmed unless all hold.</source>
        <translation>すべて成り立たないと暗くなり、選べません。</translation>
    </message>
    <message>
        <source>It lies round the entity&apos;s menu, text or gauge, if there is one.</source>
        <translation>エンティティにメニュー、テキスト、ゲージがあれば、それを囲みます。</translation>
    </message>
    <message>
        <source>It makes for the place where it lost its quarry for this long, and then gives up.</source>
        <translation>獲物を見失った場所へこの時間だけ向かい、その後あきらめます。</translation>
    </message>
    <message>
        <source>It notices what is this near.</source>
        <translation>この距離以内のものに気づきます。</translation>
    </message>
    <message>
        <source>It only shows while something is lacking.</source>
        <translation>減っているときだけ表示します。</translation>
    </message>
    <message>
        <source>It or its parent plays this once. With a melee hazard, it needs no prefab.</source>
        <translation>自身か親がこれを 1 回再生します。近接攻撃のハザードがあればプレハブは不要です。</translation>
    </message>
    <message>
        <source>It runs while this input action is held. Without one, it cannot run.</source>
        <translation>この入力アクションを押している間、走ります。指定しなければ走れません。</translation>
    </message>
    <message>
        <source>It starts with the entity. Otherwise a rule&apos;s Play motion action starts it.</source>
        <translation>エンティティと同時に始まります。オフならルールの「モーションを再生」で始まります。</translation>
    </message>
    <message>
        <source>It stops after this long. 0 is never.</source>
        <translation>この時間のあとに止まります。0 なら止まりません。</translation>
    </message>
    <message>
        <source>It then stays solid for this long.</source>
        <translation>その後、この時間だけ不透明のままです。</translation>
    </message>
    <message>
        <source>Item colour</source>
        <translation>項目の色</translation>
    </message>
    <message>
        <source>Item size</source>
        <translation>項目のサイズ</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Its entities join every level that is played, and stay where they are in the picture.</source>
        <translation>そのエンティティはプレイするすべてのレベルに加わり、画面の同じ位置にとどまります。</translation>
    </message>
    <message>
        <source>Its targets, which its shots also hurt. Without one, a player&apos;s are enemies, and anything else&apos;s are players.</source>
        <translation>標的で、弾がダメージを与える相手でもあります。指定しなければ、プレイヤーの武器は敵を、それ以外はプレイヤーを狙います。</translation>
    </message>
    <message>
        <source>Keep distance</source>
        <translation>保つ距離</translation>
    </message>
    <message>
        <source>Keys and gamepads work it, and players stand still. Otherwise only the pointer does.</source>
        <translation>キーとゲームパッドで操作し、プレイヤーは止まります。オフならポインターでのみ操作します。</translation>
    </message>
    <message>
        <source>Lacking</source>
        <translation>ない文字</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小値</translation>
    </message>
    <message>
        <source>Ledge grab</source>
        <translation>崖つかまり</translation>
    </message>
    <message>
        <source>Lets a swimmer stay under water for longer, up to its full breath.</source>
        <translation>泳ぐものの息を、満タンを上限に増やします。</translation>
    </message>
    <message>
        <source>Locked prompt</source>
        <translation>施錠中の案内</translation>
    </message>
    <message>
        <source>Lua that gives the number to show.</source>
        <translation>表示する数を返す Lua。</translation>
    </message>
    <message>
        <source>Makes it a melee attack, which only hurts while it or its parent plays this, and hits each victim once. A player&apos;s hurts enemies.</source>
        <translation>近接攻撃にします。自身か親がこれを再生している間だけ、相手ごとに 1 回ダメージを与えます。プレイヤーのものは敵に当たります。</translation>
    </message>
    <message>
        <source>Makes it blink, with its parts.</source>
        <translation>パーツごと点滅させます。</translation>
    </message>
    <message>
        <source>Makes it ice, a conveyor or a spring.</source>
        <translation>氷、ベルトコンベア、ばねのいずれかにします。</translation>
    </message>
    <message>
        <source>Makes its collider ice, a conveyor or a spring. Seen from above, it needs no collider.</source>
        <translation>コライダーを氷、ベルトコンベア、ばねのいずれかにします。見下ろしではコライダーは不要です。</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>Move began</source>
        <translation>動作の開始</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Multiplies its colours while it is dimmed. A clear colour hides it.</source>
        <translation>暗くなっている間、色に乗算します。透明な色なら見えなくなります。</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音楽の音量</translation>
    </message>
    <message>
        <source>Needs sight</source>
        <translation>視線が必要</translation>
    </message>
    <message>
        <source>Nine slice</source>
        <translation>9 スライス</translation>
    </message>
    <message>
        <source>Notices a player, pursues, gives up and goes home. It needs mass.</source>
        <translation>プレイヤーに気づいて追いかけ、あきらめて戻ります。質量が必要です。</translation>
    </message>
    <message>
        <source>Of the bar.</source>
        <translation>バーの大きさ。</translation>
    </message>
    <message>
        <source>Of the item that has the focus.</source>
        <translation>フォーカスのある項目の色。</translation>
    </message>
    <message>
        <source>Of the words.</source>
        <translation>文字の色。</translation>
    </message>
    <message>
        <source>Of what is full, if that has no sprite.</source>
        <translation>スプライトがないときの、満ちた部分の色。</translation>
    </message>
    <message>
        <source>Off time</source>
        <translation>消灯時間</translation>
    </message>
    <message>
        <source>Off, it only shows while another menu&apos;s item has opened it.</source>
        <translation>オフなら、ほかのメニューの項目から開いたときだけ表示します。</translation>
    </message>
    <message>
        <source>On action</source>
        <translation>アクションで</translation>
    </message>
    <message>
        <source>On pointer</source>
        <translation>ポインターで</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>点灯時間</translation>
    </message>
    <message>
        <source>Once it chases, it loses what is further than this.</source>
        <translation>追跡中は、これより離れたものを見失います。</translation>
    </message>
    <message>
        <source>Once it has faded out, it is removed, stays invisible, or starts again.</source>
        <translation>フェードアウトしたあと、削除するか、透明のままにするか、繰り返します。</translation>
    </message>
    <message>
        <source>One answer of an Ask action. It is only offered if its conditions hold.</source>
        <translation>「質問する」アクションの答えの 1 つ。条件が成り立つときだけ表示されます。</translation>
    </message>
    <message>
        <source>One swing there and back.</source>
        <translation>1 往復の時間。</translation>
    </message>
    <message>
        <source>Only this move sets it off.</source>
        <translation>この動作だけで発動します。</translation>
    </message>
    <message>
        <source>Only what has this tag, prefab or id sets it off. Without one, only a player; with .enemy, any enemy; with .any, everything.</source>
        <translation>このタグ、プレハブ、ID を持つものだけで発動します。指定しなければプレイヤーのみ、.enemy ならすべての敵、.any なら何でも。</translation>
    </message>
    <message>
        <source>Open menu</source>
        <translation>メニューを開く</translation>
    </message>
    <message>
        <source>Otherwise it walks off ledges.</source>
        <translation>オフなら崖から落ちます。</translation>
    </message>
    <message>
        <source>Out of breath, it takes 1 damage at once, and again after each such time.</source>
        <translation>息が切れるとすぐに 1 ダメージを受け、以後この時間ごとに受けます。</translation>
    </message>
    <message>
        <source>Out of liquid, boost dashes this far the way that it faces. 0 is no dash.</source>
        <translation>液体の外で、ブーストすると向いている方へこの距離だけダッシュします。0 ならダッシュしません。</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>位相</translation>
    </message>
    <message>
        <source>Play motion</source>
        <translation>モーションを再生</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>顔絵</translation>
    </message>
    <message>
        <source>Pressing against a wall slows its fall.</source>
        <translation>壁に向かって押すと落下が遅くなります。</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>案内</translation>
    </message>
    <message>
        <source>Pull up</source>
        <translation>よじ登り</translation>
    </message>
    <message>
        <source>Pull up time</source>
        <translation>よじ登る時間</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Rebind key</source>
        <translation>キーを割り当て</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>反動</translation>
    </message>
    <message>
        <source>Remembers levels</source>
        <translation>レベルを記憶</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>繰り返す</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>キーをリセット</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>縁</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>走り</translation>
    </message>
    <message>
        <source>Run action</source>
        <translation>走るアクション</translation>
    </message>
    <message>
        <source>Run speed</source>
        <translation>走る速さ</translation>
    </message>
    <message>
        <source>Running, also through the air.</source>
        <translation>走るときの速さ。空中でも同じです。</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>セーブ</translation>
    </message>
    <message>
        <source>Saves the level, the checkpoint, the variables and what has been collected.</source>
        <translation>レベル、チェックポイント、変数、集めたものを保存します。</translation>
    </message>
    <message>
        <source>Sent to all rules and scripts when it is chosen or changed.</source>
        <translation>決定または変更されたとき、すべてのルールとスクリプトに送られます。</translation>
    </message>
    <message>
        <source>Set if the file is a TrueType or OpenType font.</source>
        <translation>ファイルが TrueType または OpenType フォントのときに設定されます。</translation>
    </message>
    <message>
        <source>Several shots fan out evenly over this. A single one strays within it at random.</source>
        <translation>複数の弾はこの角度に均等に広がります。1 発ならこの範囲でランダムにぶれます。</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>弾</translation>
    </message>
    <message>
        <source>Shown beside the key while a player is at it.</source>
        <translation>プレイヤーが前にいる間、キーの横に表示します。</translation>
    </message>
    <message>
        <source>Shown in place of both while it is locked.</source>
        <translation>施錠されている間、両方の代わりに表示します。</translation>
    </message>
    <message>
        <source>Shown over the items.</source>
        <translation>項目の上に表示します。</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>表示する値</translation>
    </message>
    <message>
        <source>Shows HUD</source>
        <translation>HUD を表示</translation>
    </message>
    <message>
        <source>Shows a question with choices, and does the one that the player picks.</source>
        <translation>選択肢つきの質問を表示し、プレイヤーが選んだものを実行します。</translation>
    </message>
    <message>
        <source>Shows health, breath or any other value, as a row of icons or as a bar.</source>
        <translation>体力、息、その他の値をアイコンの列かバーで表示します。</translation>
    </message>
    <message>
        <source>Shows where nothing is drawn. In the pause level, the game shows through as far as this is clear.</source>
        <translation>何も描かれていない所の色。ポーズのレベルでは、透明な分だけゲームが透けて見えます。</translation>
    </message>
    <message>
        <source>Slide distance</source>
        <translation>滑る距離</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>ばね</translation>
    </message>
    <message>
        <source>Stands for what is lacking; without one, a shadow does.</source>
        <translation>減った分を表します。指定しなければ影で表します。</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>刻み</translation>
    </message>
    <message>
        <source>Stops at edges</source>
        <translation>崖で止まる</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>まっすぐ</translation>
    </message>
    <message>
        <source>Stretched behind dialogue by its nine slices, in place of that colour.</source>
        <translation>その色の代わりに、9 スライスで会話の背後に伸ばします。</translation>
    </message>
    <message>
        <source>Stretched behind each item by its nine slices.</source>
        <translation>9 スライスで各項目の背後に伸ばします。</translation>
    </message>
    <message>
        <source>Stretched by its nine slices. Without one, the panel is plain.</source>
        <translation>9 スライスで伸ばします。指定しなければパネルは無地です。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>床の種類</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>泳ぐ</translation>
    </message>
    <message>
        <source>Swings it gently to and fro.</source>
        <translation>ゆるやかに揺らします。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Takes a player who interacts with it somewhere else.</source>
        <translation>調べたプレイヤーを別の場所へ移します。</translation>
    </message>
    <message>
        <source>Takes its place behind the item that has the focus.</source>
        <translation>フォーカスのある項目の背後では、代わりにこれを使います。</translation>
    </message>
    <message>
        <source>Takes keys</source>
        <translation>キーで操作</translation>
    </message>
    <message>
        <source>The attack begins this far into the sequence.</source>
        <translation>シーケンスのこの時点で攻撃が始まります。</translation>
    </message>
    <message>
        <source>The attack ends this far into the sequence. 0 is its end.</source>
        <translation>シーケンスのこの時点で攻撃が終わります。0 なら最後までです。</translation>
    </message>
    <message>
        <source>The border that does not stretch. If all four are 0, each is a third.</source>
        <translation>伸びない縁の幅。4 つとも 0 なら、それぞれ 3 分の 1 です。</translation>
    </message>
    <message>
        <source>The characters that were wanted, and that the file does not have.</source>
        <translation>必要だったのにファイルになかった文字。</translation>
    </message>
    <message>
        <source>The edges and the middle repeat, in place of stretching.</source>
        <translation>辺と中央を、伸ばす代わりに繰り返します。</translation>
    </message>
    <message>
        <source>The entity begins a move, such as a dash, a wall jump or a chase.</source>
        <translation>エンティティがダッシュ、壁ジャンプ、追跡などの動作を始めたとき。</translation>
    </message>
    <message>
        <source>The entity whose menu takes this one&apos;s place, until Back or pause is chosen.</source>
        <translation>「戻る」かポーズを選ぶまで、このメニューの代わりに表示するメニューのエンティティ。</translation>
    </message>
    <message>
        <source>The first that can be chosen has the focus to begin with.</source>
        <translation>選べる最初の項目に、はじめのフォーカスがあります。</translation>
    </message>
    <message>
        <source>The game is saved for Continue at each checkpoint, and on going to another level.</source>
        <translation>チェックポイントと別のレベルへの移動のたびに、「つづきから」用にセーブします。</translation>
    </message>
    <message>
        <source>The height of its em.</source>
        <translation>全角の高さ。</translation>
    </message>
    <message>
        <source>The input action that opens doors and fires Interact rules.</source>
        <translation>ドアを開け、「調べる」ルールを発動させる入力アクション。</translation>
    </message>
    <message>
        <source>The input action whose first key the player may change.</source>
        <translation>プレイヤーが最初のキーを変更できる入力アクション。</translation>
    </message>
    <message>
        <source>The key that is pressed while a menu waits to rebind one.</source>
        <translation>メニューがキーの割り当てを待っている間に押されたキー。</translation>
    </message>
    <message>
        <source>The least. Items grow to hold the longest label.</source>
        <translation>最小の大きさ。最も長いラベルが入るように広がります。</translation>
    </message>
    <message>
        <source>The line round a plain panel.</source>
        <translation>無地のパネルを囲む線。</translation>
    </message>
    <message>
        <source>The move that a player or a chaser is making.</source>
        <translation>プレイヤーや追跡者が行っている動作。</translation>
    </message>
    <message>
        <source>The pause action freezes the game and lays this over it, until it is pressed again.</source>
        <translation>ポーズのアクションでゲームを止め、もう一度押すまでこれを上に重ねます。</translation>
    </message>
    <message>
        <source>The share of a swing by which it is ahead.</source>
        <translation>1 往復のうち、先に進んでいる割合。</translation>
    </message>
    <message>
        <source>The sprite to repeat, or to stretch over the bar&apos;s full part.</source>
        <translation>繰り返す、またはバーの満ちた部分に伸ばすスプライト。</translation>
    </message>
    <message>
        <source>The target&apos;s component of this name.</source>
        <translation>対象の、この名前のコンポーネント。</translation>
    </message>
    <message>
        <source>The value at the slider&apos;s left end.</source>
        <translation>スライダーの左端の値。</translation>
    </message>
    <message>
        <source>The value at the slider&apos;s right end.</source>
        <translation>スライダーの右端の値。</translation>
    </message>
    <message>
        <source>The value that fills the bar.</source>
        <translation>バーが満タンになる値。</translation>
    </message>
    <message>
        <source>The way that its entity faces, at the pointer, at the nearest target, or with shots that turn towards that.</source>
        <translation>エンティティの向いている方、ポインター、最も近い標的、またはそれを追尾する弾。</translation>
    </message>
    <message>
        <source>Top fall speed</source>
        <translation>最高落下速度</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>移動方法</translation>
    </message>
    <message>
        <source>Turns it round and round.</source>
        <translation>くるくる回します。</translation>
    </message>
    <message>
        <source>Up from straight ahead.</source>
        <translation>正面から上向きの角度。</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩く</translation>
    </message>
    <message>
        <source>Wall jump</source>
        <translation>壁ジャンプ</translation>
    </message>
    <message>
        <source>Wall jump distance</source>
        <translation>壁ジャンプの距離</translation>
    </message>
    <message>
        <source>Wall jump height</source>
        <translation>壁ジャンプの高さ</translation>
    </message>
    <message>
        <source>Wall slide</source>
        <translation>壁すべり</translation>
    </message>
    <message>
        <source>Wall slide speed</source>
        <translation>壁すべりの速さ</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>What Left and Right change it by.</source>
        <translation>左右で変わる量。</translation>
    </message>
    <message>
        <source>What choosing it does. A button only sends its message. Continue is dimmed until a game has been saved.</source>
        <translation>決定したときの動作。ボタンはメッセージを送るだけです。「つづきから」はセーブができるまで選べません。</translation>
    </message>
    <message>
        <source>What it does to whatever stands on it.</source>
        <translation>上に乗ったものへの作用。</translation>
    </message>
    <message>
        <source>What it fires. That never hits the weapon&apos;s owner.</source>
        <translation>撃ち出すもの。武器の持ち主には当たりません。</translation>
    </message>
    <message>
        <source>What it says. Without one, what it does, in English.</source>
        <translation>表示する言葉。指定しなければ、動作の名前を英語で表示します。</translation>
    </message>
    <message>
        <source>What sets it off. Start is the level&apos;s, or the moment that it is spawned.</source>
        <translation>発動のきっかけ。「開始」はレベルの開始時か、生成された瞬間です。</translation>
    </message>
    <message>
        <source>What was collected, killed or changed in a level stays so when the player returns.</source>
        <translation>レベルで集めたもの、倒したもの、変えたものは、プレイヤーが戻ってもそのままです。</translation>
    </message>
    <message>
        <source>When a move begins[: {move}]</source>
        <translation>動作[「{move}」]が始まったとき</translation>
    </message>
    <message>
        <source>When the player interacts[ ({prompt})]</source>
        <translation>プレイヤーが調べたとき[ ({prompt})]</translation>
    </message>
    <message>
        <source>Which of the target&apos;s weapons, counted from 1. 0 is all.</source>
        <translation>対象の何番目の武器か (1 から)。0 ならすべてです。</translation>
    </message>
    <message>
        <source>With nothing to lie round, it has the entity&apos;s size, and is placed as text is.</source>
        <translation>囲むものがなければエンティティの大きさになり、テキストと同じように配置されます。</translation>
    </message>
    <message>
        <source>World centres it on the entity, and Above puts it over that. The others fix it to the screen.</source>
        <translation>「ワールド」はエンティティの中心に、「頭上」はその上に置きます。ほかは画面に固定します。</translation>
    </message>
    <message>
        <source>ask {text}[ as {speaker}]</source>
        <translation>[{speaker} として]{text}と尋ねる</translation>
    </message>
    <message>
        <source>choice {text}</source>
        <translation>選択肢 {text}</translation>
    </message>
    <message>
        <source>continue the saved game</source>
        <translation>セーブから再開する</translation>
    </message>
    <message>
        <source>fire[ weapon {weapon}][ from {target}]</source>
        <translation>[{target} の][武器 {weapon} を]発射する</translation>
    </message>
    <message>
        <source>give {target} {amount} s of breath</source>
        <translation>{target} に息を {amount} 秒与える</translation>
    </message>
    <message>
        <source>save the game</source>
        <translation>セーブする</translation>
    </message>
    <message>
        <source>start the {motion}[ of {target}]</source>
        <translation>[{target} の]{motion}を始める</translation>
    </message>
    <message>
        <source>0 bounces on and on, and 1 settles without a bounce.</source>
        <translation>0 はいつまでも弾み、1 は弾まずに落ち着きます。</translation>
    </message>
    <message>
        <source>0 is silent. More flow is louder.</source>
        <translation>0 で無音。流れが多いほど大きくなります。</translation>
    </message>
    <message>
        <source>0 runs like water, and 1 creeps like honey.</source>
        <translation>0 は水のように、1 は蜂蜜のように流れます。</translation>
    </message>
    <message>
        <source>A hinge turns, a weld is rigid, a slider runs along a line, a spring pulls and pushes, and a rope only pulls.</source>
        <translation>ヒンジは回転し、溶接は固定し、スライダーは直線上を動き、ばねは引きと押しの両方、ロープは引くだけです。</translation>
    </message>
    <message>
        <source>A liquid floats on those that are denser.</source>
        <translation>液体は、より密度の高い液体の上に浮きます。</translation>
    </message>
    <message>
        <source>A liquid rises past the entity&apos;s centre. That liquid is the other.</source>
        <translation>液体がエンティティの中心を越えて上がったとき。その液体が相手になります。</translation>
    </message>
    <message>
        <source>A motor drives it. At no speed, that is a brake.</source>
        <translation>モーターで動かします。速さが 0 ならブレーキになります。</translation>
    </message>
    <message>
        <source>A player can hang from it, swing and climb, as on the links of a rope.</source>
        <translation>ロープの節のように、プレイヤーがつかまり、揺れ、登れます。</translation>
    </message>
    <message>
        <source>A player in the air catches it by touching it. Otherwise that takes Up.</source>
        <translation>空中のプレイヤーは触れるだけでつかみます。オフなら上キーが必要です。</translation>
    </message>
    <message>
        <source>Along the axis, or from the length at rest.</source>
        <translation>軸に沿って、または自然長から。</translation>
    </message>
    <message>
        <source>Along the axis.</source>
        <translation>軸に沿って。</translation>
    </message>
    <message>
        <source>Angle limits</source>
        <translation>角度の範囲</translation>
    </message>
    <message>
        <source>At rest. 0 is the distance at which the anchors start.</source>
        <translation>自然長。0 は開始時のアンカー間の距離です。</translation>
    </message>
    <message>
        <source>Breaking force</source>
        <translation>破断力</translation>
    </message>
    <message>
        <source>Current path</source>
        <translation>流れの経路</translation>
    </message>
    <message>
        <source>Current speed</source>
        <translation>流れの速さ</translation>
    </message>
    <message>
        <source>Cut joint</source>
        <translation>ジョイントを切る</translation>
    </message>
    <message>
        <source>Cuts an entity&apos;s joints until the level ends.</source>
        <translation>レベルが終わるまで、エンティティのジョイントを切ります。</translation>
    </message>
    <message>
        <source>Cutting or breaking it switches this off.</source>
        <translation>切れたり壊れたりするとオフになります。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Drive motor</source>
        <translation>モーターを動かす</translation>
    </message>
    <message>
        <source>Flow sound</source>
        <translation>流れの音</translation>
    </message>
    <message>
        <source>Flow volume</source>
        <translation>流れの音量</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流れる</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>泡</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>グリップ</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>ヒンジ</translation>
    </message>
    <message>
        <source>How hard Left and Right swing it on a rope.</source>
        <translation>ロープで左右キーが揺らす強さ。</translation>
    </message>
    <message>
        <source>How much of the other liquid goes with it.</source>
        <translation>相手の液体が一緒に消費される割合。</translation>
    </message>
    <message>
        <source>How quickly it bounces.</source>
        <translation>弾む速さ。</translation>
    </message>
    <message>
        <source>How strongly streaks show where it runs.</source>
        <translation>流れている所に出る筋の濃さ。</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>注ぎ口</translation>
    </message>
    <message>
        <source>It can only turn or travel so far.</source>
        <translation>回転や移動の範囲を制限します。</translation>
    </message>
    <message>
        <source>It starts in its shape, and then falls, spreads and finds its level. Tiles and colliders without mass hold it.</source>
        <translation>この形から始まり、落ちて広がり、水平になります。タイルと質量のないコライダーが受け止めます。</translation>
    </message>
    <message>
        <source>Joins it to another entity or to the world. One of them needs mass.</source>
        <translation>別のエンティティやワールドにつなぎます。どちらかに質量が必要です。</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Joint broke</source>
        <translation>ジョイントの破断</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>Liquid falls</source>
        <translation>液体が下がる</translation>
    </message>
    <message>
        <source>Liquid falls below the entity&apos;s centre.</source>
        <translation>液体がエンティティの中心より下がったとき。</translation>
    </message>
    <message>
        <source>Liquid rises</source>
        <translation>液体が上がる</translation>
    </message>
    <message>
        <source>Loops while it pours or runs; without one, a built-in rush.</source>
        <translation>注いだり流れたりする間ループします。指定しなければ内蔵の水音です。</translation>
    </message>
    <message>
        <source>More than this breaks it. A weight pulls with its kg × gravity. 0 is never.</source>
        <translation>これを超えると壊れます。おもりは kg × 重力で引きます。0 は壊れません。</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>モーター</translation>
    </message>
    <message>
        <source>Motor force</source>
        <translation>モーターの力</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>モーターの速さ</translation>
    </message>
    <message>
        <source>Motor spin</source>
        <translation>モーターの回転</translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation>モーターのトルク</translation>
    </message>
    <message>
        <source>Moves the flowing liquid that touches it to an outlet.</source>
        <translation>触れている流れる液体を出口へ送ります。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>N·u</source>
        <translation>N·u</translation>
    </message>
    <message>
        <source>Of the line between the anchors.</source>
        <translation>アンカー間の線の色。</translation>
    </message>
    <message>
        <source>Of what comes out. It turns with the entity.</source>
        <translation>出てくる液体の速度。エンティティと一緒に回転します。</translation>
    </message>
    <message>
        <source>Of what it pours. It turns with the entity.</source>
        <translation>注ぐ液体の速度。エンティティと一緒に回転します。</translation>
    </message>
    <message>
        <source>On a ladder or a rope.</source>
        <translation>はしごやロープでの速さ。</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Pours out a liquid that flows, as a tap does.</source>
        <translation>蛇口のように、流れる液体を注ぎます。</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>ポンプ</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>反応</translation>
    </message>
    <message>
        <source>Resists its turning.</source>
        <translation>回転に抵抗します。</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>ロープ</translation>
    </message>
    <message>
        <source>Rope jump height</source>
        <translation>ロープジャンプの高さ</translation>
    </message>
    <message>
        <source>Rows of a grid over the entity&apos;s box, from the top. A # is a cell of liquid.</source>
        <translation>エンティティの枠に重ねた格子の行（上から）。# が液体のセルです。</translation>
    </message>
    <message>
        <source>Runs, reverses or holds the motor of a hinge or a slider.</source>
        <translation>ヒンジやスライダーのモーターを動かす、逆転する、または止めます。</translation>
    </message>
    <message>
        <source>Scales the foam and the spray where it lands.</source>
        <translation>落ちた所の泡としぶきの倍率。</translation>
    </message>
    <message>
        <source>Scales the motor&apos;s speed. 0 holds it still, and below 0 it runs backwards.</source>
        <translation>モーターの速さの倍率。0 で停止し、負の値で逆転します。</translation>
    </message>
    <message>
        <source>Scales the motor&apos;s speed. Below 0, it runs backwards.</source>
        <translation>モーターの速さの倍率。負の値で逆転します。</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>蒸気</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>筋</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>スイング</translation>
    </message>
    <message>
        <source>Swing push</source>
        <translation>揺らす力</translation>
    </message>
    <message>
        <source>Takes away the flowing liquid that touches it.</source>
        <translation>触れている流れる液体を取り除きます。</translation>
    </message>
    <message>
        <source>Target anchor</source>
        <translation>対象のアンカー</translation>
    </message>
    <message>
        <source>The area that it pours in a second.</source>
        <translation>1 秒間に注ぐ面積。</translation>
    </message>
    <message>
        <source>The entity or the part that it is joined to. Without one, the world.</source>
        <translation>つなぐ先のエンティティまたはパーツ。指定しなければワールドです。</translation>
    </message>
    <message>
        <source>The entity whose liquid it pours, which must flow. Without one, this entity or else the level&apos;s first.</source>
        <translation>注ぐ液体を持つエンティティ（流れる液体に限る）。指定しなければ自身、またはレベルの最初のものです。</translation>
    </message>
    <message>
        <source>The entity&apos;s box, a polygon, or the cells that Paint Liquid has painted.</source>
        <translation>エンティティの枠、多角形、または「液体を塗る」で塗ったセル。</translation>
    </message>
    <message>
        <source>The most that it moves in a second.</source>
        <translation>1 秒間に送る最大量。</translation>
    </message>
    <message>
        <source>The most that it takes in a second.</source>
        <translation>1 秒間に取り除く最大量。</translation>
    </message>
    <message>
        <source>The most that the motor can give.</source>
        <translation>モーターが出せる最大値。</translation>
    </message>
    <message>
        <source>The other liquid&apos;s tag, prefab or id. Without one, any other liquid.</source>
        <translation>相手の液体のタグ、プレハブ、ID。指定しなければ他のすべての液体です。</translation>
    </message>
    <message>
        <source>The share of its shape&apos;s height that is filled. If it flows, a change adds or takes away the difference.</source>
        <translation>形の高さのうち満たされている割合。流れる液体では、変更した差分が足し引きされます。</translation>
    </message>
    <message>
        <source>The speed of a current that follows a path.</source>
        <translation>経路に沿う流れの速さ。</translation>
    </message>
    <message>
        <source>The thickness of this liquid that is used up in a second.</source>
        <translation>1 秒間に消費されるこの液体の厚さ。</translation>
    </message>
    <message>
        <source>The two also collide with each other.</source>
        <translation>2 つが互いにも衝突します。</translation>
    </message>
    <message>
        <source>The way that it slides. It turns with the target.</source>
        <translation>滑る方向。対象と一緒に回転します。</translation>
    </message>
    <message>
        <source>This liquid hardens into copies of it, on a grid of its size.</source>
        <translation>この液体は、その大きさの格子に沿ってこのコピーに固まります。</translation>
    </message>
    <message>
        <source>This liquid hardens into the tile with this id. -1 is none.</source>
        <translation>この液体はこの ID のタイルに固まります。-1 はなしです。</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>スロットル</translation>
    </message>
    <message>
        <source>Too much force breaks one of the entity&apos;s joints.</source>
        <translation>力がかかりすぎてエンティティのジョイントが壊れたとき。</translation>
    </message>
    <message>
        <source>Travel limits</source>
        <translation>移動の範囲</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>溶接</translation>
    </message>
    <message>
        <source>What a jump off a rope adds to its swing.</source>
        <translation>ロープからのジャンプが揺れに加える高さ。</translation>
    </message>
    <message>
        <source>What rises from there. Clear is nothing.</source>
        <translation>そこから立ちのぼるもの。透明なら何も出ません。</translation>
    </message>
    <message>
        <source>When a joint of this breaks</source>
        <translation>これのジョイントが壊れたとき</translation>
    </message>
    <message>
        <source>When liquid falls below this</source>
        <translation>液体がこれより下がったとき</translation>
    </message>
    <message>
        <source>When liquid rises past this</source>
        <translation>液体がこれを越えたとき</translation>
    </message>
    <message>
        <source>Where it holds the target, from its centre. With no target, a place in the world.</source>
        <translation>対象をつかむ位置（その中心から）。対象がなければワールド内の位置です。</translation>
    </message>
    <message>
        <source>Where it holds this entity, from its centre.</source>
        <translation>このエンティティをつかむ位置（中心から）。</translation>
    </message>
    <message>
        <source>Where that current runs, in offsets from the entity&apos;s centre.</source>
        <translation>流れが通る位置（エンティティの中心からのオフセット）。</translation>
    </message>
    <message>
        <source>Where the liquid comes out, from the centre.</source>
        <translation>液体が出る位置（中心から）。</translation>
    </message>
    <message>
        <source>Which of the target&apos;s joints, counted from 1. 0 is all.</source>
        <translation>対象の何番目のジョイントか（1 から）。0 はすべてです。</translation>
    </message>
    <message>
        <source>With the liquids that it touches.</source>
        <translation>触れた液体との反応。</translation>
    </message>
    <message>
        <source>cut the joint[ {joint}] of {target}</source>
        <translation>{target} のジョイント[ {joint}]を切る</translation>
    </message>
    <message>
        <source>drive the motor[ {joint}] of {target} at {throttle}</source>
        <translation>{target} のモーター[ {joint}]を {throttle} で動かす</translation>
    </message>
    <message>
        <source>u²/s</source>
        <translation>u²/s</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>粘度</translation>
    </message>
    <message>
        <source>0 keeps the sprite&apos;s own colours, and 1 is a silhouette.</source>
        <translation>0 でスプライト本来の色、1 でシルエットになります。</translation>
    </message>
    <message>
        <source>0 slides on and on, and 1 soon stops.</source>
        <translation>0 で滑り続け、1 ですぐ止まります。</translation>
    </message>
    <message>
        <source>A line behind one point, or all that a blade sweeps over.</source>
        <translation>1 点の後ろの線か、刃が通った範囲全体です。</translation>
    </message>
    <message>
        <source>A line of one pixel round it. A clear colour is none.</source>
        <translation>周囲に付く 1 ピクセルの線です。透明色ならなしです。</translation>
    </message>
    <message>
        <source>A palette whose colours multiply its own, in steps.</source>
        <translation>このパレットの色を段階的に掛け合わせます。</translation>
    </message>
    <message>
        <source>A particle takes the colour of its pixel.</source>
        <translation>パーティクルが元のピクセルの色になります。</translation>
    </message>
    <message>
        <source>A ribbon behind it shows its way over this long.</source>
        <translation>この時間ぶんの軌跡をリボンで表示します。</translation>
    </message>
    <message>
        <source>Afterimages</source>
        <translation>残像</translation>
    </message>
    <message>
        <source>At its centre. Below 0 it pushes away, turns clockwise or blows back.</source>
        <translation>中心での値です。0 未満では押し出す、時計回り、逆風になります。</translation>
    </message>
    <message>
        <source>At its head.</source>
        <translation>先頭での値です。</translation>
    </message>
    <message>
        <source>At its tail.</source>
        <translation>末尾での値です。</translation>
    </message>
    <message>
        <source>Attract</source>
        <translation>引き寄せ</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>ビーム</translation>
    </message>
    <message>
        <source>Bends the picture, as heat haze or a shock wave does.</source>
        <translation>陽炎や衝撃波のように画面をゆがめます。</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>発生</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>刃</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>さえぎられる</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>ブルーム</translation>
    </message>
    <message>
        <source>Born all at once when it starts, or at each splash, death or hit.</source>
        <translation>開始時、または水しぶき・消滅・衝突のたびに一度に発生する数です。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>枝</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリー</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>照射角</translation>
    </message>
    <message>
        <source>Core colour</source>
        <translation>芯の色</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>破壊時</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>消える</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>ゆがみ</translation>
    </message>
    <message>
        <source>Drag over life</source>
        <translation>寿命に応じた抵抗</translation>
    </message>
    <message>
        <source>Draws a beam or lightning between two points.</source>
        <translation>2 点間にビームや稲妻を描きます。</translation>
    </message>
    <message>
        <source>Draws it in this many steps up to white. 0 is smooth.</source>
        <translation>白までをこの段階数で描きます。0 でなめらかです。</translation>
    </message>
    <message>
        <source>Eddy size</source>
        <translation>渦の大きさ</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>塗りつぶす</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>追従</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力場</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力場の影響</translation>
    </message>
    <message>
        <source>From one to the next.</source>
        <translation>次が出るまでの間隔です。</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>陽炎</translation>
    </message>
    <message>
        <source>Hot air that rises through the entity&apos;s box, or a ring that runs outwards.</source>
        <translation>エンティティの枠内を昇る熱気か、外へ広がる輪です。</translation>
    </message>
    <message>
        <source>How far it moves the picture.</source>
        <translation>画面をずらす量です。</translation>
    </message>
    <message>
        <source>How far it reaches.</source>
        <translation>届く距離です。</translation>
    </message>
    <message>
        <source>How far it strays to each side. Above 0 it is lightning.</source>
        <translation>左右にぶれる幅です。0 より大きいと稲妻になります。</translation>
    </message>
    <message>
        <source>How fast the haze rises.</source>
        <translation>陽炎が昇る速さです。</translation>
    </message>
    <message>
        <source>How long each lasts.</source>
        <translation>ひとつが残る時間です。</translation>
    </message>
    <message>
        <source>How long each part of it lasts.</source>
        <translation>各部分が残る時間です。</translation>
    </message>
    <message>
        <source>How long the ring takes to get there.</source>
        <translation>輪がそこに届くまでの時間です。</translation>
    </message>
    <message>
        <source>How many forks leave the lightning.</source>
        <translation>稲妻から分かれる枝の数です。</translation>
    </message>
    <message>
        <source>How many steps of colour it has.</source>
        <translation>色の段階数です。</translation>
    </message>
    <message>
        <source>How much light spills. 0 is none.</source>
        <translation>あふれる光の量です。0 でなしです。</translation>
    </message>
    <message>
        <source>How much of what is above its surface shows mirrored below it.</source>
        <translation>水面より上のものが下に映る割合です。</translation>
    </message>
    <message>
        <source>How often it takes a new shape and width.</source>
        <translation>形と幅が変わる頻度です。</translation>
    </message>
    <message>
        <source>How quickly the eddies change.</source>
        <translation>渦が変化する速さです。</translation>
    </message>
    <message>
        <source>How wide it shines. A full turn is all round.</source>
        <translation>照らす角度です。1 回転で全方向になります。</translation>
    </message>
    <message>
        <source>It also starts each time that the entity is hurt.</source>
        <translation>エンティティがダメージを受けるたびにも始まります。</translation>
    </message>
    <message>
        <source>It circles the emitter counter-clockwise, and moves along with it.</source>
        <translation>エミッターの周りを反時計回りに回り、一緒に動きます。</translation>
    </message>
    <message>
        <source>It ends at the first tile or collider without mass.</source>
        <translation>最初のタイルか、質量のないコライダーで止まります。</translation>
    </message>
    <message>
        <source>It fades evenly to nothing at this distance.</source>
        <translation>この距離で 0 になるよう一様に弱まります。</translation>
    </message>
    <message>
        <source>It goes through the ramp over its life, or keeps one colour at random.</source>
        <translation>寿命に沿ってランプをたどるか、ランダムな 1 色のままにします。</translation>
    </message>
    <message>
        <source>It is only left at this speed or more.</source>
        <translation>この速さ以上のときだけ残ります。</translation>
    </message>
    <message>
        <source>It is only left during this move of a player or a chaser.</source>
        <translation>プレイヤーや追跡者がこの動作をしている間だけ残ります。</translation>
    </message>
    <message>
        <source>It moves along with the entity.</source>
        <translation>エンティティと一緒に動きます。</translation>
    </message>
    <message>
        <source>It points the way that it moves, and is longer by its travel in this time.</source>
        <translation>進行方向を向き、この時間に進む距離だけ伸びます。</translation>
    </message>
    <message>
        <source>Its alpha is the opacity that each starts with.</source>
        <translation>アルファが最初の不透明度になります。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>ぶれ</translation>
    </message>
    <message>
        <source>Leaves a ribbon as it moves, or a sword&apos;s trail.</source>
        <translation>動くとリボンや剣の軌跡を残します。</translation>
    </message>
    <message>
        <source>Leaves fading copies of its picture as it moves.</source>
        <translation>動くと、消えていく絵のコピーを残します。</translation>
    </message>
    <message>
        <source>Light that spills from the brightest parts of the picture.</source>
        <translation>画面の最も明るい部分からあふれる光です。</translation>
    </message>
    <message>
        <source>Min speed</source>
        <translation>最低速度</translation>
    </message>
    <message>
        <source>Multiplies how far it moves, by points in order of time.</source>
        <translation>時間順の点で移動量に掛けます。</translation>
    </message>
    <message>
        <source>Multiplies its drag, by points in order of time.</source>
        <translation>時間順の点で抵抗に掛けます。</translation>
    </message>
    <message>
        <source>Multiplies its spin, by points in order of time.</source>
        <translation>時間順の点で回転に掛けます。</translation>
    </message>
    <message>
        <source>Of its middle.</source>
        <translation>中心部の色です。</translation>
    </message>
    <message>
        <source>Of its rim.</source>
        <translation>縁の色です。</translation>
    </message>
    <message>
        <source>On collision</source>
        <translation>衝突時</translation>
    </message>
    <message>
        <source>One more is born each time that it has travelled this far. 0 is never.</source>
        <translation>この距離を進むごとに 1 つ発生します。0 でなしです。</translation>
    </message>
    <message>
        <source>Only what is brighter than this spills.</source>
        <translation>これより明るいものだけがあふれます。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>Over its life</source>
        <translation>寿命に応じて</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Pulls particles to its centre, drives them round it, blows them one way, or stirs them in eddies.</source>
        <translation>パーティクルを中心へ引く、周りに回す、一方向へ吹く、または渦でかき混ぜます。</translation>
    </message>
    <message>
        <source>Pulls, whirls, blows or stirs the particles near it.</source>
        <translation>近くのパーティクルを引く、回す、吹く、かき混ぜます。</translation>
    </message>
    <message>
        <source>Ramp indices</source>
        <translation>ランプの範囲</translation>
    </message>
    <message>
        <source>Ramp order</source>
        <translation>ランプの順序</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>映り込み</translation>
    </message>
    <message>
        <source>Reflection depth</source>
        <translation>映り込みの深さ</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>リボン</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>波紋</translation>
    </message>
    <message>
        <source>Scales how entities with a Force move it.</source>
        <translation>力場を持つエンティティから受ける影響の倍率です。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Shock wave</source>
        <translation>衝撃波</translation>
    </message>
    <message>
        <source>Show a texture&apos;s first frame, play its first sequence from birth, stretch that over the particle&apos;s life, or show one of its frames at random.</source>
        <translation>テクスチャの最初のフレームを表示、最初のシーケンスを発生時から再生、それを寿命全体に引き伸ばす、またはランダムな 1 フレームを表示します。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>Solid tiles, and colliders with no mass, path or floater, are shores too.</source>
        <translation>固いタイルと、質量・パス・浮遊物のないコライダーも岸になります。</translation>
    </message>
    <message>
        <source>Solids and liquids</source>
        <translation>固体と液体</translation>
    </message>
    <message>
        <source>Speed over life</source>
        <translation>寿命に応じた速さ</translation>
    </message>
    <message>
        <source>Speed points away from the shape&apos;s centre, and not along the direction.</source>
        <translation>速さの向きを、方向ではなく形の中心から外向きにします。</translation>
    </message>
    <message>
        <source>Spin over life</source>
        <translation>寿命に応じた回転</translation>
    </message>
    <message>
        <source>Spreads births evenly around the position. Sprite is the opaque pixels of the entity&apos;s sprite. With Pixels, each burst breaks that into its own pixels.</source>
        <translation>位置の周りに均等に発生させます。スプライトはエンティティのスプライトの不透明ピクセルです。ピクセルでは、バーストのたびにそれをピクセルに分解します。</translation>
    </message>
    <message>
        <source>Sprite colours</source>
        <translation>スプライトの色</translation>
    </message>
    <message>
        <source>Starts an entity&apos;s Flash, Fade or Distortion component from its beginning.</source>
        <translation>エンティティのフラッシュ、フェード、ゆがみを最初から開始します。</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>くっつく</translation>
    </message>
    <message>
        <source>Tail colour</source>
        <translation>末尾の色</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>先細り</translation>
    </message>
    <message>
        <source>The blade&apos;s other end.</source>
        <translation>刃のもう一方の端です。</translation>
    </message>
    <message>
        <source>The emitter, counted from 0, whose particles leave these as they die or hit.</source>
        <translation>消滅や衝突のときにこれを発生させるエミッターの番号（0 から）です。</translation>
    </message>
    <message>
        <source>The entity or the part that it reaches to.</source>
        <translation>届く先のエンティティまたはパーツです。</translation>
    </message>
    <message>
        <source>The length of one wave, or the ring&apos;s width.</source>
        <translation>波 1 つの長さ、または輪の幅です。</translation>
    </message>
    <message>
        <source>The path along which particles are born, from the position.</source>
        <translation>パーティクルが発生するパスです。位置を基準にします。</translation>
    </message>
    <message>
        <source>The point, or the blade&apos;s base. It turns and mirrors with the entity.</source>
        <translation>点、または刃の根元です。エンティティと一緒に回転・反転します。</translation>
    </message>
    <message>
        <source>The radius of what shines. 0 gives shadows hard edges.</source>
        <translation>光源の半径です。0 で影の縁がくっきりします。</translation>
    </message>
    <message>
        <source>The ramp&apos;s first and last index. Clear colours are skipped.</source>
        <translation>ランプの最初と最後のインデックスです。透明色は飛ばします。</translation>
    </message>
    <message>
        <source>The reflection dies away this far below the surface. 0 is never.</source>
        <translation>水面からこの深さで映り込みが消えます。0 で消えません。</translation>
    </message>
    <message>
        <source>The ring comes again after this long. 0 is never.</source>
        <translation>この時間ごとに輪が出ます。0 で繰り返しません。</translation>
    </message>
    <message>
        <source>The ring dies away at this distance.</source>
        <translation>この距離で輪が消えます。</translation>
    </message>
    <message>
        <source>The share of its speed into a solid that it keeps.</source>
        <translation>固体に向かう速さのうち、残る割合です。</translation>
    </message>
    <message>
        <source>The share of its width that comes and goes.</source>
        <translation>幅のうち、ちらつく割合です。</translation>
    </message>
    <message>
        <source>The share of its width that it has lost at its tail.</source>
        <translation>末尾までに失う幅の割合です。</translation>
    </message>
    <message>
        <source>The tint covers its colours, as far as that is opaque, and does not multiply them.</source>
        <translation>色を掛け合わせず、不透明度のぶんだけ覆います。</translation>
    </message>
    <message>
        <source>The way that it blows. It turns and mirrors with the entity.</source>
        <translation>吹く向きです。エンティティと一緒に回転・反転します。</translation>
    </message>
    <message>
        <source>The width of one eddy.</source>
        <translation>渦 1 つの幅です。</translation>
    </message>
    <message>
        <source>They are only left at this speed or more.</source>
        <translation>この速さ以上のときだけ残ります。</translation>
    </message>
    <message>
        <source>They are only left during this move of a player or a chaser.</source>
        <translation>プレイヤーや追跡者がこの動作をしている間だけ残ります。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Tiles and colliders without mass block it.</source>
        <translation>タイルと質量のないコライダーが光をさえぎります。</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>乱流</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>渦</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波長</translation>
    </message>
    <message>
        <source>What it does at tiles and at colliders without mass.</source>
        <translation>タイルや質量のないコライダーに当たったときの動きです。</translation>
    </message>
    <message>
        <source>What the editor calls it.</source>
        <translation>エディターでの呼び名です。</translation>
    </message>
    <message>
        <source>What the entity must be doing. Swimming is steering under water. A splash is it, or anything, falling into liquid. On death and on collision follow another emitter&apos;s particles. Destroyed is as the entity is removed, or dies as a player.</source>
        <translation>エンティティの条件です。水泳は水中での操作、水しぶきは何かが液体に落ちたときです。消滅時と衝突時は別のエミッターのパーティクルに続きます。破壊時はエンティティが削除されたとき、またはプレイヤーとして倒れたときです。</translation>
    </message>
    <message>
        <source>When off, it does not fire.</source>
        <translation>オフのときは発射しません。</translation>
    </message>
    <message>
        <source>When off, it does not run.</source>
        <translation>オフのときは実行されません。</translation>
    </message>
    <message>
        <source>When off, it does not show.</source>
        <translation>オフのときは表示されません。</translation>
    </message>
    <message>
        <source>When off, it grows no more and what there is fades.</source>
        <translation>オフのときは伸びず、残りは消えていきます。</translation>
    </message>
    <message>
        <source>When off, no more are left and those that there are fade.</source>
        <translation>オフのときは新たに残らず、残りは消えていきます。</translation>
    </message>
    <message>
        <source>Where it ends, from the entity&apos;s centre.</source>
        <translation>終点です。エンティティの中心を基準にします。</translation>
    </message>
    <message>
        <source>Where it starts. It turns and mirrors with the entity.</source>
        <translation>始点です。エンティティと一緒に回転・反転します。</translation>
    </message>
    <message>
        <source>Where it would replace a saved game, it says this and must be chosen again.</source>
        <translation>セーブデータを上書きする場合はこれを表示し、もう一度選ぶ必要があります。</translation>
    </message>
    <message>
        <source>Where the Effects panel lists it, as a preset.</source>
        <translation>エフェクトパネルでプリセットとして並ぶ場所です。</translation>
    </message>
    <message>
        <source>Where the cone points. It turns and mirrors with the entity.</source>
        <translation>照らす向きです。エンティティと一緒に回転・反転します。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>With its rim.</source>
        <translation>縁を含む幅です。</translation>
    </message>
    <message>
        <source>A particle&apos;s lifetime.</source>
        <translation>パーティクルの寿命です。</translation>
    </message>
    <message>
        <source>Ambient and point lights colour the background, as if it were a wall.</source>
        <translation>背景を壁のように環境光とライトで照らします。</translation>
    </message>
    <message>
        <source>Lit background</source>
        <translation>背景を照らす</translation>
    </message>
    <message>
        <source>Scales the wave that it makes in a liquid or in ripples. 1 is a raindrop&apos;s.</source>
        <translation>液体や波紋に起こす波の倍率です。1 で雨粒と同じです。</translation>
    </message>
    <message>
        <source>A box of its sprite&apos;s frames, in place of the shape. A frame without it has the shape.</source>
        <translation>形状の代わりに使う、スプライトのフレームのボックス。ボックスのないフレームでは形状を使います。</translation>
    </message>
    <message>
        <source>A point of its sprite&apos;s frames, which stands in for the entity&apos;s centre.</source>
        <translation>エンティティの中心の代わりになる、スプライトのフレームの点。</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>アタッチメント</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>枠</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>From the point to its own centre. It mirrors with its parent.</source>
        <translation>点から自身の中心まで。親と一緒に反転します。</translation>
    </message>
    <message>
        <source>Hazards only hurt it in this box of its sprite&apos;s frames. In a frame without the box, they miss.</source>
        <translation>危険物はスプライトのフレームのこのボックス内でのみダメージを与えます。ボックスのないフレームでは当たりません。</translation>
    </message>
    <message>
        <source>Holds it to a point of its parent&apos;s sprite, as a torch is held in a hand.</source>
        <translation>手に持つたいまつのように、親のスプライトの点に固定します。</translation>
    </message>
    <message>
        <source>Its frames, if they have boxes or the sprite&apos;s own were cut, added or removed.</source>
        <translation>ファイルのフレーム。ボックスがある場合や、スプライトのフレームを分割・追加・削除した場合に保存されます。</translation>
    </message>
    <message>
        <source>Its named boxes and points.</source>
        <translation>名前付きのボックスと点。</translation>
    </message>
    <message>
        <source>Its nine-slice border, if it had one: left, top, right and bottom.</source>
        <translation>9 スライスの枠（あった場合）：左、上、右、下。</translation>
    </message>
    <message>
        <source>Its pixels, as a PNG in base64, if converting them lost colours.</source>
        <translation>変換で色が失われた場合の元のピクセル（base64 の PNG）。</translation>
    </message>
    <message>
        <source>Its top left, right and down from the frame&apos;s.</source>
        <translation>左上の位置。フレームの左上から右と下へ測ります。</translation>
    </message>
    <message>
        <source>Its width and height. A point has none.</source>
        <translation>幅と高さ。点にはありません。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Makes it a melee attack, which only hurts in this box of its sprite&apos;s frames, and only in the frames that have it. A player&apos;s hurts enemies.</source>
        <translation>近接攻撃にします。スプライトのフレームのこのボックス内で、ボックスのあるフレームでのみダメージを与えます。プレイヤーの攻撃は敵に当たります。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>The point of its parent&apos;s sprite that it follows. In a frame without that point, it is where it was placed.</source>
        <translation>追従する親のスプライトの点。その点のないフレームでは、配置した位置にあります。</translation>
    </message>
    <message>
        <source>The same in each frame that has it.</source>
        <translation>これを持つすべてのフレームで同じです。</translation>
    </message>
    <message>
        <source>A class of Tiled&apos;s, or an entity type of LDtk&apos;s.</source>
        <translation>Tiled のクラス、または LDtk のエンティティ型。</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, right and down from the picture&apos;s top left.</source>
        <translation>多角形の頂点。画像の左上から右と下へ測ります。</translation>
    </message>
    <message>
        <source>A square with an odd side, row by row. 0 accepts all, 1 to 999 ask for that value, 1000 times one more than a group for that group, and 1000001 for any value. A negative number forbids the same.</source>
        <translation>一辺が奇数の正方形を行ごとに並べます。0 はすべてを受け入れ、1 から 999 はその値、グループ番号に 1 を足した数の 1000 倍はそのグループ、1000001 は任意の値を求めます。負の数は同じものを禁止します。</translation>
    </message>
    <message>
        <source>A tile is only mirrored or turned if no other fits.</source>
        <translation>ほかに合うタイルがないときだけ、反転や回転をします。</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Another gives other patches.</source>
        <translation>変えると、別のまだら模様になります。</translation>
    </message>
    <message>
        <source>Another gives other random choices.</source>
        <translation>変えると、ランダムな選択が変わります。</translation>
    </message>
    <message>
        <source>As a value of an auto-layer: the number of its group, or 0.</source>
        <translation>オートレイヤーの値として属するグループの番号、または 0。</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>妨げるレイヤー</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>市松</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>焼き込みカラー</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>覆い焼きカラー</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>比較 (暗)</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差の絶対値</translation>
    </message>
    <message>
        <source>Earlier ones are tried first, and drawn in front.</source>
        <translation>前のものほど先に試され、手前に描かれます。</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Every tile on it is solid, unless it has a collision or a role of its own.</source>
        <translation>独自の当たり判定や役割を持つものを除き、すべてのタイルが固体になります。</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>For the auto-layers that read its tiles as values.</source>
        <translation>このタイルを値として読むオートレイヤーに使われます。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>ハードライト</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>How its colours mix with what is behind it.</source>
        <translation>色が背後のものと混ざる方法。</translation>
    </message>
    <message>
        <source>In the order in which they are tried.</source>
        <translation>試される順に並びます。</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>It also matches mirrored left to right, and then mirrors its tiles.</source>
        <translation>左右反転でも一致し、そのときはタイルも反転します。</translation>
    </message>
    <message>
        <source>It also matches mirrored top to bottom, and then mirrors its tiles.</source>
        <translation>上下反転でも一致し、そのときはタイルも反転します。</translation>
    </message>
    <message>
        <source>It is only tried in every so many columns and rows.</source>
        <translation>この列数と行数ごとにだけ試されます。</translation>
    </message>
    <message>
        <source>It only matches in patches, which Perlin noise lays out.</source>
        <translation>パーリンノイズが作るまだらの中でだけ一致します。</translation>
    </message>
    <message>
        <source>It only stops what comes from above.</source>
        <translation>上から来るものだけを止めます。</translation>
    </message>
    <message>
        <source>Its tiles may be mirrored left to right.</source>
        <translation>タイルを左右反転してもかまいません。</translation>
    </message>
    <message>
        <source>Its tiles may be mirrored top to bottom.</source>
        <translation>タイルを上下反転してもかまいません。</translation>
    </message>
    <message>
        <source>Its tiles may be turned.</source>
        <translation>タイルを回転してもかまいません。</translation>
    </message>
    <message>
        <source>Its weight among the tiles that fit one place.</source>
        <translation>同じ場所に合うタイルの中での重み。</translation>
    </message>
    <message>
        <source>Later rules leave a cell that it matched. Otherwise their tiles go under its own.</source>
        <translation>一致したセルには、後のルールが適用されません。オフなら、後のルールのタイルが下に置かれます。</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>比較 (明)</translation>
    </message>
    <message>
        <source>Makes it an auto-layer.</source>
        <translation>オートレイヤーにします。</translation>
    </message>
    <message>
        <source>Map types</source>
        <translation>マップの型</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>Marks count these from 1.</source>
        <translation>マークはこれらを 1 から数えます。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Modulo</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>More give the patches rougher borders.</source>
        <translation>多いほど、まだらの縁が粗くなります。</translation>
    </message>
    <message>
        <source>Moves its tiles right and down.</source>
        <translation>タイルを右と下へずらします。</translation>
    </message>
    <message>
        <source>Multiplies a tile&apos;s, once for each mark.</source>
        <translation>マーク 1 つにつき 1 回、タイルの重みに掛けられます。</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>乗算</translation>
    </message>
    <message>
        <source>No rule applies where this layer has a tile.</source>
        <translation>このレイヤーにタイルがある場所では、ルールは適用されません。</translation>
    </message>
    <message>
        <source>Noise octaves</source>
        <translation>ノイズのオクターブ</translation>
    </message>
    <message>
        <source>Noise scale</source>
        <translation>ノイズの倍率</translation>
    </message>
    <message>
        <source>Noise seed</source>
        <translation>ノイズのシード</translation>
    </message>
    <message>
        <source>Of its marks.</source>
        <translation>マークの色。</translation>
    </message>
    <message>
        <source>Of the level&apos;s origin, with y counted downwards.</source>
        <translation>レベルの原点の位置。y は下向きです。</translation>
    </message>
    <message>
        <source>Of the world.</source>
        <translation>ワールドの名前。</translation>
    </message>
    <message>
        <source>One of these is chosen at random. Each is a tile, or a stamp of several that lie as in their sheet.</source>
        <translation>この中から 1 つがランダムに選ばれます。それぞれ 1 枚のタイルか、シートと同じ並びの複数タイルのスタンプです。</translation>
    </message>
    <message>
        <source>Only levels of one depth are neighbours.</source>
        <translation>同じ深さのレベルだけが隣り合います。</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Parallax scale</source>
        <translation>視差の倍率</translation>
    </message>
    <message>
        <source>Pictures keep their size, are stretched over their cells, or fit inside those.</source>
        <translation>画像は大きさを保つか、セルいっぱいに伸びるか、セルの内側に収まります。</translation>
    </message>
    <message>
        <source>Prefers unturned</source>
        <translation>無回転を優先</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>ルールセット</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>ルールセット</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Scatter from</source>
        <translation>ばらつきの最小</translation>
    </message>
    <message>
        <source>Scatter to</source>
        <translation>ばらつきの最大</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>スクリーン</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形</translation>
    </message>
    <message>
        <source>Shifts every other of those rows or columns by a cell.</source>
        <translation>その行または列を 1 つおきに 1 セルずらします。</translation>
    </message>
    <message>
        <source>Sizes its tiles about the parallax origin, as distance would.</source>
        <translation>距離と同じように、視差の原点を中心にタイルの大きさを変えます。</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>ソフトライト</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>ここで止める</translation>
    </message>
    <message>
        <source>Stretch the frame over the entity, draw it at its natural size, repeat it from the top left, or keep its corners and repeat the rest. The frame&apos;s box &quot;middle&quot;, or else the sprite&apos;s nine slices, say where the corners end.</source>
        <translation>フレームをエンティティ全体に伸ばすか、元の大きさで描くか、左上から繰り返すか、角を保って残りを繰り返します。角の範囲はフレームのボックス &quot;middle&quot;、なければスプライトの 9 スライスで決まります。</translation>
    </message>
    <message>
        <source>Terrain sets</source>
        <translation>地形セット</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>The first of those columns and rows.</source>
        <translation>その列と行のうち最初のもの。</translation>
    </message>
    <message>
        <source>The ids of groups that apply here though they are off.</source>
        <translation>オフでもここでは適用されるグループの ID。</translation>
    </message>
    <message>
        <source>The layer whose tiles are the values. Its first tileset has the rules.</source>
        <translation>タイルが値になるレイヤー。その最初のタイルセットがルールを持ちます。</translation>
    </message>
    <message>
        <source>The least of a further, random move.</source>
        <translation>さらに加えるランダムな移動の最小値。</translation>
    </message>
    <message>
        <source>The most of a further, random move.</source>
        <translation>さらに加えるランダムな移動の最大値。</translation>
    </message>
    <message>
        <source>The part of a stamp that lies on the cell, from 0 to 1.</source>
        <translation>スタンプのうちセルの上に来る位置。0 から 1。</translation>
    </message>
    <message>
        <source>The part of its cell that is solid, or of its picture if that is larger.</source>
        <translation>セルのうち固体の部分。画像のほうが大きければ、画像のうちの部分。</translation>
    </message>
    <message>
        <source>The share of its matches that get a tile.</source>
        <translation>一致したセルのうち、タイルが置かれる割合。</translation>
    </message>
    <message>
        <source>The smaller this is, the larger the patches are.</source>
        <translation>小さいほど、まだらが大きくなります。</translation>
    </message>
    <message>
        <source>The terrain of its cell, counted from 1. Only a set that is painted by cells has centres.</source>
        <translation>セルの地形。1 から数えます。中央を持つのは、セル単位で塗るセットだけです。</translation>
    </message>
    <message>
        <source>The terrains of its eight sides and corners, clockwise from the top; 0 for none.</source>
        <translation>8 つの辺と角の地形。上から時計回りで、0 は地形なしです。</translation>
    </message>
    <message>
        <source>The tile that stands for it; -1 for any.</source>
        <translation>代表となるタイル。-1 なら任意のタイル。</translation>
    </message>
    <message>
        <source>The tile.</source>
        <translation>タイル。</translation>
    </message>
    <message>
        <source>The tiles that a brush fits together.</source>
        <translation>ブラシがつなぎ合わせるタイル。</translation>
    </message>
    <message>
        <source>The value beyond the level&apos;s area. With -1, a pattern that looks there fails.</source>
        <translation>レベルの範囲外の値。-1 なら、そこを見るパターンは一致しません。</translation>
    </message>
    <message>
        <source>Those that have marks.</source>
        <translation>マークのあるタイル。</translation>
    </message>
    <message>
        <source>Tiled type</source>
        <translation>Tiled の型</translation>
    </message>
    <message>
        <source>Tiled&apos;s types for the classes and lists that hold it, and then for itself, between slashes. A list is [].</source>
        <translation>これを含むクラスとリスト、続いて自身の Tiled での型を、スラッシュで区切ります。リストは [] です。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Unique in its set.</source>
        <translation>セットの中で一意です。</translation>
    </message>
    <message>
        <source>Unique in its set. It seeds the rule&apos;s random numbers.</source>
        <translation>セットの中で一意です。ルールの乱数のシードになります。</translation>
    </message>
    <message>
        <source>Unique in its tileset.</source>
        <translation>タイルセットの中で一意です。</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>What else it is to a player.</source>
        <translation>プレイヤーにとってのそのほかの働き。</translation>
    </message>
    <message>
        <source>What is solid, in place of that.</source>
        <translation>その代わりに固体となる部分。</translation>
    </message>
    <message>
        <source>What the Auto-Layer panel calls it.</source>
        <translation>オートレイヤーパネルでの名前。</translation>
    </message>
    <message>
        <source>What the Tiles panel calls it.</source>
        <translation>タイルパネルでの名前。</translation>
    </message>
    <message>
        <source>What the objects of imported maps become.</source>
        <translation>読み込んだマップのオブジェクトの変換先。</translation>
    </message>
    <message>
        <source>What they become.</source>
        <translation>変換先。</translation>
    </message>
    <message>
        <source>When off, it only applies to layers that ask for it.</source>
        <translation>オフなら、これを求めるレイヤーにだけ適用されます。</translation>
    </message>
    <message>
        <source>When off, it places nothing.</source>
        <translation>オフなら、何も置きません。</translation>
    </message>
    <message>
        <source>When off, the layer shows only its own tiles.</source>
        <translation>オフなら、レイヤーは自身のタイルだけを表示します。</translation>
    </message>
    <message>
        <source>Where the area of its map lies among other levels.</source>
        <translation>マップの範囲が、ほかのレベルの中で占める位置。</translation>
    </message>
    <message>
        <source>Which of that tileset&apos;s sets of rules applies.</source>
        <translation>そのタイルセットのどのルールセットを適用するか。</translation>
    </message>
    <message>
        <source>Which parts of its tiles have marks.</source>
        <translation>タイルのどの部分にマークがあるか。</translation>
    </message>
    <message>
        <source>A short digest of each map&apos;s path in that file, so that a reload does not bring back a level that was deleted here.</source>
        <translation>そのファイル内の各マップのパスの短いダイジェスト。ここで削除したレベルが再読み込みで戻らないようにします。</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>The Tiled world that it came with.</source>
        <translation>一緒に読み込まれた Tiled のワールド。</translation>
    </message>
    <message>
        <source>Where that file last put the map.</source>
        <translation>そのファイルが最後にマップを置いた位置。</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>バイト</translation>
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
    <message>
        <source>Chaser</source>
        <translation>追跡者</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>砲台</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>ばね</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>ベルトコンベア</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>ボタン</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Breath bar</source>
        <translation>息のバー</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>HUD level</source>
        <translation>HUD レベル</translation>
    </message>
    <message>
        <source>Title level</source>
        <translation>タイトルのレベル</translation>
    </message>
    <message>
        <source>Pause level</source>
        <translation>ポーズのレベル</translation>
    </message>
    <message>
        <source>Win level</source>
        <translation>クリアのレベル</translation>
    </message>
    <message>
        <source>Lose level</source>
        <translation>ゲームオーバーのレベル</translation>
    </message>
    <message>
        <source>Flowing water</source>
        <translation>流れる水</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>溶岩</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>油</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>蛇口</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>ポンプ</translation>
    </message>
    <message>
        <source>Raft</source>
        <translation>いかだ</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>水車</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>シーソー</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>エミッター</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力場</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>ビーム</translation>
    </message>
</context>
</TS>
