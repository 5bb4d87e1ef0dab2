<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Overlay</name>
    <message>
        <source>Kill plane</source>
        <translation>Todeslinie</translation>
    </message>
</context>
<context>
    <name>commands</name>
    <message>
        <source>--%1 takes a number from 0 to %2.</source>
        <translation>--%1 erwartet eine Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>Give one of --entity, --sprite and --replay.</source>
        <translation>Gib eines von --entity, --sprite und --replay an.</translation>
    </message>
    <message>
        <source>Give one of -o and --into.</source>
        <translation>Gib entweder -o oder --into an.</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 braucht --%2.</translation>
    </message>
    <message>
        <source>--%1 takes: %2.</source>
        <translation>--%1 erwartet: %2.</translation>
    </message>
    <message>
        <source>Open the editor:</source>
        <translation>Den Editor öffnen:</translation>
    </message>
    <message>
        <source>These commands need no display:</source>
        <translation>Diese Befehle brauchen keinen Bildschirm:</translation>
    </message>
    <message>
        <source>This format takes no --%1.</source>
        <translation>Dieses Format kennt kein --%1.</translation>
    </message>
    <message>
        <source>-o needs a path.</source>
        <translation>-o braucht einen Pfad.</translation>
    </message>
    <message>
        <source>there are no presets; the export dialog saves them</source>
        <translation>es gibt keine Vorlagen; der Exportdialog speichert sie</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot; among [%2]</source>
        <translation>es gibt kein „%1“ unter [%2]</translation>
    </message>
    <message>
        <source>it is a recording; dabble render writes it as a WAV</source>
        <translation>das ist eine Aufnahme; dabble render schreibt sie als WAV</translation>
    </message>
    <message>
        <source>Give one of --format, --preset and --all.</source>
        <translation>Gib eines von --format, --preset und --all an.</translation>
    </message>
    <message>
        <source>With --all, each preset has its own path.</source>
        <translation>Mit --all hat jede Vorlage ihren eigenen Pfad.</translation>
    </message>
    <message>
        <source>--sound and --song need --format zzfx or zzfxm.</source>
        <translation>--sound und --song brauchen --format zzfx oder zzfxm.</translation>
    </message>
    <message>
        <source>--set takes PATH=JSON.</source>
        <translation>--set erwartet PFAD=JSON.</translation>
    </message>
    <message>
        <source>there is no entity &quot;%1&quot;</source>
        <translation>es gibt kein Objekt „%1“</translation>
    </message>
    <message>
        <source>Give only one of --%1.</source>
        <translation>Gib nur eines von --%1 an.</translation>
    </message>
    <message>
        <source>--dither takes: ordered, diffusion.</source>
        <translation>--dither erwartet: ordered, diffusion.</translation>
    </message>
    <message>
        <source>--margin and --spacing need --grid WxH.</source>
        <translation>--margin und --spacing brauchen --grid BxH.</translation>
    </message>
    <message>
        <source>--grid takes a size like 16x24, or auto.</source>
        <translation>--grid erwartet eine Größe wie 16x24 oder auto.</translation>
    </message>
    <message>
        <source>--dialect takes: zzfx, zzfxm.</source>
        <translation>--dialect erwartet: zzfx, zzfxm.</translation>
    </message>
    <message>
        <source>the project has no palette &quot;%1&quot;</source>
        <translation>das Projekt hat keine Palette „%1“</translation>
    </message>
    <message>
        <source>reduced to %1 colours; --full-color would keep them all</source>
        <translation>auf %1 Farben reduziert; --full-color behielte alle</translation>
    </message>
    <message>
        <source>merged the stray colour %1</source>
        <translation>Streufarbe %1 zusammengeführt</translation>
    </message>
    <message>
        <source>stray colour %1; --merge-strays would merge it</source>
        <translation>Streufarbe %1; --merge-strays würde sie zusammenführen</translation>
    </message>
    <message>
        <source>more stray colours: %1</source>
        <translation>weitere Streufarben: %1</translation>
    </message>
    <message>
        <source>it has frames of its own, so it was not sliced</source>
        <translation>es hat eigene Frames und wurde daher nicht zerschnitten</translation>
    </message>
    <message>
        <source>sliced as by --grid %1x%2 --margin %3 --spacing %4</source>
        <translation>zerschnitten wie mit --grid %1x%2 --margin %3 --spacing %4</translation>
    </message>
    <message>
        <source>no grid was found, so it is one frame</source>
        <translation>kein Raster gefunden, daher ist es ein Frame</translation>
    </message>
    <message>
        <source>the grid leaves out %1 columns and %2 rows of pixels</source>
        <translation>das Raster lässt %1 Pixelspalten und %2 Pixelzeilen aus</translation>
    </message>
    <message>
        <source>conflict, left as ours: %1</source>
        <translation>Konflikt, unsere Fassung bleibt: %1</translation>
    </message>
    <message>
        <source>it already holds a project</source>
        <translation>hier liegt schon ein Projekt</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>there is no frame %1; the last is %2</source>
        <translation>es gibt keinen Frame %1; der letzte ist %2</translation>
    </message>
    <message>
        <source>Give one of --level, --sprite, --sound and --song.</source>
        <translation>Gib eines von --level, --sprite, --sound und --song an.</translation>
    </message>
    <message>
        <source>%1: skipped, as it expects nothing</source>
        <translation>%1: übersprungen, da nichts erwartet wird</translation>
    </message>
    <message>
        <source>%1 (level &quot;%2&quot;, tick %3)</source>
        <translation>%1 (Level „%2“, Tick %3)</translation>
    </message>
    <message>
        <source>%1: passed</source>
        <translation>%1: bestanden</translation>
    </message>
    <message>
        <source>%1: FAILED</source>
        <translation>%1: FEHLGESCHLAGEN</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed</source>
        <translation>%1 bestanden, %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command or a project.</source>
        <translation>„%1“ ist weder ein Befehl noch ein Projekt.</translation>
    </message>
    <message>
        <source>There is no display, so the editor cannot open.</source>
        <translation>Ohne Bildschirm kann der Editor nicht starten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and the sprite &quot;%2&quot; would be one file on Windows and macOS</source>
        <translation>„%1“ und das Sprite „%2“ wären unter Windows und macOS eine Datei</translation>
    </message>
    <message>
        <source>With --trust, any of them lets the project&apos;s own paths lead outside it.</source>
        <translation>Mit --trust dürfen bei jedem Befehl die Pfade des Projekts aus ihm hinausführen.</translation>
    </message>
    <message>
        <source>clash: %1</source>
        <translation>Konflikt: %1</translation>
    </message>
    <message>
        <source>it is called &quot;%1&quot; in the project</source>
        <translation>im Projekt heißt es „%1“</translation>
    </message>
    <message>
        <source>%1; give --replace to replace it, --keep-both to import this under another name, or --merge if its source has moved here</source>
        <translation>%1; gib --replace an, um es zu ersetzen, --keep-both, um dies unter anderem Namen zu importieren, oder --merge, wenn seine Quelle hierher umgezogen ist</translation>
    </message>
    <message>
        <source>--preset needs -o.</source>
        <translation>--preset braucht -o.</translation>
    </message>
    <message>
        <source>a preset can bake only a replay that the project has</source>
        <translation>eine Vorlage kann nur ein Replay backen, das im Projekt liegt</translation>
    </message>
    <message>
        <source>dabble bake makes a bake, and with --preset keeps it as a preset.</source>
        <translation>dabble bake backt, und behält das mit --preset als Vorlage.</translation>
    </message>
    <message>
        <source>it is now the project&apos;s font</source>
        <translation>sie ist jetzt die Schrift des Projekts</translation>
    </message>
    <message>
        <source>--save takes a name that a file can have, such as &quot;%1&quot;.</source>
        <translation>--save braucht einen Namen, den eine Datei haben kann, etwa „%1“.</translation>
    </message>
    <message>
        <source>%1 s: won. Levels: %2. Places: %3. Not reached: %4.</source>
        <translation>%1 s: gewonnen. Level: %2. Orte: %3. Nicht erreicht: %4.</translation>
    </message>
    <message>
        <source>%1 s: not won. Levels: %2. Places: %3. Not reached: %4.</source>
        <translation>%1 s: nicht gewonnen. Level: %2. Orte: %3. Nicht erreicht: %4.</translation>
    </message>
    <message>
        <source>It looked for %1 ticks, which is %2 minutes of play. What it did not reach may still be reachable.</source>
        <translation>Gesucht wurde %1 Ticks lang, das sind %2 Minuten Spielzeit. Was nicht erreicht wurde, kann trotzdem erreichbar sein.</translation>
    </message>
    <message>
        <source>Give --seconds or --ticks, and not both.</source>
        <translation>Gib --seconds oder --ticks an, nicht beides.</translation>
    </message>
    <message>
        <source>no win was found, so no replay was saved</source>
        <translation>es wurde kein Sieg gefunden, also wurde kein Replay gespeichert</translation>
    </message>
    <message>
        <source>it exists. Choose another name, or spell this one exactly and add --replace</source>
        <translation>sie existiert. Wähle einen anderen Namen, oder schreibe diesen genau so und füge --replace hinzu</translation>
    </message>
    <message>
        <source>The win is saved as the replay &quot;%1&quot;.</source>
        <translation>Der Sieg ist als Replay &quot;%1&quot; gespeichert.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>a song may last %1 seconds to be rendered</source>
        <translation>ein Song darf zum Rendern %1 Sekunden dauern</translation>
    </message>
    <message>
        <source>damaged, or not a bundle (%1)</source>
        <translation>beschädigt oder kein Bundle (%1)</translation>
    </message>
    <message>
        <source>it has the wrong length</source>
        <translation>die Länge stimmt nicht</translation>
    </message>
    <message>
        <source>unpacks to more than %1 bytes</source>
        <translation>ist entpackt größer als %1 Byte</translation>
    </message>
    <message>
        <source>a recording may last %1 seconds</source>
        <translation>eine Aufnahme darf %1 Sekunden dauern</translation>
    </message>
    <message>
        <source>the bundle is damaged: %1</source>
        <translation>das Bundle ist beschädigt: %1</translation>
    </message>
    <message>
        <source>this file is missing</source>
        <translation>diese Datei fehlt</translation>
    </message>
    <message>
        <source>this file does not match its checksum</source>
        <translation>diese Datei passt nicht zu ihrer Prüfsumme</translation>
    </message>
    <message>
        <source>this atlas is not of the size that is stated</source>
        <translation>dieser Atlas hat nicht die angegebene Größe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; reaches outside this atlas</source>
        <translation>„%1“ ragt aus diesem Atlas heraus</translation>
    </message>
    <message>
        <source>this rule kept setting itself off, so it was stopped</source>
        <translation>diese Regel löste sich immer wieder selbst aus und wurde gestoppt</translation>
    </message>
    <message>
        <source>dies at %1 s</source>
        <translation>stirbt bei %1 s</translation>
    </message>
    <message>
        <source>never dies</source>
        <translation>stirbt nie</translation>
    </message>
    <message>
        <source>%1 at %2 s, and not by %3 s</source>
        <translation>%1 bei %2 s und nicht bis %3 s</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 bei %2 s</translation>
    </message>
    <message>
        <source>reaches &quot;%1&quot;</source>
        <translation>erreicht „%1“</translation>
    </message>
    <message>
        <source>enters &quot;%1&quot;</source>
        <translation>betritt „%1“</translation>
    </message>
    <message>
        <source>meets the condition on &quot;%1&quot;</source>
        <translation>erfüllt die Bedingung für „%1“</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>never wins</source>
        <translation>gewinnt nie</translation>
    </message>
    <message>
        <source>never loses</source>
        <translation>verliert nie</translation>
    </message>
    <message>
        <source>never meets the condition on &quot;%1&quot;</source>
        <translation>erfüllt die Bedingung für „%1“ nie</translation>
    </message>
    <message>
        <source>never enters &quot;%1&quot;</source>
        <translation>betritt „%1“ nie</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot; in &quot;%2&quot;</source>
        <translation>es gibt kein „%1“ in „%2“</translation>
    </message>
    <message>
        <source>never reaches &quot;%1&quot;</source>
        <translation>erreicht „%1“ nie</translation>
    </message>
    <message>
        <source>never reaches &quot;%1&quot;; it comes within %2 u at %3 s</source>
        <translation>erreicht „%1“ nie; kommt bei %3 s bis auf %2 u heran</translation>
    </message>
    <message>
        <source>this rule can never fire: the sprite has no sequence &quot;%1&quot;</source>
        <translation>diese Regel kann nie greifen: das Sprite hat keine Sequenz „%1“</translation>
    </message>
    <message>
        <source>this rule can never fire: its conditions never hold together</source>
        <translation>diese Regel kann nie greifen: ihre Bedingungen gelten nie zugleich</translation>
    </message>
    <message>
        <source>this rule can never fire: a rule above it always fires first</source>
        <translation>diese Regel kann nie greifen: eine Regel darüber greift immer zuerst</translation>
    </message>
    <message>
        <source>an action needs a name, and there can be at most %1</source>
        <translation>eine Aktion braucht einen Namen, und es darf höchstens %1 geben</translation>
    </message>
    <message>
        <source>there is no entity layer &quot;%1&quot;</source>
        <translation>es gibt keine Objektebene „%1“</translation>
    </message>
    <message>
        <source>an indexed sprite needs a palette</source>
        <translation>ein indiziertes Sprite braucht eine Palette</translation>
    </message>
    <message>
        <source>index %1 is past the end of &quot;%2&quot;, so it is clear</source>
        <translation>Index %1 liegt hinter dem Ende von „%2“ und ist daher transparent</translation>
    </message>
    <message>
        <source>there is no action &quot;%1&quot;</source>
        <translation>es gibt keine Aktion „%1“</translation>
    </message>
    <message>
        <source>this key is unknown; it is kept but has no effect</source>
        <translation>dieser Schlüssel ist unbekannt; er bleibt erhalten, wirkt aber nicht</translation>
    </message>
    <message>
        <source>the project has no variable &quot;%1&quot;, so it starts at 0</source>
        <translation>das Projekt hat keine Variable „%1“, daher beginnt sie bei 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing: there is no %2</source>
        <translation>„%1“ fehlt: es gibt kein %2</translation>
    </message>
    <message>
        <source>a player needs mass, and no path, to move</source>
        <translation>ein Spieler braucht Masse und keinen Pfad, um sich zu bewegen</translation>
    </message>
    <message>
        <source>a patroller needs mass and a collider, and no path</source>
        <translation>eine Patrouille braucht Masse, eine Kollisionsform und keinen Pfad</translation>
    </message>
    <message>
        <source>a jump this high and narrow is too fast, so it will be wider</source>
        <translation>ein so hoher und enger Sprung ist zu schnell und wird daher weiter</translation>
    </message>
    <message>
        <source>buoyancy has no effect without mass</source>
        <translation>Auftrieb wirkt ohne Masse nicht</translation>
    </message>
    <message>
        <source>mass has no effect on a path</source>
        <translation>Masse wirkt auf einem Pfad nicht</translation>
    </message>
    <message>
        <source>a path needs two points to move</source>
        <translation>ein Pfad braucht zwei Punkte, um sich zu bewegen</translation>
    </message>
    <message>
        <source>a polygon needs 3 to %1 corners, and sides that do not cross</source>
        <translation>ein Polygon braucht 3 bis %1 Ecken und Seiten, die sich nicht kreuzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sequence &quot;%2&quot;</source>
        <translation>„%1“ hat keine Sequenz „%2“</translation>
    </message>
    <message>
        <source>there is no entity &quot;%1&quot;</source>
        <translation>es gibt kein Objekt „%1“</translation>
    </message>
    <message>
        <source>this action does nothing until one is chosen</source>
        <translation>diese Aktion tut nichts, bis eine gewählt ist</translation>
    </message>
    <message>
        <source>there is no timeline &quot;%1&quot;</source>
        <translation>es gibt keine Zeitleiste „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no property &quot;%2&quot; to set</source>
        <translation>„%1“ hat keine Eigenschaft „%2“ zum Setzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or is its own descendant</source>
        <translation>„%1“ fehlt oder ist sein eigener Nachfahre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no property &quot;%2&quot; to key</source>
        <translation>„%1“ hat keine Eigenschaft „%2“ für Keyframes</translation>
    </message>
    <message>
        <source>keys do not move or turn what has mass or a path</source>
        <translation>Keyframes bewegen oder drehen nichts, was Masse oder einen Pfad hat</translation>
    </message>
    <message>
        <source>a project needs at least one level</source>
        <translation>ein Projekt braucht mindestens ein Level</translation>
    </message>
    <message>
        <source>a level&apos;s tiles may touch at most %1 squares of 32 by 32 cells</source>
        <translation>die Kacheln eines Levels dürfen höchstens %1 Quadrate von 32 mal 32 Zellen berühren</translation>
    </message>
    <message>
        <source>a follower has no effect on a path</source>
        <translation>ein Verfolger wirkt auf einem Pfad nicht</translation>
    </message>
    <message>
        <source>it cannot follow itself</source>
        <translation>es kann sich nicht selbst folgen</translation>
    </message>
    <message>
        <source>a school has no effect with mass, a path or a follower</source>
        <translation>ein Schwarm wirkt nicht mit Masse, Pfad oder Verfolger</translation>
    </message>
    <message>
        <source>a boundary needs two points</source>
        <translation>eine Grenze braucht zwei Punkte</translation>
    </message>
    <message>
        <source>to chase, it needs mass, and to be neither player nor follower</source>
        <translation>zum Jagen braucht es Masse und darf weder Spieler noch Verfolger sein</translation>
    </message>
    <message>
        <source>without a collider, it falls through the ground once it is off its feet</source>
        <translation>ohne Kollisionsform fällt es durch den Boden, sobald es stürzt</translation>
    </message>
    <message>
        <source>about %1 particles would be alive, so past %2 the oldest die early</source>
        <translation>etwa %1 Partikel wären am Leben; ab %2 sterben die ältesten früher</translation>
    </message>
    <message>
        <source>a curve&apos;s points are not in order of time</source>
        <translation>die Punkte einer Kurve sind nicht nach Zeit geordnet</translation>
    </message>
    <message>
        <source>without a palette, a ramp is drawn as brightness</source>
        <translation>ohne Palette wird ein Verlauf als Helligkeit gezeichnet</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>JSON-Objekt erwartet</translation>
    </message>
    <message>
        <source>expected a version number</source>
        <translation>Versionsnummer erwartet</translation>
    </message>
    <message>
        <source>format %1 needs a newer Dabble; this one reads up to %2</source>
        <translation>Format %1 braucht ein neueres Dabble; dieses liest bis %2</translation>
    </message>
    <message>
        <source>expected a list of %1 rows</source>
        <translation>Liste mit %1 Zeilen erwartet</translation>
    </message>
    <message>
        <source>expected %1 hexadecimal digits</source>
        <translation>%1 Hexadezimalziffern erwartet</translation>
    </message>
    <message>
        <source>expected [width, height], each from 1 to %1</source>
        <translation>[Breite, Höhe] erwartet, jeweils von 1 bis %1</translation>
    </message>
    <message>
        <source>expected 1 to 8, or 32 for full colour</source>
        <translation>1 bis 8 erwartet, oder 32 für Vollfarbe</translation>
    </message>
    <message>
        <source>expected %1 packed bytes, but found %2</source>
        <translation>%1 gepackte Byte erwartet, aber %2 gefunden</translation>
    </message>
    <message>
        <source>its instances of prefabs would take more than %1 bytes</source>
        <translation>seine Prefab-Instanzen bräuchten mehr als %1 Byte</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>has too many items; the limit is %1</source>
        <translation>hat zu viele Einträge; die Grenze ist %1</translation>
    </message>
    <message>
        <source>holds more than %1 values</source>
        <translation>enthält mehr als %1 Werte</translation>
    </message>
    <message>
        <source>holds more than %1 objects</source>
        <translation>enthält mehr als %1 Objekte</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>%1 erwartet, aber %2 gefunden</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a colour as &quot;rrggbb&quot; or &quot;rrggbbaa&quot;</source>
        <translation>eine Farbe als &quot;rrggbb&quot; oder &quot;rrggbbaa&quot;</translation>
    </message>
    <message>
        <source>a number or [min, max]</source>
        <translation>eine Zahl oder [min, max]</translation>
    </message>
    <message>
        <source>[min, max] with the smaller number first</source>
        <translation>[min, max] mit der kleineren Zahl zuerst</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>git&apos;s conflict markers are still here</source>
        <translation>die Konfliktmarken von git stehen noch hier</translation>
    </message>
    <message>
        <source>git&apos;s conflict markers are still here, and at line %1</source>
        <translation>die Konfliktmarken von git stehen noch hier und in Zeile %1</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>there is no property &quot;%1&quot;</source>
        <translation>es gibt keine Eigenschaft „%1“</translation>
    </message>
    <message>
        <source>has %1 items; the limit is %2</source>
        <translation>hat %1 Einträge; die Grenze ist %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have exactly one value</source>
        <translation>„%1“ muss genau einen Wert haben</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice</source>
        <translation>die ID „%1“ kommt doppelt vor</translation>
    </message>
    <message>
        <source>each layer needs a name of its own</source>
        <translation>jede Ebene braucht einen eigenen Namen</translation>
    </message>
    <message>
        <source>the keys of &quot;%1&quot; are not in order of time</source>
        <translation>die Keyframes von „%1“ sind nicht nach Zeit geordnet</translation>
    </message>
    <message>
        <source>expected an id without dots, but found %1</source>
        <translation>ID ohne Punkte erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <source>a prefab needs at least one part</source>
        <translation>ein Prefab braucht mindestens ein Teil</translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation>ein Sprite braucht mindestens einen Frame</translation>
    </message>
    <message>
        <source>the frame reaches outside the image</source>
        <translation>der Frame ragt aus dem Bild heraus</translation>
    </message>
    <message>
        <source>there is no frame %1</source>
        <translation>es gibt keinen Frame %1</translation>
    </message>
    <message>
        <source>an asset cannot have this name</source>
        <translation>ein Asset kann nicht so heißen</translation>
    </message>
    <message>
        <source>is missing, so this is not a project</source>
        <translation>fehlt, daher ist dies kein Projekt</translation>
    </message>
    <message>
        <source>expected a list of lines of base64</source>
        <translation>Liste von Base64-Zeilen erwartet</translation>
    </message>
    <message>
        <source>expected base64</source>
        <translation>Base64 erwartet</translation>
    </message>
    <message>
        <source>they end in the middle of a frame</source>
        <translation>sie enden mitten in einem Frame</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>darf nicht leer sein</translation>
    </message>
    <message>
        <source>there is no instrument %1</source>
        <translation>es gibt kein Instrument %1</translation>
    </message>
    <message>
        <source>there is no pattern %1</source>
        <translation>es gibt kein Pattern %1</translation>
    </message>
    <message>
        <source>all of the recording is trimmed off</source>
        <translation>die ganze Aufnahme ist weggeschnitten</translation>
    </message>
    <message>
        <source>the loop ends before it starts</source>
        <translation>die Schleife endet, bevor sie beginnt</translation>
    </message>
    <message>
        <source>its frequency is empty, which ZzFXM plays as silence; give it one, such as 220</source>
        <translation>seine Frequenz ist leer, was ZzFXM als Stille spielt; gib ihm eine, etwa 220</translation>
    </message>
    <message>
        <source>solo silences other channels in the game too</source>
        <translation>Solo schaltet andere Kanäle auch im Spiel stumm</translation>
    </message>
    <message>
        <source>it needs a song or a sound to play</source>
        <translation>es braucht einen Song oder Klang zum Abspielen</translation>
    </message>
    <message>
        <source>a rhythm has one to four lanes</source>
        <translation>ein Rhythmus hat eine bis vier Bahnen</translation>
    </message>
    <message>
        <source>character %1 is not the number of a lane or a dot, so it is a rest</source>
        <translation>Zeichen %1 ist weder eine Bahnnummer noch ein Punkt und daher eine Pause</translation>
    </message>
    <message>
        <source>a level plays one at a time, and &quot;%1&quot; comes first</source>
        <translation>ein Level spielt nur eines zugleich, und „%1“ kommt zuerst</translation>
    </message>
    <message>
        <source>expected a row&apos;s number and a colon, but found %1</source>
        <translation>Zeilennummer und Doppelpunkt erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <source>the row %1 is given twice</source>
        <translation>die Zeile %1 kommt doppelt vor</translation>
    </message>
    <message>
        <source>expected a column within a million of 0, but found %1</source>
        <translation>Spalte im Abstand von höchstens einer Million zu 0 erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <source>the tile %1 is more than a million columns from 0</source>
        <translation>die Kachel %1 ist mehr als eine Million Spalten von 0 entfernt</translation>
    </message>
    <message>
        <source>expected a tile such as 12 or 1/12dhv, but found %1</source>
        <translation>Kachel wie 12 oder 1/12dhv erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <source>the layer lists no tileset for the tile %1</source>
        <translation>die Ebene nennt keinen Kachelsatz für die Kachel %1</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation>es gibt keine Ebene „%1“</translation>
    </message>
    <message>
        <source>expected a list of rows in quotes</source>
        <translation>Liste von Zeilen in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>the sheet is %1 px too narrow for its last column; check its margin and spacing</source>
        <translation>das Blatt ist %1 px zu schmal für seine letzte Spalte; prüfe Rand und Abstand</translation>
    </message>
    <message>
        <source>the sheet is %1 px too short for its last row; check its margin and spacing</source>
        <translation>das Blatt ist %1 px zu niedrig für seine letzte Zeile; prüfe Rand und Abstand</translation>
    </message>
    <message>
        <source>there is no map to draw: no declared size, tile or image</source>
        <translation>es gibt keine Karte zu zeichnen: keine Größenangabe, Kachel oder Bild</translation>
    </message>
    <message>
        <source>the map is %1 by %2 pixels; the limit is %3 a side and %4 in all</source>
        <translation>die Karte misst %1 mal %2 Pixel; die Grenze ist %3 je Seite und %4 insgesamt</translation>
    </message>
    <message>
        <source>this condition looks at 0 until a variable is chosen</source>
        <translation>diese Bedingung prüft 0, bis eine Variable gewählt ist</translation>
    </message>
    <message>
        <source>is missing, so this is not a bundle</source>
        <translation>fehlt, also ist dies kein Bundle</translation>
    </message>
    <message>
        <source>the project has no variable &quot;%1&quot; to show</source>
        <translation>das Projekt hat keine Variable „%1“ zum Anzeigen</translation>
    </message>
    <message>
        <source>nothing has the tag, prefab or id &quot;%1&quot;</source>
        <translation>nichts hat das Tag, das Prefab oder die ID „%1“</translation>
    </message>
    <message>
        <source>no timeline or sequence has a trigger &quot;%1&quot;</source>
        <translation>keine Zeitleiste und keine Sequenz hat einen Auslöser „%1“</translation>
    </message>
    <message>
        <source>a sprite&apos;s pixels must lie in an atlas</source>
        <translation>die Pixel eines Sprites müssen in einem Atlas liegen</translation>
    </message>
    <message>
        <source>give what this rule spawns a lifetime: 20,000 are alive, so its oldest are being removed</source>
        <translation>gib dem, was diese Regel erzeugt, eine Lebensdauer: 20.000 sind am Leben, daher werden ihre ältesten entfernt</translation>
    </message>
    <message>
        <source>the editor&apos;s message is damaged, or is from another version of Dabble</source>
        <translation>die Nachricht des Editors ist beschädigt oder stammt aus einer anderen Version von Dabble</translation>
    </message>
    <message>
        <source>it is no zip archive</source>
        <translation>es ist kein Zip-Archiv</translation>
    </message>
    <message>
        <source>it is encrypted, or not packed with Deflate</source>
        <translation>es ist verschlüsselt oder nicht mit Deflate gepackt</translation>
    </message>
    <message>
        <source>a part of it is missing</source>
        <translation>ein Teil davon fehlt</translation>
    </message>
    <message>
        <source>what the preset &quot;%1&quot; bakes is no longer in the project</source>
        <translation>was die Vorlage „%1“ backt, ist nicht mehr im Projekt</translation>
    </message>
    <message>
        <source>a script may have %1 bytes</source>
        <translation>ein Skript darf %1 Bytes haben</translation>
    </message>
    <message>
        <source>this is not text in UTF-8</source>
        <translation>das ist kein Text in UTF-8</translation>
    </message>
    <message>
        <source>the project has no variable &quot;%1&quot;, so it starts as nil</source>
        <translation>das Projekt hat keine Variable „%1“, daher beginnt sie als nil</translation>
    </message>
    <message>
        <source>a number, or = and then Lua</source>
        <translation>eine Zahl, oder = und dann Lua</translation>
    </message>
    <message>
        <source>a number, true, false, text or {&quot;entity&quot;: ID}</source>
        <translation>eine Zahl, true, false, Text oder {&quot;entity&quot;: ID}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such emitter</source>
        <translation>„%1“ hat keinen solchen Emitter</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps to its path</source>
        <translation>„%1“ bleibt auf seinem Pfad</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no rule with the label &quot;%2&quot;</source>
        <translation>„%1“ hat keine Regel mit der Bezeichnung „%2“</translation>
    </message>
    <message>
        <source>the built-in font lacks &quot;%1&quot;: import a font that has them</source>
        <translation>der eingebauten Schrift fehlt „%1“: Importiere eine Schrift, die diese Zeichen hat</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot; lacks &quot;%2&quot;</source>
        <translation>der Schrift „%1“ fehlt „%2“</translation>
    </message>
    <message>
        <source>choose another entity that has a menu</source>
        <translation>wähle ein anderes Objekt, das ein Menü hat</translation>
    </message>
    <message>
        <source>this action does nothing until it is inside a choice</source>
        <translation>diese Aktion tut nichts, solange sie nicht in einer Antwort steht</translation>
    </message>
    <message>
        <source>a chaser needs mass, no path, and to be neither player nor follower</source>
        <translation>ein Jäger braucht Masse, keinen Pfad, und darf weder Spieler noch Verfolger sein</translation>
    </message>
    <message>
        <source>it is no taller than this, so crouching only slows it</source>
        <translation>es ist nicht größer als das, also macht Ducken es nur langsamer</translation>
    </message>
    <message>
        <source>this weapon does nothing until it has a prefab or a sequence</source>
        <translation>diese Waffe tut nichts, solange sie kein Prefab und keine Sequenz hat</translation>
    </message>
    <message>
        <source>this item does nothing until one is chosen</source>
        <translation>dieser Eintrag tut nichts, solange hier nichts gewählt ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks that component</source>
        <translation>„%1“ hat diese Komponente nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such weapon</source>
        <translation>„%1“ hat keine solche Waffe</translation>
    </message>
    <message>
        <source>a liquid only flows in a side view, with gravity downwards</source>
        <translation>eine Flüssigkeit fließt nur in der Seitenansicht, mit Schwerkraft nach unten</translation>
    </message>
    <message>
        <source>a liquid that is more than %1 units wide does not flow</source>
        <translation>eine Flüssigkeit, die breiter als %1 Einheiten ist, fließt nicht</translation>
    </message>
    <message>
        <source>at most %1 liquids of a level can flow</source>
        <translation>in einem Level können höchstens %1 Flüssigkeiten fließen</translation>
    </message>
    <message>
        <source>a joint needs mass at one of its ends</source>
        <translation>ein Gelenk braucht an einem seiner Enden Masse</translation>
    </message>
    <message>
        <source>it has no cells until Paint Liquid paints some</source>
        <translation>sie hat keine Zellen, bis „Flüssigkeit malen“ welche malt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no liquid that flows</source>
        <translation>„%1“ hat keine Flüssigkeit, die fließt</translation>
    </message>
    <message>
        <source>it does nothing until a liquid of the level flows</source>
        <translation>es tut nichts, bis eine Flüssigkeit des Levels fließt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such joint</source>
        <translation>„%1“ hat kein solches Gelenk</translation>
    </message>
    <message>
        <source>the source must be another emitter of this entity, and not lead back to this one</source>
        <translation>die Quelle muss ein anderer Emitter dieses Objekts sein und darf nicht zu diesem zurückführen</translation>
    </message>
    <message>
        <source>the source&apos;s particles do not collide</source>
        <translation>die Partikel der Quelle kollidieren nicht</translation>
    </message>
    <message>
        <source>this event lies past the end, so it happens at the end</source>
        <translation>dieses Ereignis liegt hinter dem Ende und geschieht deshalb am Ende</translation>
    </message>
    <message>
        <source>no frame of its sprite has a box or a point &quot;%1&quot;</source>
        <translation>kein Frame seines Sprites hat einen Kasten oder Punkt „%1“</translation>
    </message>
    <message>
        <source>expected 32 if the sprite is in full colour, and only then</source>
        <translation>32 erwartet, wenn das Sprite vollfarbig ist, und nur dann</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile %2</source>
        <translation>der Kachelsatz &quot;%1&quot; hat keine Kachel %2</translation>
    </message>
    <message>
        <source>the tileset of &quot;%1&quot; has no rules &quot;%2&quot;</source>
        <translation>der Kachelsatz von &quot;%1&quot; hat keine Regeln &quot;%2&quot;</translation>
    </message>
    <message>
        <source>no one can walk in from its neighbour until it has a player too</source>
        <translation>vom Nachbarlevel kann niemand hereinlaufen, solange es keinen eigenen Spieler hat</translation>
    </message>
    <message>
        <source>an auto-layer is exported with at most %1 cells</source>
        <translation>eine Auto-Ebene wird mit höchstens %1 Zellen exportiert</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot; beside the map</source>
        <translation>neben der Karte gibt es keine Datei &quot;%1&quot;</translation>
    </message>
    <message>
        <source>two custom properties are named &quot;%1&quot;</source>
        <translation>zwei eigene Eigenschaften heißen „%1“</translation>
    </message>
</context>
<context>
    <name>dabble::AddMenus</name>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Select an entity to key it</source>
        <translation>Wähle ein Objekt für Keyframes</translation>
    </message>
    <message>
        <source>Put the sprite in the level to key it</source>
        <translation>Setze das Sprite für Keyframes ins Level</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletten</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
</context>
<context>
    <name>dabble::AnimatorPanel</name>
    <message>
        <source>Select an entity with a sprite to choose its sequences by rules.</source>
        <translation>Wähle ein Objekt mit Sprite, um seine Sequenzen nach Regeln zu bestimmen.</translation>
    </message>
    <message>
        <source>An animator chooses this entity&apos;s sequence by what it is doing.</source>
        <translation>Ein Animator wählt die Sequenz dieses Objekts danach, was es gerade tut.</translation>
    </message>
    <message>
        <source>Add an Animator</source>
        <translation>Animator hinzufügen</translation>
    </message>
    <message>
        <source>The first rule whose conditions all hold chooses the sequence.</source>
        <translation>Die erste Regel, deren Bedingungen alle gelten, wählt die Sequenz.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Raise Rule</source>
        <translation>Regel nach oben</translation>
    </message>
    <message>
        <source>Lower Rule</source>
        <translation>Regel nach unten</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
</context>
<context>
    <name>dabble::ArcPlot</name>
    <message>
        <source>across and up (u)</source>
        <translation>Weite und Höhe (u)</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>Luftsprünge</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Dash</translation>
    </message>
    <message>
        <source>Glide</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
</context>
<context>
    <name>dabble::Arguments</name>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected.</source>
        <translation>„%1“ wurde nicht erwartet.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>dabble::AssetsPanel</name>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Drop images, sounds or maps on the window to import them.</source>
        <translation>Ziehe Bilder, Klänge oder Karten ins Fenster, um sie zu importieren.</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Kachelsätze</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletten</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Songs</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Drag it into the level</source>
        <translation>Ziehe es ins Level</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Open on a Canvas</source>
        <translation>Auf einer Leinwand öffnen</translation>
    </message>
    <message>
        <source>Edit Sprite</source>
        <translation>Sprite bearbeiten</translation>
    </message>
</context>
<context>
    <name>dabble::AutoLayerPanel</name>
    <message>
        <source>Choose an auto-layer in the Layers panel, or add one there. Its rules dress the values that you paint.</source>
        <translation>Wähle im Ebenen-Panel eine Auto-Ebene oder füge dort eine hinzu. Ihre Regeln kleiden die Werte ein, die du malst.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Place a block whole</source>
        <translation>Block als Ganzes setzen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>Make the random choices anew</source>
        <translation>Zufall neu auswürfeln</translation>
    </message>
    <message>
        <source>Off, the layer keeps what the rules gave it as plain tiles. On again, the rules replace those.</source>
        <translation>Ausgeschaltet behält die Ebene das Ergebnis der Regeln als einfache Kacheln. Wieder eingeschaltet ersetzen die Regeln diese.</translation>
    </message>
    <message>
        <source>Value to ask for</source>
        <translation>Verlangter Wert</translation>
    </message>
    <message>
        <source>Size of the pattern</source>
        <translation>Größe des Musters</translation>
    </message>
    <message>
        <source>Drag over the tiles that the rule chooses from. With Ctrl, they are added.</source>
        <translation>Ziehe über die Kacheln, aus denen die Regel wählt. Mit Strg kommen sie hinzu.</translation>
    </message>
    <message>
        <source>Change Auto-Layer</source>
        <translation>Auto-Ebene ändern</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Jeder Wert</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
</context>
<context>
    <name>dabble::BakeDialog</name>
    <message>
        <source>Bake</source>
        <translation>Backen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Save &amp;Sheet…</source>
        <translation>&amp;Blatt speichern…</translation>
    </message>
    <message>
        <source>Save &amp;Frames…</source>
        <translation>&amp;Frames speichern…</translation>
    </message>
    <message>
        <source>Save &amp;GIF…</source>
        <translation>&amp;GIF speichern…</translation>
    </message>
    <message>
        <source>&amp;Add as Sprite</source>
        <translation>&amp;Als Sprite hinzufügen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Wird gebacken…</translation>
    </message>
    <message>
        <source>There is nothing to bake yet. Add an emitter, ripples, caustics or a creature, or select an entity or a sprite.</source>
        <translation>Noch gibt es nichts zu backen. Füge einen Emitter, Wellen, Kaustik oder ein Wesen hinzu, oder wähle ein Objekt oder Sprite.</translation>
    </message>
    <message>
        <source>It cannot be baked: %1</source>
        <translation>Backen nicht möglich: %1</translation>
    </message>
    <message>
        <source>Frames: %L1, of %2 × %3 pixels. Length: %L4 s.</source>
        <translation>Frames: %L1 zu je %2 × %3 Pixeln. Länge: %L4 s.</translation>
    </message>
    <message>
        <source>Name a Folder for the Frames</source>
        <translation>Ordner für die Frames benennen</translation>
    </message>
    <message>
        <source>Save Baked Frames</source>
        <translation>Gebackene Frames speichern</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Bake Sprite</source>
        <translation>Sprite backen</translation>
    </message>
    <message>
        <source>&amp;Keep as an export preset</source>
        <translation>Als Exportvorlage &amp;behalten</translation>
    </message>
    <message>
        <source>What you save is baked again whenever the project is saved, and by Export All.</source>
        <translation>Was du speicherst, wird bei jedem Speichern des Projekts und von „Alle exportieren“ neu gebacken.</translation>
    </message>
    <message>
        <source>Keep Bake as Export Preset</source>
        <translation>Backen als Exportvorlage behalten</translation>
    </message>
    <message>
        <source>Saved to %1, and kept as an export preset</source>
        <translation>Gespeichert unter %1 und als Exportvorlage behalten</translation>
    </message>
</context>
<context>
    <name>dabble::BakeForm</name>
    <message>
        <source>%1, ripples</source>
        <translation>%1, Wellen</translation>
    </message>
    <message>
        <source>%1, caustics</source>
        <translation>%1, Kaustik</translation>
    </message>
    <message>
        <source>%1, emitter %2</source>
        <translation>%1, Emitter %2</translation>
    </message>
    <message>
        <source>The run that you just played</source>
        <translation>Der eben gespielte Lauf</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Backen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Loop length</source>
        <translation>Schleifenlänge</translation>
    </message>
    <message>
        <source>With 0, as long as its motions take to repeat.</source>
        <translation>Bei 0 so lang, bis sich die Bewegungen wiederholen.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast it travels while it is baked.</source>
        <translation>Wie schnell es sich beim Backen fortbewegt.</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>Clear background</source>
        <translation>Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
</context>
<context>
    <name>dabble::BoxList</name>
    <message>
        <source>Remove it from the chosen frames</source>
        <translation>Aus den gewählten Frames entfernen</translation>
    </message>
    <message>
        <source>Boxes and points</source>
        <translation>Kästen und Punkte</translation>
    </message>
    <message>
        <source>Double-click a name to change it. A faint one is not in this frame.</source>
        <translation>Doppelklicke einen Namen, um ihn zu ändern. Ein blasser ist nicht in diesem Frame.</translation>
    </message>
    <message>
        <source>Use As</source>
        <translation>Nutzen als</translation>
    </message>
    <message>
        <source>Add a point, such as a hand</source>
        <translation>Einen Punkt hinzufügen, etwa eine Hand</translation>
    </message>
    <message>
        <source>Add a box, such as a hitbox</source>
        <translation>Einen Kasten hinzufügen, etwa eine Hitbox</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>%1: done for %2. The inspector has the rest.</source>
        <translation>%1: für %2 erledigt. Alles Weitere steht im Inspektor.</translation>
    </message>
    <message>
        <source>%1 entities</source>
        <translation>%1 Objekte</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Befestigen</translation>
    </message>
    <message>
        <source>Put the sprite in the level first</source>
        <translation>Setze das Sprite zuerst ins Level</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Kollisionsform</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Where It Is Hurt</source>
        <translation>Verwundbare Stelle</translation>
    </message>
    <message>
        <source>A New Emitter&apos;s Place</source>
        <translation>Ort eines neuen Emitters</translation>
    </message>
    <message>
        <source>A New Weapon&apos;s Muzzle</source>
        <translation>Mündung einer neuen Waffe</translation>
    </message>
    <message>
        <source>The Holder Of</source>
        <translation>Halter von</translation>
    </message>
</context>
<context>
    <name>dabble::BoxTool</name>
    <message>
        <source>Move Pivot</source>
        <translation>Drehpunkt verschieben</translation>
    </message>
    <message>
        <source>Place Point</source>
        <translation>Punkt setzen</translation>
    </message>
    <message>
        <source>Place Box</source>
        <translation>Kasten setzen</translation>
    </message>
    <message>
        <source>Remove Pivot</source>
        <translation>Drehpunkt entfernen</translation>
    </message>
    <message>
        <source>Remove Box</source>
        <translation>Kasten entfernen</translation>
    </message>
</context>
<context>
    <name>dabble::BudgetBar</name>
    <message>
        <source>Zipped bytes of each asset</source>
        <translation>Gezippte Byte je Asset</translation>
    </message>
</context>
<context>
    <name>dabble::BudgetPanel</name>
    <message>
        <source>Zipped bytes of each asset</source>
        <translation>Gezippte Byte je Asset</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Of the Budget</source>
        <translation>Vom Budget</translation>
    </message>
    <message>
        <source>Measuring the JavaScript export…</source>
        <translation>Der JavaScript-Export wird gemessen…</translation>
    </message>
    <message>
        <source>It cannot be exported: %1</source>
        <translation>Export nicht möglich: %1</translation>
    </message>
    <message>
        <source>The decoder and the zip&apos;s headers</source>
        <translation>Decoder und Zip-Kopfdaten</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>The JavaScript export zips to %L1 bytes, which is %L2 too many.</source>
        <translation>Der JavaScript-Export hat gezippt %L1 Byte, also %L2 zu viel.</translation>
    </message>
    <message>
        <source>The JavaScript export zips to %L1 bytes, which leaves %L2.</source>
        <translation>Der JavaScript-Export hat gezippt %L1 Byte; %L2 bleiben übrig.</translation>
    </message>
</context>
<context>
    <name>dabble::ChannelStrips</name>
    <message>
        <source>Instrument</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Pan</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>%1 of channel %2</source>
        <translation>%1 von Kanal %2</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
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
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>Edit “%1” in the Sound panel</source>
        <translation>„%1“ im Bereich Klang bearbeiten</translation>
    </message>
</context>
<context>
    <name>dabble::ChaserPlot</name>
    <message>
        <source>To the nearest quarry (u)</source>
        <translation>Zur nächsten Beute (u)</translation>
    </message>
    <message>
        <source>Range now</source>
        <translation>Reichweite jetzt</translation>
    </message>
</context>
<context>
    <name>dabble::CodeEditor</name>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
</context>
<context>
    <name>dabble::ColorField</name>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Colour as rrggbbaa</source>
        <translation>Farbe als rrggbbaa</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
</context>
<context>
    <name>dabble::ColorForm</name>
    <message>
        <source>Most colours</source>
        <translation>Höchstzahl der Farben</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Dithering</source>
        <translation>Dithering</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Keep full colour</source>
        <translation>Vollfarbe behalten</translation>
    </message>
    <message>
        <source>Index only if exact</source>
        <translation>Nur verlustfrei indizieren</translation>
    </message>
    <message>
        <source>Map onto</source>
        <translation>Abbilden auf</translation>
    </message>
    <message>
        <source>%1 bpp</source>
        <translation>%1 bpp</translation>
    </message>
    <message>
        <source>Most bits per pixel</source>
        <translation>Höchstzahl der Bit pro Pixel</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Ordered: steady in animation</source>
        <translation>Geordnet: ruhig in Animationen</translation>
    </message>
    <message>
        <source>Diffusion: smoothest</source>
        <translation>Diffusion: am weichsten</translation>
    </message>
    <message>
        <source>Make stray half-transparent pixels solid or clear: %1 px</source>
        <translation>Verirrte halbtransparente Pixel deckend oder klar machen: %1 px</translation>
    </message>
    <message>
        <source>Merge stray colours: %1, on %2 px</source>
        <translation>Streufarben zusammenführen: %1, auf %2 px</translation>
    </message>
</context>
<context>
    <name>dabble::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>dabble::CompareForm</name>
    <message>
        <source>Keep A</source>
        <translation>A behalten</translation>
    </message>
    <message>
        <source>Keep B</source>
        <translation>B behalten</translation>
    </message>
    <message>
        <source>Pin as A</source>
        <translation>Als A merken</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Now change something. The new values are B.</source>
        <translation>Ändere jetzt etwas. Die neuen Werte sind B.</translation>
    </message>
    <message>
        <source>Pin the values as they are, change some, and see both runs at once.</source>
        <translation>Merke dir die Werte, ändere einige und sieh beide Läufe zugleich.</translation>
    </message>
</context>
<context>
    <name>dabble::CreatureOverlay</name>
    <message>
        <source>Idle</source>
        <translation>Ruht</translation>
    </message>
    <message>
        <source>Rotating</source>
        <translation>Dreht sich</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Schwimmt</translation>
    </message>
    <message>
        <source>Stumbling</source>
        <translation>Stolpert</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Gestürzt</translation>
    </message>
    <message>
        <source>Getting up</source>
        <translation>Steht auf</translation>
    </message>
</context>
<context>
    <name>dabble::CrossSectionPlot</name>
    <message>
        <source>across its middle (u)</source>
        <translation>quer durch die Mitte (u)</translation>
    </message>
    <message>
        <source>Height now</source>
        <translation>Aktuelle Höhe</translation>
    </message>
</context>
<context>
    <name>dabble::CurveEditor</name>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>No curve</source>
        <translation>Keine Kurve</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Keyframe verschieben</translation>
    </message>
</context>
<context>
    <name>dabble::DecayPlot</name>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>One drop&apos;s peak</source>
        <translation>Ein Tropfen</translation>
    </message>
    <message>
        <source>Damping alone</source>
        <translation>Nur Dämpfung</translation>
    </message>
</context>
<context>
    <name>dabble::Differences</name>
    <message>
        <source>as pinned</source>
        <translation>wie gemerkt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>dabble::Document</name>
    <message>
        <source>this folder holds another project</source>
        <translation>dieser Ordner enthält ein anderes Projekt</translation>
    </message>
</context>
<context>
    <name>dabble::EffectCanvas</name>
    <message>
        <source>Canvas</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>Back to the Level</source>
        <translation>Zurück zum Level</translation>
    </message>
    <message>
        <source>Start again from the middle</source>
        <translation>In der Mitte neu beginnen</translation>
    </message>
    <message>
        <source>Select a prefab or an entity first.</source>
        <translation>Wähle zuerst ein Prefab oder ein Objekt.</translation>
    </message>
    <message>
        <source>%1, alone. Drag it about; the wheel zooms.</source>
        <translation>%1, allein. Ziehe es umher; das Rad zoomt.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>dabble::EmitterPlot</name>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Am Leben</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>At its cap of %L1: the oldest are dying early.</source>
        <translation>An der Obergrenze von %L1: die ältesten sterben früher.</translation>
    </message>
</context>
<context>
    <name>dabble::ExportActions</name>
    <message>
        <source>Saved, but not exported: %1</source>
        <translation>Gespeichert, aber nicht exportiert: %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>The file&apos;s format has no place for all of it:</source>
        <translation>Das Dateiformat hat nicht für alles Platz:</translation>
    </message>
    <message>
        <source>The bundle could not be exported.</source>
        <translation>Das Bundle konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Export Bundle</source>
        <translation>Bundle exportieren</translation>
    </message>
    <message>
        <source>Bundles (*.zip)</source>
        <translation>Bundles (*.zip)</translation>
    </message>
    <message>
        <source>Exported %L1 bytes. Play them with: dabble-player %2</source>
        <translation>%L1 Byte exportiert. Abspielen mit: dabble-player %2</translation>
    </message>
    <message>
        <source>Export Level for Tiled</source>
        <translation>Level für Tiled exportieren</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json)</source>
        <translation>Tiled-Karten (*.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>The level could not be exported.</source>
        <translation>Das Level konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>ZzFXM song (*.js *.zzfxm)</source>
        <translation>ZzFXM-Song (*.js *.zzfxm)</translation>
    </message>
    <message>
        <source>ZzFX sound (*.zzfx *.js)</source>
        <translation>ZzFX-Klang (*.zzfx *.js)</translation>
    </message>
    <message>
        <source>WAV audio (*.wav)</source>
        <translation>WAV-Audio (*.wav)</translation>
    </message>
    <message>
        <source>Export Song</source>
        <translation>Song exportieren</translation>
    </message>
    <message>
        <source>Export Sound</source>
        <translation>Klang exportieren</translation>
    </message>
    <message>
        <source>It could not be exported.</source>
        <translation>Es konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Export Palette</source>
        <translation>Palette exportieren</translation>
    </message>
    <message>
        <source>The palette could not be exported.</source>
        <translation>Die Palette konnte nicht exportiert werden.</translation>
    </message>
</context>
<context>
    <name>dabble::ExportDialog</name>
    <message>
        <source>Mend these before you export:</source>
        <translation>Behebe das vor dem Export:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>The project has no errors. What is there already is replaced only once the export is complete.</source>
        <translation>Das Projekt hat keine Fehler. Vorhandenes wird erst ersetzt, wenn der Export vollständig ist.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>Der Export ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Duplicate this preset</source>
        <translation>Diese Vorlage duplizieren</translation>
    </message>
    <message>
        <source>Remove this preset</source>
        <translation>Diese Vorlage entfernen</translation>
    </message>
    <message>
        <source>Open &amp;Folder</source>
        <translation>&amp;Ordner öffnen</translation>
    </message>
    <message>
        <source>Export &amp;All</source>
        <translation>&amp;Alle exportieren</translation>
    </message>
    <message>
        <source>Every preset that you have changed, and so saved</source>
        <translation>Jede Vorlage, die du geändert und damit gespeichert hast</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Duplicate Export Preset</source>
        <translation>Exportvorlage duplizieren</translation>
    </message>
    <message>
        <source>Remove Export Preset</source>
        <translation>Exportvorlage entfernen</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
</context>
<context>
    <name>dabble::Exporter</name>
    <message>
        <source>Exported %L1 bytes to %2</source>
        <translation>%L1 Byte nach %2 exportiert</translation>
    </message>
</context>
<context>
    <name>dabble::ExternalEditor</name>
    <message>
        <source>%1 lies outside the project, and is not allowed yet.</source>
        <translation>%1 liegt außerhalb des Projekts und ist noch nicht erlaubt.</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a picture.</source>
        <translation>%1 fehlt oder ist kein Bild.</translation>
    </message>
    <message>
        <source>Opened %1. Save it there, and it is reloaded here.</source>
        <translation>%1 ist geöffnet. Speichere dort, und es wird hier neu geladen.</translation>
    </message>
    <message>
        <source>No program opened %1. Pick one with Choose External Editor.</source>
        <translation>Kein Programm hat %1 geöffnet. Wähle eines mit „Externen Editor wählen“.</translation>
    </message>
    <message>
        <source>Choose External Editor</source>
        <translation>Externen Editor wählen</translation>
    </message>
    <message>
        <source>Save as a New Source</source>
        <translation>Als neue Quelle speichern</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
</context>
<context>
    <name>dabble::FileActions</name>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save your changes to this project first?</source>
        <translation>Änderungen an diesem Projekt zuerst speichern?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Dabble projects (%1)</source>
        <translation>Dabble-Projekte (%1)</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>Das Projekt konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Name a Folder for the Project</source>
        <translation>Ordner für das Projekt benennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>Das Projekt konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Set Up Git Merging</source>
        <translation>Git-Zusammenführung einrichten</translation>
    </message>
    <message>
        <source>With Dabble as its merge driver, git can combine changes to different cells, entities and properties of one level.

Add it to this project&apos;s .gitattributes and to the repository&apos;s settings? Each clone needs this once.</source>
        <translation>Mit Dabble als Merge-Treiber kann git Änderungen an verschiedenen Zellen, Objekten und Eigenschaften eines Levels zusammenführen.

In die .gitattributes dieses Projekts und die Einstellungen des Repositorys eintragen? Jeder Klon braucht das einmal.</translation>
    </message>
    <message>
        <source>Git merging could not be set up.</source>
        <translation>Die Git-Zusammenführung konnte nicht eingerichtet werden.</translation>
    </message>
    <message>
        <source>Git now merges this project through Dabble.</source>
        <translation>Git führt dieses Projekt jetzt über Dabble zusammen.</translation>
    </message>
    <message>
        <source>No recent projects</source>
        <translation>Keine letzten Projekte</translation>
    </message>
</context>
<context>
    <name>dabble::FolderGuard</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 neu geladen</translation>
    </message>
    <message>
        <source>Reloaded %1 files</source>
        <translation>%1 Dateien neu geladen</translation>
    </message>
    <message>
        <source>Files that you have edited were also changed outside. Nothing is reloaded or saved until you choose what to keep.</source>
        <translation>Dateien, die du bearbeitet hast, wurden auch außerhalb geändert. Nichts wird geladen oder gespeichert, bis du wählst, was bleibt.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Changed Outside</source>
        <translation>Außerhalb geändert</translation>
    </message>
    <message>
        <source>Another program has changed files in which you have unsaved edits:</source>
        <translation>Ein anderes Programm hat Dateien geändert, in denen du ungespeicherte Änderungen hast:</translation>
    </message>
    <message>
        <source>The changes do not overlap, so Merge keeps them all.</source>
        <translation>Die Änderungen überschneiden sich nicht; Zusammenführen behält alle.</translation>
    </message>
    <message>
        <source>Merge keeps the changes of both sides, and yours where they clash:</source>
        <translation>Zusammenführen behält die Änderungen beider Seiten, und deine, wo sie kollidieren:</translation>
    </message>
    <message>
        <source>You can undo any of these.</source>
        <translation>Du kannst jede dieser Möglichkeiten rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>&amp;Take Theirs</source>
        <translation>&amp;Andere übernehmen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Broken Files in the Way</source>
        <translation>Defekte Dateien im Weg</translation>
    </message>
    <message>
        <source>Saving would replace files that are broken, and Dabble leaves those for you to mend. Save your work beside them, under these names?</source>
        <translation>Speichern würde defekte Dateien ersetzen, und die überlässt Dabble dir zum Reparieren. Deine Arbeit daneben unter diesen Namen speichern?</translation>
    </message>
    <message>
        <source>One file cannot be read. It is left as it is, and loads once it is mended.</source>
        <translation>Eine Datei ist nicht lesbar. Sie bleibt, wie sie ist, und wird geladen, sobald sie repariert ist.</translation>
    </message>
    <message>
        <source>%1 files cannot be read; Problems lists them. They are left as they are, and load once they are mended.</source>
        <translation>%1 Dateien sind nicht lesbar; siehe Probleme. Sie bleiben, wie sie sind, und werden geladen, sobald sie repariert sind.</translation>
    </message>
    <message>
        <source>The project’s files are gone from %1. Save to write them again.</source>
        <translation>Die Projektdateien sind aus %1 verschwunden. Speichere, um sie neu zu schreiben.</translation>
    </message>
    <message>
        <source>This project is already open in another Dabble window. Each reloads what the other saves, and asks if both have edited one file.</source>
        <translation>Dieses Projekt ist schon in einem anderen Dabble-Fenster offen. Jedes lädt, was das andere speichert, und fragt, wenn beide dieselbe Datei bearbeitet haben.</translation>
    </message>
</context>
<context>
    <name>dabble::FollowerPlot</name>
    <message>
        <source>Speed (u/s)</source>
        <translation>Tempo (u/s)</translation>
    </message>
    <message>
        <source>Left to turn (°)</source>
        <translation>Drehung (°)</translation>
    </message>
</context>
<context>
    <name>dabble::FontDialog</name>
    <message>
        <source>Use it for all text that names no other font</source>
        <translation>Für allen Text verwenden, der keine andere Schrift nennt</translation>
    </message>
    <message>
        <source>Import Font %1</source>
        <translation>Schrift %1 importieren</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Besides ASCII and those of the project&apos;s text</source>
        <translation>Außer ASCII und denen im Text des Projekts</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>More characters</source>
        <translation>Weitere Zeichen</translation>
    </message>
    <message>
        <source>Characters: %1. Any that the text gains later are added by themselves.</source>
        <translation>Zeichen: %1. Was der Text später braucht, kommt von selbst dazu.</translation>
    </message>
</context>
<context>
    <name>dabble::FormulaEditors</name>
    <message>
        <source>Work it out with Lua, or type = in the field</source>
        <translation>Mit Lua berechnen, oder tippe = ins Feld</translation>
    </message>
    <message>
        <source>What kind of value it holds</source>
        <translation>Welche Art von Wert sie enthält</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Wahr oder falsch</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Objekt</translation>
    </message>
</context>
<context>
    <name>dabble::FrameStrip</name>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
</context>
<context>
    <name>dabble::GaitPlot</name>
    <message>
        <source>First foot ahead of its hip (u)</source>
        <translation>Fuß vor Hüfte (u)</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>At this reach and height, a stride is at most %L1 u.</source>
        <translation>Bei dieser Reichweite und Höhe ist ein Schritt höchstens %L1 u lang.</translation>
    </message>
</context>
<context>
    <name>dabble::GameplayOverlay</name>
    <message>
        <source>Chasing</source>
        <translation>Verfolgt</translation>
    </message>
    <message>
        <source>Going home</source>
        <translation>Kehrt heim</translation>
    </message>
</context>
<context>
    <name>dabble::ImportActions</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Art (%1)</source>
        <translation>Grafik (%1)</translation>
    </message>
    <message>
        <source>Palettes (%1)</source>
        <translation>Paletten (%1)</translation>
    </message>
    <message>
        <source>Maps (%1)</source>
        <translation>Karten (%1)</translation>
    </message>
    <message>
        <source>Sounds and songs (%1)</source>
        <translation>Klänge und Songs (%1)</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>Die Datei konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Choose a Source for “%1”</source>
        <translation>Quelle für „%1“ wählen</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Drag “%1” from Assets into the level.</source>
        <translation>Ziehe „%1“ aus Assets ins Level.</translation>
    </message>
    <message>
        <source>Imported the palette “%2”. Colours: %1</source>
        <translation>Palette „%2“ importiert. Farben: %1</translation>
    </message>
    <message>
        <source>Palette Imported</source>
        <translation>Palette importiert</translation>
    </message>
    <message>
        <source>The palette is in, but note:</source>
        <translation>Die Palette ist da, aber beachte:</translation>
    </message>
    <message>
        <source>Levels imported: %1</source>
        <translation>Importierte Levels: %1</translation>
    </message>
    <message>
        <source>Map Imported</source>
        <translation>Karte importiert</translation>
    </message>
    <message>
        <source>The map is in, but not all of it as it was:</source>
        <translation>Die Karte ist da, aber nicht alles ist wie zuvor:</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 importiert</translation>
    </message>
    <message>
        <source>Sound Imported</source>
        <translation>Klang importiert</translation>
    </message>
    <message>
        <source>It is in, but note:</source>
        <translation>Es ist da, aber beachte:</translation>
    </message>
    <message>
        <source>Name in Use</source>
        <translation>Name vergeben</translation>
    </message>
    <message>
        <source>The project already has “%1”, which did not come from %2.</source>
        <translation>Das Projekt hat schon „%1“, und das stammt nicht aus %2.</translation>
    </message>
    <message>
        <source>The project already has “%1”, which came from %2 and not from %3.</source>
        <translation>Das Projekt hat schon „%1“, und das stammt aus %2, nicht aus %3.</translation>
    </message>
    <message>
        <source>Merge is for a source that has moved, and keeps your edits.</source>
        <translation>„Zusammenführen“ ist für eine umgezogene Quelle und behält deine Änderungen.</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>Updated the palette “%2”. Colours: %1</source>
        <translation>Palette „%2“ aktualisiert. Farben: %1</translation>
    </message>
    <message>
        <source>Keep Both gives the new one a number. Replace discards the old one, with all your work on it.</source>
        <translation>„Beide behalten“ gibt dem neuen eine Nummer. „Ersetzen“ verwirft das alte samt deiner Arbeit daran.</translation>
    </message>
    <message>
        <source>Art, palettes, maps, sound and fonts (%1 %2 %3 %4 %5)</source>
        <translation>Grafik, Paletten, Karten, Klang und Schriften (%1 %2 %3 %4 %5)</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>Schriften (%1)</translation>
    </message>
</context>
<context>
    <name>dabble::ImportDialog</name>
    <message>
        <source>Join %1 numbered files</source>
        <translation>%1 nummerierte Dateien verbinden</translation>
    </message>
    <message>
        <source>Reload when it changes</source>
        <translation>Bei Änderung neu laden</translation>
    </message>
    <message>
        <source>Keep edits made here</source>
        <translation>Änderungen von hier behalten</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>The picture before importing</source>
        <translation>Das Bild vor dem Import</translation>
    </message>
    <message>
        <source>The picture after importing</source>
        <translation>Das Bild nach dem Import</translation>
    </message>
    <message>
        <source>Before: %1 × %2 px</source>
        <translation>Vorher: %1 × %2 px</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Timings, sequences, pivots and, unless the colour options change, palette edits</source>
        <translation>Zeiten, Sequenzen, Drehpunkte und, solange die Farboptionen gleich bleiben, Palettenänderungen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import Palette Only</source>
        <translation>Nur Palette importieren</translation>
    </message>
    <message>
        <source>After: %1, %2 bpp, %L3 bytes</source>
        <translation>Nachher: %1, %2 bpp, %L3 Byte</translation>
    </message>
    <message>
        <source>full colour</source>
        <translation>Vollfarbe</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 Farben</translation>
    </message>
    <message>
        <source>Colours that the palette lacks become the nearest that it has.</source>
        <translation>Farben, die der Palette fehlen, werden zur nächstliegenden.</translation>
    </message>
    <message>
        <source>It has more than %1 colours, so it was reduced to fit.</source>
        <translation>Es hat mehr als %1 Farben und wurde daher reduziert.</translation>
    </message>
    <message>
        <source>Stray pixels are ringed; the wheel zooms in on them.</source>
        <translation>Verirrte Pixel sind umkreist; das Mausrad zoomt heran.</translation>
    </message>
    <message>
        <source>The frames leave out %1 px on the right and %2 px at the bottom.</source>
        <translation>Die Frames lassen rechts %1 px und unten %2 px aus.</translation>
    </message>
    <message>
        <source>This replaces the sprite “%1”.</source>
        <translation>Das ersetzt das Sprite „%1“.</translation>
    </message>
    <message>
        <source>Every pixel is kept exactly. Frames: %1. Sequences: %2.</source>
        <translation>Jedes Pixel bleibt genau erhalten. Frames: %1. Sequenzen: %2.</translation>
    </message>
    <message>
        <source>Frames: %1. Sequences: %2.</source>
        <translation>Frames: %1. Sequenzen: %2.</translation>
    </message>
    <message>
        <source>Import All %1</source>
        <translation>Alle %1 importieren</translation>
    </message>
    <message>
        <source>Ask again only about a file that loses colours, replaces a sprite or looks like a sheet</source>
        <translation>Nur bei einer Datei erneut fragen, die Farben verliert, ein Sprite ersetzt oder wie ein Blatt aussieht</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>dabble::Inspector</name>
    <message>
        <source>Add a component</source>
        <translation>Komponente hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Typed data for a game&apos;s own code. It is saved and exported.</source>
        <translation>Typisierte Daten für den eigenen Spielcode. Sie werden gespeichert und exportiert.</translation>
    </message>
    <message>
        <source>Remove this component</source>
        <translation>Diese Komponente entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>This level is empty. Add ground, water and a player from the Add menu, or drop a PNG on the window.</source>
        <translation>Dieses Level ist leer. Füge Boden, Wasser und einen Spieler über das Menü Hinzufügen ein, oder ziehe ein PNG ins Fenster.</translation>
    </message>
    <message>
        <source>Click something in the game to tune it while it runs.</source>
        <translation>Klicke etwas im Spiel an, um es im Laufen abzustimmen.</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>%1 entities</source>
        <translation>%1 Objekte</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Gameplay</source>
        <translation>Spielmechanik</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Wesen</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Its own values: its scripts&apos; parameters, its variables and its custom properties. Rules call them self.NAME, and Lua self.vars.NAME.</source>
        <translation>Seine eigenen Werte: die Parameter seiner Skripte, seine Variablen und seine eigenen Eigenschaften. Regeln nennen sie self.NAME, Lua self.vars.NAME.</translation>
    </message>
    <message>
        <source>Edit the script, or make a new one if none is chosen</source>
        <translation>Das Skript bearbeiten, oder ein neues anlegen, wenn keines gewählt ist</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>New Script</source>
        <translation>Neues Skript</translation>
    </message>
    <message>
        <source>An entity runs a script that its Scripts component names.</source>
        <translation>Ein Objekt führt das Skript aus, das seine Komponente Skripte nennt.</translation>
    </message>
    <message>
        <source>Motions</source>
        <translation>Bewegungen</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>No row matches.</source>
        <translation>Keine Zeile passt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>The rows that you have pinned.</source>
        <translation>Die Zeilen, die du angeheftet hast.</translation>
    </message>
</context>
<context>
    <name>dabble::ItemSection</name>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Mute: switch it off or on</source>
        <translation>Stumm: aus- oder einschalten</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Solo: show only this one, in the editor</source>
        <translation>Solo: im Editor nur diesen zeigen</translation>
    </message>
    <message>
        <source>Duplicate, move or copy it</source>
        <translation>Duplizieren, verschieben oder kopieren</translation>
    </message>
    <message>
        <source>Paste into %1</source>
        <translation>In %1 einfügen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Mute or Unmute the Others</source>
        <translation>Die anderen aus- oder einschalten</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>dabble::JumpWindows</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Too tight: %1 early, %2 late</source>
        <translation>Zu knapp: %1 früher, %2 später</translation>
    </message>
    <message>
        <source>%1 early, %2 late</source>
        <translation>%1 früher, %2 später</translation>
    </message>
</context>
<context>
    <name>dabble::KeyRecordingTexts</name>
    <message>
        <source>Not keyed: keys cannot move or turn “%1”, which has mass or a path. Stop recording to change where it starts.</source>
        <translation>Kein Keyframe: Keyframes können „%1“ nicht bewegen oder drehen, da es Masse oder einen Pfad hat. Beende die Aufnahme, um den Startort zu ändern.</translation>
    </message>
    <message>
        <source>Not keyed: %1 cannot be animated. Stop recording to change it.</source>
        <translation>Kein Keyframe: %1 lässt sich nicht animieren. Beende die Aufnahme, um es zu ändern.</translation>
    </message>
    <message>
        <source>Not keyed: a sequence of “%1” animates only what shows that sprite, and its parts. Stop recording to change this.</source>
        <translation>Kein Keyframe: Eine Sequenz von „%1“ animiert nur, was dieses Sprite zeigt, und dessen Teile. Beende die Aufnahme, um dies zu ändern.</translation>
    </message>
</context>
<context>
    <name>dabble::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Press + for a layer of tiles, an image or entities.</source>
        <translation>Drücke + für eine Ebene mit Kacheln, einem Bild oder Objekten.</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>Ebene ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>Ebene sperren oder entsperren</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>Tile Layer</source>
        <translation>Kachelebene</translation>
    </message>
    <message>
        <source>Image Layer</source>
        <translation>Bildebene</translation>
    </message>
    <message>
        <source>Entity Layer</source>
        <translation>Objektebene</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Ebene nach oben</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Ebene nach unten</translation>
    </message>
    <message>
        <source>Delete Layer and Its Contents</source>
        <translation>Ebene samt Inhalt löschen</translation>
    </message>
    <message>
        <source>Move Selected Entities to This Layer</source>
        <translation>Gewählte Objekte auf diese Ebene verschieben</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>Auto-Layer</source>
        <translation>Auto-Ebene</translation>
    </message>
    <message>
        <source>Edit the auto-layer&apos;s rules</source>
        <translation>Regeln der Auto-Ebene bearbeiten</translation>
    </message>
    <message>
        <source>Stacked or off-grid tiles: %1</source>
        <translation>Gestapelte oder freie Kacheln: %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>dabble::LibraryPanel</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Kachelsätze</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Drag it into the level. It brings its art along.</source>
        <translation>Ziehe es ins Level. Es bringt seine Grafik mit.</translation>
    </message>
</context>
<context>
    <name>dabble::LifeEditor</name>
    <message>
        <source>Drag or add points; right-click removes</source>
        <translation>Punkte ziehen oder setzen; Rechtsklick entfernt</translation>
    </message>
    <message>
        <source>The colour of the larger stop. Click the bar to add a stop; right-click one to remove it.</source>
        <translation>Die Farbe der größeren Marke. Ein Klick auf den Balken setzt eine Marke; ein Rechtsklick entfernt sie.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>birth</source>
        <translation>Geburt</translation>
    </message>
    <message>
        <source>death</source>
        <translation>Tod</translation>
    </message>
    <message>
        <source>Over a particle&apos;s life</source>
        <translation>Im Leben eines Partikels</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Am Leben</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
</context>
<context>
    <name>dabble::LiquidPlot</name>
    <message>
        <source>seconds after a drop</source>
        <translation>Sekunden nach dem Fall</translation>
    </message>
    <message>
        <source>Depth (u)</source>
        <translation>Tiefe (u)</translation>
    </message>
    <message>
        <source>Speed (u/s)</source>
        <translation>Tempo (u/s)</translation>
    </message>
</context>
<context>
    <name>dabble::LiveLink</name>
    <message>
        <source>a game</source>
        <translation>ein Spiel</translation>
    </message>
</context>
<context>
    <name>dabble::LuaField</name>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>Lua, such as player.x + 2</source>
        <translation>Lua, etwa player.x + 2</translation>
    </message>
</context>
<context>
    <name>dabble::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>%1[*] (%2) – Dabble</source>
        <translation>%1[*] (%2) – Dabble</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>dabble::ManualBrowser</name>
    <message>
        <source>Dabble Manual</source>
        <translation>Dabble-Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
</context>
<context>
    <name>dabble::MapSetupDialog</name>
    <message>
        <source>Set Up Maps</source>
        <translation>Karten einrichten</translation>
    </message>
    <message>
        <source>Place a &amp;player and a camera in each level that has none</source>
        <translation>In jedes Level ohne &amp;Spieler einen Spieler und eine Kamera setzen</translation>
    </message>
    <message>
        <source>The levels are seen from &amp;above</source>
        <translation>Die Level werden von &amp;oben gesehen</translation>
    </message>
    <message>
        <source>&amp;Make Playable</source>
        <translation>Spielbar &amp;machen</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Nicht jetzt</translation>
    </message>
    <message>
        <source>File › Set Up Maps offers this again.</source>
        <translation>Datei › Karten einrichten bietet dies wieder an.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Einseitig</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>As its tiles say</source>
        <translation>Wie ihre Kacheln</translation>
    </message>
    <message>
        <source>All solid</source>
        <translation>Ganz fest</translation>
    </message>
    <message>
        <source>Layers and values</source>
        <translation>Ebenen und Werte</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Der Spieler</translation>
    </message>
    <message>
        <source>A new prefab</source>
        <translation>Ein neues Prefab</translation>
    </message>
    <message>
        <source>What objects become</source>
        <translation>Was aus Objekten wird</translation>
    </message>
</context>
<context>
    <name>dabble::MarkForm</name>
    <message>
        <source>Move Keys</source>
        <translation>Keyframes verschieben</translation>
    </message>
    <message>
        <source>Change Target</source>
        <translation>Ziel ändern</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keins)</translation>
    </message>
    <message>
        <source>(itself)</source>
        <translation>(es selbst)</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>dabble::Menus</name>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Animator</source>
        <translation>Animator</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>Profiler</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>Ausri&amp;chten</translation>
    </message>
    <message>
        <source>Align &amp;Left Edges</source>
        <translation>&amp;Linke Kanten ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>&amp;Waagerecht zentrieren</translation>
    </message>
    <message>
        <source>Align &amp;Right Edges</source>
        <translation>&amp;Rechte Kanten ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Tops</source>
        <translation>&amp;Oberkanten ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>&amp;Senkrecht zentrieren</translation>
    </message>
    <message>
        <source>Align &amp;Bottoms</source>
        <translation>&amp;Unterkanten ausrichten</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>Parent t&amp;o the Last Selected</source>
        <translation>Dem zuletzt Gewählten unter&amp;ordnen</translation>
    </message>
    <message>
        <source>Clear Pare&amp;nt</source>
        <translation>U&amp;nterordnung aufheben</translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation>&amp;Prefab erstellen</translation>
    </message>
    <message>
        <source>Appl&amp;y to Prefab</source>
        <translation>Auf Pre&amp;fab anwenden</translation>
    </message>
    <message>
        <source>Re&amp;vert to Prefab</source>
        <translation>Auf Prefab &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Unlin&amp;k from Prefab</source>
        <translation>Vo&amp;m Prefab lösen</translation>
    </message>
    <message>
        <source>Project &amp;Settings</source>
        <translation>Pro&amp;jekteinstellungen</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>Ein&amp;stellungen…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Re-import S&amp;prite…</source>
        <translation>Sp&amp;rite neu importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Bake…</source>
        <translation>B&amp;acken…</translation>
    </message>
    <message>
        <source>Export Bun&amp;dle As…</source>
        <translation>Bun&amp;dle exportieren als…</translation>
    </message>
    <message>
        <source>Export Level for &amp;Tiled…</source>
        <translation>Level für &amp;Tiled exportieren…</translation>
    </message>
    <message>
        <source>Export Pa&amp;lette…</source>
        <translation>Pa&amp;lette exportieren…</translation>
    </message>
    <message>
        <source>Export So&amp;und or Song…</source>
        <translation>&amp;Klang oder Song exportieren…</translation>
    </message>
    <message>
        <source>Set Up &amp;Git Merging…</source>
        <translation>&amp;Git-Zusammenführung einrichten…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Hin&amp;zufügen</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>New Sound</source>
        <translation>Neuer Klang</translation>
    </message>
    <message>
        <source>Add something to the level</source>
        <translation>Dem Level etwas hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play from the &amp;Cursor</source>
        <translation>Ab dem &amp;Mauszeiger spielen</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>S&amp;tumm</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>&amp;Befehle suchen…</translation>
    </message>
    <message>
        <source>&amp;About Dabble</source>
        <translation>Über &amp;Dabble</translation>
    </message>
    <message>
        <source>About Dabble</source>
        <translation>Über Dabble</translation>
    </message>
    <message>
        <source>Trail Le&amp;ngth</source>
        <translation>Bahn&amp;länge</translation>
    </message>
    <message>
        <source>%1 Seconds of Trail</source>
        <translation>%1 Sekunden Bahn</translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation>Zu&amp;rückspulen</translation>
    </message>
    <message>
        <source>&amp;Previous Marker</source>
        <translation>&amp;Vorige Marke</translation>
    </message>
    <message>
        <source>&amp;Next Marker</source>
        <translation>&amp;Nächste Marke</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Schleife</translation>
    </message>
    <message>
        <source>Show &amp;Trails</source>
        <translation>&amp;Bahnen zeigen</translation>
    </message>
    <message>
        <source>Pin Values as &amp;A</source>
        <translation>Werte als &amp;A merken</translation>
    </message>
    <message>
        <source>&amp;Save Run as Test…</source>
        <translation>Lauf als &amp;Test speichern…</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Song</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Rhythm Game</source>
        <translation>Rhythmusspiel</translation>
    </message>
    <message>
        <source>Timeline: %L1 s</source>
        <translation>Zeitleiste: %L1 s</translation>
    </message>
    <message>
        <source>Running: %L1 s</source>
        <translation>Läuft: %L1 s</translation>
    </message>
    <message>
        <source>Paused at tick %L1: %L2 s</source>
        <translation>Pausiert bei Tick %L1: %L2 s</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Select Entities</source>
        <translation>&amp;Objekte auswählen</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>Ra&amp;dieren</translation>
    </message>
    <message>
        <source>&amp;Pick Tiles</source>
        <translation>Kacheln auf&amp;nehmen</translation>
    </message>
    <message>
        <source>Select &amp;Tiles</source>
        <translation>&amp;Kacheln auswählen</translation>
    </message>
    <message>
        <source>Paint at Ran&amp;dom</source>
        <translation>&amp;Zufällig malen</translation>
    </message>
    <message>
        <source>&amp;Autotile</source>
        <translation>&amp;Autokacheln</translation>
    </message>
    <message>
        <source>Flip Stamp &amp;Horizontally</source>
        <translation>Stempel &amp;waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip Stamp &amp;Vertically</source>
        <translation>Stempel &amp;senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Turn Stamp &amp;Clockwise</source>
        <translation>Stempel im &amp;Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>&amp;Fit the Game&apos;s View</source>
        <translation>&amp;Spielansicht einpassen</translation>
    </message>
    <message>
        <source>Fit the &amp;Whole Level</source>
        <translation>Ganzes &amp;Level einpassen</translation>
    </message>
    <message>
        <source>Follow the &amp;Camera</source>
        <translation>Der Kamera &amp;folgen</translation>
    </message>
    <message>
        <source>Go to the &amp;Selection</source>
        <translation>Zur &amp;Auswahl</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>&amp;Raster zeigen</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>Am Raster e&amp;inrasten</translation>
    </message>
    <message>
        <source>Show Co&amp;lliders</source>
        <translation>K&amp;ollisionsformen zeigen</translation>
    </message>
    <message>
        <source>Show the Camera&apos;s Fra&amp;me</source>
        <translation>Ka&amp;merarahmen zeigen</translation>
    </message>
    <message>
        <source>Solo the Selected &amp;Effect</source>
        <translation>Nur den gewählten &amp;Effekt zeigen</translation>
    </message>
    <message>
        <source>Show How C&amp;reatures Move</source>
        <translation>Bewegung der &amp;Wesen zeigen</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Effekte</translation>
    </message>
    <message>
        <source>&amp;Art</source>
        <translation>&amp;Grafik</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Klang</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>Pre&amp;vious Panel</source>
        <translation>&amp;Voriger Bereich</translation>
    </message>
    <message>
        <source>&amp;Hide Panels</source>
        <translation>Bereiche &amp;ausblenden</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Catching up: %L1 of %L2 s</source>
        <translation>Holt auf: %L1 von %L2 s</translation>
    </message>
    <message>
        <source>&amp;Live Link to Engines</source>
        <translation>Live-&amp;Verbindung zu Engines</translation>
    </message>
    <message>
        <source>No live link</source>
        <translation>Keine Live-Verbindung</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>Live: %1</translation>
    </message>
    <message>
        <source>Another program is using port %1, so games cannot reach this window.</source>
        <translation>Ein anderes Programm benutzt Port %1, daher erreichen Spiele dieses Fenster nicht.</translation>
    </message>
    <message>
        <source>These games show each change as you make it.</source>
        <translation>Diese Spiele zeigen jede Änderung sofort.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>New Script</source>
        <translation>Neues Skript</translation>
    </message>
    <message>
        <source>Dabble %1
A level and effects editor in which the game is always running.

Its source is under the MIT licence. This program links QCustomPlot, QScintilla and libimagequant, and so is under the GPL, version 3. The player and what you export are not.</source>
        <translation>Dabble %1
Ein Level- und Effekteditor, in dem das Spiel immer läuft.

Sein Quelltext steht unter der MIT-Lizenz. Dieses Programm bindet QCustomPlot, QScintilla und libimagequant ein und steht daher unter der GPL, Version 3. Für den Player und deine Exporte gilt das nicht.

Die deutsche Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt …</translation>
    </message>
    <message>
        <source>Enemies and Surfaces</source>
        <translation>Gegner und Oberflächen</translation>
    </message>
    <message>
        <source>Menus and HUD</source>
        <translation>Menüs und HUD</translation>
    </message>
    <message>
        <source>Flowing Liquids</source>
        <translation>Fließende Flüssigkeiten</translation>
    </message>
    <message>
        <source>Paint a Liquid</source>
        <translation>Eine Flüssigkeit malen</translation>
    </message>
    <message>
        <source>Fill a Hollow</source>
        <translation>Eine Mulde füllen</translation>
    </message>
    <message>
        <source>Ropes and Joints</source>
        <translation>Seile und Gelenke</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Plank Bridge</source>
        <translation>Hängebrücke</translation>
    </message>
    <message>
        <source>Paint Li&amp;quid</source>
        <translation>Flüssi&amp;gkeit malen</translation>
    </message>
    <message>
        <source>Open the Selection on a Can&amp;vas</source>
        <translation>Auswahl auf ei&amp;ner Leinwand öffnen</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Ne&amp;w Sprite…</source>
        <translation>Neues Sprite zeic&amp;hnen…</translation>
    </message>
    <message>
        <source>Edit Sprite&apos;s &amp;Frames</source>
        <translation>&amp;Frames des Sprites bearbeiten</translation>
    </message>
    <message>
        <source>Auto-Layer</source>
        <translation>Auto-Ebene</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Set Up Maps…</source>
        <translation>Karten einrichten…</translation>
    </message>
    <message>
        <source>Pla&amp;ytest</source>
        <translation>Sp&amp;ieltest</translation>
    </message>
    <message>
        <source>Show &amp;Jump Windows</source>
        <translation>Sprung&amp;fenster zeigen</translation>
    </message>
    <message>
        <source>Back to &amp;Your Run</source>
        <translation>Zurück zu &amp;deinem Lauf</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
</context>
<context>
    <name>dabble::NewProjectDialog</name>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>One level with nothing in it</source>
        <translation>Ein Level, in dem nichts ist</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plattformspiel</translation>
    </message>
    <message>
        <source>Run, jump and climb, seen from the side</source>
        <translation>Laufen, springen und klettern</translation>
    </message>
    <message>
        <source>Swimmer</source>
        <translation>Tauchspiel</translation>
    </message>
    <message>
        <source>Dive for pearls on one breath</source>
        <translation>Mit einem Atemzug nach Perlen tauchen</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Walk, dash and fight, seen from above</source>
        <translation>Laufen, sprinten und kämpfen, von oben</translation>
    </message>
    <message>
        <source>Each of the games is ready to play, and has a title, a pause, a HUD and an ending.</source>
        <translation>Jedes der Spiele ist sofort spielbar und hat Titel, Pause, HUD und Ende.</translation>
    </message>
</context>
<context>
    <name>dabble::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>dabble::NumberField</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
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
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>The order. Drag a step to move it, and double-click to play from it.</source>
        <translation>Die Reihenfolge. Ziehen verschiebt einen Schritt, ein Doppelklick spielt ab dort.</translation>
    </message>
</context>
<context>
    <name>dabble::Outliner</name>
    <message>
        <source>Entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>This level is empty. Use Add, or drag something from the Library.</source>
        <translation>Dieses Level ist leer. Nutze Hinzufügen oder ziehe etwas aus der Bibliothek.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>Unterordnung ändern</translation>
    </message>
</context>
<context>
    <name>dabble::PacePlot</name>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Speed on the ground (u/s)</source>
        <translation>Tempo am Boden (u/s)</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>In der Luft</translation>
    </message>
</context>
<context>
    <name>dabble::PalettePanel</name>
    <message>
        <source>Pick out this colour&apos;s pixels in the game</source>
        <translation>Pixel dieser Farbe im Spiel hervorheben</translation>
    </message>
    <message>
        <source>Import a PNG, and its colours can be changed here.</source>
        <translation>Importiere ein PNG, dann lassen sich seine Farben hier ändern.</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <source>Move Colours</source>
        <translation>Farben verschieben</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>New variant: a copy to recolour. The selected entities take it as their colour map.</source>
        <translation>Neue Variante: eine Kopie zum Umfärben. Die gewählten Objekte übernehmen sie als Farbtabelle.</translation>
    </message>
    <message>
        <source>New Variant</source>
        <translation>Neue Variante</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>Eine Farbe hinzufügen</translation>
    </message>
    <message>
        <source>Animate the chosen colours</source>
        <translation>Die gewählten Farben animieren</translation>
    </message>
    <message>
        <source>Remove, merge, sort and make ramps</source>
        <translation>Entfernen, zusammenführen, sortieren und Verläufe anlegen</translation>
    </message>
    <message>
        <source>Its index</source>
        <translation>Ihr Index</translation>
    </message>
    <message>
        <source>How many pixels of all sprites have the chosen colours</source>
        <translation>Wie viele Pixel aller Sprites die gewählten Farben haben</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>Add Colour</source>
        <translation>Farbe hinzufügen</translation>
    </message>
    <message>
        <source>Add a Ramp of Its Shades</source>
        <translation>Verlauf ihrer Schattierungen hinzufügen</translation>
    </message>
    <message>
        <source>Blend from First to Last</source>
        <translation>Von der ersten zur letzten überblenden</translation>
    </message>
    <message>
        <source>Remove Colours</source>
        <translation>Farben entfernen</translation>
    </message>
    <message>
        <source>Remove Unused Colours</source>
        <translation>Unbenutzte Farben entfernen</translation>
    </message>
    <message>
        <source>Merge into the Last Clicked</source>
        <translation>Mit der zuletzt angeklickten zusammenführen</translation>
    </message>
    <message>
        <source>Sort by Hue</source>
        <translation>Nach Farbton sortieren</translation>
    </message>
    <message>
        <source>Sort by Lightness</source>
        <translation>Nach Helligkeit sortieren</translation>
    </message>
    <message>
        <source>Sort by Usage</source>
        <translation>Nach Häufigkeit sortieren</translation>
    </message>
    <message>
        <source>Merge This Palette Into</source>
        <translation>Diese Palette zusammenführen mit</translation>
    </message>
    <message>
        <source>Merge Palettes</source>
        <translation>Paletten zusammenführen</translation>
    </message>
    <message>
        <source>Together they need more than 256 colours. Remove or merge some first.</source>
        <translation>Zusammen brauchen sie mehr als 256 Farben. Entferne oder vereine zuerst einige.</translation>
    </message>
    <message>
        <source>No other palette</source>
        <translation>Keine andere Palette</translation>
    </message>
    <message>
        <source>Rotate Colours</source>
        <translation>Farben rotieren</translation>
    </message>
    <message>
        <source>Ping-Pong Colours</source>
        <translation>Farben pendeln lassen</translation>
    </message>
    <message>
        <source>Fade Colours</source>
        <translation>Farben überblenden</translation>
    </message>
    <message>
        <source>Flash Colours on the Beat</source>
        <translation>Farben im Takt blitzen lassen</translation>
    </message>
    <message>
        <source>Show Animations in the Inspector</source>
        <translation>Animationen im Inspektor zeigen</translation>
    </message>
</context>
<context>
    <name>dabble::PatternGrid</name>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Click a cell to ask for the chosen value there, and right-click to forbid it. The tile goes to the middle.</source>
        <translation>Klicke auf eine Zelle, um dort den gewählten Wert zu verlangen, und rechts, um ihn zu verbieten. Die Kachel kommt in die Mitte.</translation>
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
        <translation>Pattern</translation>
    </message>
    <message>
        <source>Click before a row, and then split the pattern there.</source>
        <translation>Klicke vor eine Zeile und teile das Pattern dann dort.</translation>
    </message>
    <message>
        <source>%2 · rows: %1</source>
        <translation>%2 · Zeilen: %1</translation>
    </message>
</context>
<context>
    <name>dabble::PixelTool</name>
    <message>
        <source>Fill Pixels</source>
        <translation>Pixel füllen</translation>
    </message>
    <message>
        <source>Replace Colour</source>
        <translation>Farbe ersetzen</translation>
    </message>
    <message>
        <source>Move Pixels</source>
        <translation>Pixel verschieben</translation>
    </message>
    <message>
        <source>Erase Pixels</source>
        <translation>Pixel radieren</translation>
    </message>
    <message>
        <source>Draw Pixels</source>
        <translation>Pixel zeichnen</translation>
    </message>
    <message>
        <source>The palette has no clear colour, and no room for one.</source>
        <translation>Die Palette hat keine durchsichtige Farbe und keinen Platz für eine.</translation>
    </message>
    <message>
        <source>Flip Pixels</source>
        <translation>Pixel spiegeln</translation>
    </message>
    <message>
        <source>Paste Pixels</source>
        <translation>Pixel einfügen</translation>
    </message>
</context>
<context>
    <name>dabble::PlayerBar</name>
    <message>
        <source>&amp;Build Player</source>
        <translation>Player &amp;bauen</translation>
    </message>
    <message>
        <source>&amp;Play in Browser</source>
        <translation>Im Browser &amp;spielen</translation>
    </message>
    <message>
        <source>Plays the project as it is now, without exporting it.</source>
        <translation>Spielt das Projekt, wie es jetzt ist, ohne es zu exportieren.</translation>
    </message>
    <message>
        <source>This export ships a player, which is not built yet.</source>
        <translation>Dieser Export enthält einen Player, der noch nicht gebaut ist.</translation>
    </message>
    <message>
        <source>This copy of Dabble lacks the player that this export ships.</source>
        <translation>Dieser Kopie von Dabble fehlt der Player, den dieser Export enthält.</translation>
    </message>
    <message>
        <source>The player is built.</source>
        <translation>Der Player ist gebaut.</translation>
    </message>
    <message>
        <source>Preparing the page…</source>
        <translation>Die Seite wird vorbereitet…</translation>
    </message>
    <message>
        <source>The game cannot be played.</source>
        <translation>Das Spiel lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>Opened %1 in your browser.</source>
        <translation>%1 ist in deinem Browser geöffnet.</translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one.</source>
        <translation>Kein Browser ließ sich starten. Öffne %1 selbst in einem.</translation>
    </message>
</context>
<context>
    <name>dabble::PlayerBuildDialog</name>
    <message>
        <source>Build the Player</source>
        <translation>Player bauen</translation>
    </message>
    <message>
        <source>Installing a compiler and building the player. This is needed once, and takes a few minutes.</source>
        <translation>Ein Compiler wird installiert und der Player gebaut. Das ist nur einmal nötig und dauert einige Minuten.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>The player could not be built. If installing needs your password, run ./dev %1 in a terminal instead.</source>
        <translation>Der Player ließ sich nicht bauen. Wenn die Installation dein Passwort braucht, führe stattdessen ./dev %1 in einem Terminal aus.</translation>
    </message>
</context>
<context>
    <name>dabble::PlaytestPanel</name>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Save Win</source>
        <translation>Sieg speichern</translation>
    </message>
    <message>
        <source>From this level</source>
        <translation>Ab diesem Level</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Von Anfang an</translation>
    </message>
    <message>
        <source>Where the playtester starts</source>
        <translation>Wo der Spieltest beginnt</translation>
    </message>
    <message>
        <source>Plays a run that shows the chosen finding</source>
        <translation>Spielt einen Lauf ab, der den gewählten Befund zeigt</translation>
    </message>
    <message>
        <source>Keeps the quickest winning run as a test</source>
        <translation>Speichert den schnellsten Sieg als Test</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>No findings. Click a tinted place to watch a run that gets there.</source>
        <translation>Keine Befunde. Klicke auf eine getönte Stelle, um einen Lauf dorthin anzusehen.</translation>
    </message>
    <message>
        <source>Switch the playtester on. It plays the game by itself, and shows what can be reached.</source>
        <translation>Schalte den Spieltest ein. Er spielt das Spiel von selbst und zeigt, was erreichbar ist.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet …</translation>
    </message>
    <message>
        <source>Trying the routes that it knows…</source>
        <translation>Probiert die bekannten Wege …</translation>
    </message>
    <message>
        <source>Resting after %L1 s, or %L2 min of play from %3. “Not reached” is no proof.</source>
        <translation>Ruht nach %L1 s, das sind %L2 min Spielzeit ab %3. „Nicht erreicht“ ist kein Beweis.</translation>
    </message>
    <message>
        <source>Looking: %L1 s so far, or %L2 min of play from %3.</source>
        <translation>Sucht: bisher %L1 s, das sind %L2 min Spielzeit ab %3.</translation>
    </message>
    <message>
        <source>Save Win as Test</source>
        <translation>Sieg als Test speichern</translation>
    </message>
    <message>
        <source>No win so far. This run has made the most progress.</source>
        <translation>Bisher kein Sieg. Dieser Lauf ist am weitesten gekommen.</translation>
    </message>
</context>
<context>
    <name>dabble::PrefabBar</name>
    <message>
        <source>Edit the prefab itself</source>
        <translation>Das Prefab selbst bearbeiten</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>Auf Prefab anwenden</translation>
    </message>
    <message>
        <source>Revert to Prefab</source>
        <translation>Auf Prefab zurücksetzen</translation>
    </message>
    <message>
        <source>Unlink from Prefab</source>
        <translation>Vom Prefab lösen</translation>
    </message>
    <message>
        <source>%1, unchanged</source>
        <translation>%1, unverändert</translation>
    </message>
    <message>
        <source>%1, overrides: %2</source>
        <translation>%1, Abweichungen: %2</translation>
    </message>
</context>
<context>
    <name>dabble::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>It applies when Dabble next starts.</source>
        <translation>Gilt ab dem nächsten Start von Dabble.</translation>
    </message>
    <message>
        <source>Show the welcome page at the start</source>
        <translation>Startseite beim Start zeigen</translation>
    </message>
</context>
<context>
    <name>dabble::PresetForm</name>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Choose where to export</source>
        <translation>Ziel des Exports wählen</translation>
    </message>
    <message>
        <source>Preset name</source>
        <translation>Name der Vorlage</translation>
    </message>
    <message>
        <source>Rename Export Preset</source>
        <translation>Exportvorlage umbenennen</translation>
    </message>
    <message>
        <source>Change Export Path</source>
        <translation>Exportpfad ändern</translation>
    </message>
    <message>
        <source>Bakes</source>
        <translation>Backt</translation>
    </message>
    <message>
        <source>The replay %1</source>
        <translation>Das Replay %1</translation>
    </message>
    <message>
        <source>The sprite %1</source>
        <translation>Das Sprite %1</translation>
    </message>
    <message>
        <source>%1, in the level %2</source>
        <translation>%1, im Level %2</translation>
    </message>
</context>
<context>
    <name>dabble::PresetGallery</name>
    <message>
        <source>Add to Selection</source>
        <translation>Zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Give the selected entities this preset&apos;s effects</source>
        <translation>Den gewählten Objekten die Effekte dieser Vorlage geben</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>Auswahl speichern…</translation>
    </message>
    <message>
        <source>Keep the selected entity&apos;s effects as a preset of this project</source>
        <translation>Die Effekte des gewählten Objekts als Vorlage dieses Projekts behalten</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Drag a preset into the level.</source>
        <translation>Ziehe eine Vorlage ins Level.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Offer this preset in all your projects</source>
        <translation>Diese Vorlage in all deinen Projekten anbieten</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>All presets</source>
        <translation>Alle Vorlagen</translation>
    </message>
    <message>
        <source>Fire and smoke</source>
        <translation>Feuer und Rauch</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Weather and air</source>
        <translation>Wetter und Luft</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>My presets</source>
        <translation>Meine Vorlagen</translation>
    </message>
</context>
<context>
    <name>dabble::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Nothing is wrong with this project.</source>
        <translation>Mit diesem Projekt ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
</context>
<context>
    <name>dabble::ProfilerPanel</name>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Moving effects</source>
        <translation>Effekte bewegen</translation>
    </message>
    <message>
        <source>Listing the scene</source>
        <translation>Szene auflisten</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Placing particles</source>
        <translation>Partikel platzieren</translation>
    </message>
    <message>
        <source>Blits</source>
        <translation>Blits</translation>
    </message>
    <message>
        <source>Milliseconds a frame</source>
        <translation>Millisekunden pro Frame</translation>
    </message>
    <message>
        <source>Run the game to time its frames.</source>
        <translation>Lass das Spiel laufen, um seine Frames zu messen.</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>A frame takes %L1 ms, %L2% of a tick. Particles: %L3</source>
        <translation>Ein Frame dauert %L1 ms, %L2 % eines Ticks. Partikel: %L3</translation>
    </message>
</context>
<context>
    <name>dabble::ProjectCard</name>
    <message>
        <source>Cannot be opened</source>
        <translation>Lässt sich nicht öffnen</translation>
    </message>
</context>
<context>
    <name>dabble::PropertiesDialog</name>
    <message>
        <source>These are values for your own game code. Dabble saves and exports them.</source>
        <translation>Diese Werte sind für deinen eigenen Spielcode. Dabble speichert und exportiert sie.</translation>
    </message>
</context>
<context>
    <name>dabble::PropertyForm</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Switch between a comparison and Lua</source>
        <translation>Zwischen Vergleich und Lua wechseln</translation>
    </message>
    <message>
        <source>Compare a variable</source>
        <translation>Variable vergleichen</translation>
    </message>
    <message>
        <source>Write it in Lua</source>
        <translation>In Lua schreiben</translation>
    </message>
    <message>
        <source>Work it out with Lua</source>
        <translation>Mit Lua berechnen</translation>
    </message>
    <message>
        <source>%1 (%2 changed)</source>
        <translation>%1 (%2 geändert)</translation>
    </message>
    <message>
        <source>Unpin this row</source>
        <translation>Diese Zeile lösen</translation>
    </message>
    <message>
        <source>Pin this row at the top</source>
        <translation>Diese Zeile oben anheften</translation>
    </message>
</context>
<context>
    <name>dabble::RecoveryOffers</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>“%1”, never saved, from %2</source>
        <translation>„%1“, nie gespeichert, von %2</translation>
    </message>
    <message>
        <source>“%1” in %2, from %3</source>
        <translation>„%1“ in %2, von %3</translation>
    </message>
    <message>
        <source>The recovery copy cannot be written, so save often: %1</source>
        <translation>Die Sicherungskopie lässt sich nicht schreiben, speichere also oft: %1</translation>
    </message>
    <message>
        <source>Dabble stopped with unsaved work:</source>
        <translation>Dabble wurde mit ungespeicherter Arbeit beendet:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Another window has recovered or discarded it.</source>
        <translation>Ein anderes Fenster hat sie wiederhergestellt oder verworfen.</translation>
    </message>
    <message>
        <source>There is no project in %1 now, so these are only the files that you had changed. The copy is kept, for when the project is back.</source>
        <translation>In %1 liegt kein Projekt mehr; dies sind nur die Dateien, die du geändert hattest. Die Kopie bleibt erhalten, bis das Projekt wieder da ist.</translation>
    </message>
    <message>
        <source>Discard Unsaved Work</source>
        <translation>Ungespeicherte Arbeit verwerfen</translation>
    </message>
    <message>
        <source>Delete this unsaved work for good?</source>
        <translation>Diese ungespeicherte Arbeit endgültig löschen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>dabble::RopeTool</name>
    <message>
        <source>Drag from one bank to the other. Esc cancels.</source>
        <translation>Von einem Ufer zum anderen ziehen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag from where it hangs to its end. Esc cancels.</source>
        <translation>Von der Aufhängung bis zum Ende ziehen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Add Rope</source>
        <translation>Seil hinzufügen</translation>
    </message>
    <message>
        <source>Add Chain</source>
        <translation>Kette hinzufügen</translation>
    </message>
    <message>
        <source>Add Bridge</source>
        <translation>Brücke hinzufügen</translation>
    </message>
</context>
<context>
    <name>dabble::RowFilter</name>
    <message>
        <source>Show only what is changed</source>
        <translation>Nur Geändertes zeigen</translation>
    </message>
    <message>
        <source>Choose favourite rows, which are pinned at the top</source>
        <translation>Lieblingszeilen wählen, die oben angeheftet werden</translation>
    </message>
    <message>
        <source>Search properties</source>
        <translation>Eigenschaften suchen</translation>
    </message>
</context>
<context>
    <name>dabble::RuleEditors</name>
    <message>
        <source>(none)</source>
        <translation>(keins)</translation>
    </message>
    <message>
        <source>(the level&apos;s start)</source>
        <translation>(der Levelstart)</translation>
    </message>
    <message>
        <source>(itself)</source>
        <translation>(es selbst)</translation>
    </message>
    <message>
        <source>(the player)</source>
        <translation>(der Spieler)</translation>
    </message>
    <message>
        <source>New Variable</source>
        <translation>Neue Variable</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>New variable…</source>
        <translation>Neue Variable…</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Drücke eine Taste</translation>
    </message>
    <message>
        <source>Goes by place: it is the key where a US keyboard has %1.</source>
        <translation>Gilt nach Position: Es ist die Taste, auf der eine US-Tastatur %1 hat.</translation>
    </message>
    <message>
        <source>(every entity)</source>
        <translation>(jedes Objekt)</translation>
    </message>
    <message>
        <source>(the pointer)</source>
        <translation>(der Zeiger)</translation>
    </message>
    <message>
        <source>(the other, which set it off)</source>
        <translation>(das Gegenüber, das sie auslöste)</translation>
    </message>
    <message>
        <source>(the spawned)</source>
        <translation>(das Erzeugte)</translation>
    </message>
    <message>
        <source>(by Lua)</source>
        <translation>(mit Lua)</translation>
    </message>
    <message>
        <source>New variable of this entity…</source>
        <translation>Neue Variable dieses Objekts…</translation>
    </message>
    <message>
        <source>(the world)</source>
        <translation>(die Welt)</translation>
    </message>
    <message>
        <source>(the first that flows)</source>
        <translation>(die erste, die fließt)</translation>
    </message>
</context>
<context>
    <name>dabble::RuleSheet</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Eine Regel hinzufügen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>What sets the rule off?</source>
        <translation>Was löst die Regel aus?</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Only if a variable compares so.</source>
        <translation>Nur wenn der Vergleich einer Variablen zutrifft.</translation>
    </message>
    <message>
        <source>Lua condition</source>
        <translation>Lua-Bedingung</translation>
    </message>
    <message>
        <source>Only if an expression is true. It can say &quot;or&quot;.</source>
        <translation>Nur wenn ein Ausdruck wahr ist. Er kann „or“ enthalten.</translation>
    </message>
    <message>
        <source>Type an action or a condition</source>
        <translation>Tippe eine Aktion oder eine Bedingung</translation>
    </message>
    <message>
        <source>Reorder Rules</source>
        <translation>Regeln umordnen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Remove from Rules</source>
        <translation>Aus den Regeln entfernen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>dabble::RunPlot</name>
    <message>
        <source>idle</source>
        <translation>ruht</translation>
    </message>
    <message>
        <source>rotating</source>
        <translation>dreht sich</translation>
    </message>
    <message>
        <source>swimming</source>
        <translation>schwimmt</translation>
    </message>
    <message>
        <source>grounded</source>
        <translation>am Boden</translation>
    </message>
    <message>
        <source>airborne</source>
        <translation>in der Luft</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>schwebt</translation>
    </message>
    <message>
        <source>climbing</source>
        <translation>klettert</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>steht</translation>
    </message>
    <message>
        <source>stumbling</source>
        <translation>stolpert</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>gestürzt</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>steht auf</translation>
    </message>
    <message>
        <source>still</source>
        <translation>still</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>bewegt sich</translation>
    </message>
    <message>
        <source>in liquid</source>
        <translation>in Flüssigkeit</translation>
    </message>
    <message>
        <source>Entity to plot</source>
        <translation>Objekt im Diagramm</translation>
    </message>
    <message>
        <source>nothing moves</source>
        <translation>nichts bewegt sich</translation>
    </message>
    <message>
        <source>Quantity to plot</source>
        <translation>Größe im Diagramm</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>Position y</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>Position x</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Geschwindigkeit x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Geschwindigkeit y</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Plot against seconds</source>
        <translation>Diagramm über Sekunden</translation>
    </message>
</context>
<context>
    <name>dabble::SaveRunDialog</name>
    <message>
        <source>Save Run as Test</source>
        <translation>Lauf als Test speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Enters the level %1</source>
        <translation>Betritt das Level %1</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Your %L1 s of input are played again after every edit, from the start of %2. The Tests panel says if they no longer do this.</source>
        <translation>Deine %L1 s Eingabe werden nach jeder Änderung ab dem Start von %2 erneut gespielt. Der Bereich Tests meldet, wenn sie das nicht mehr schaffen.</translation>
    </message>
    <message>
        <source>by</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>What it reaches</source>
        <translation>Was es erreicht</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Never dies</source>
        <translation>Stirbt nie</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>This run is so long that its start has been forgotten. Restart, and play it again.</source>
        <translation>Dieser Lauf ist so lang, dass sein Anfang vergessen ist. Starte neu und spiele ihn noch einmal.</translation>
    </message>
    <message>
        <source>Playing the run to its end…</source>
        <translation>Der Lauf wird bis zum Ende gespielt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>dabble::SchoolPlot</name>
    <message>
        <source>Speed (u/s)</source>
        <translation>Tempo (u/s)</translation>
    </message>
    <message>
        <source>In line (%)</source>
        <translation>Gleichgerichtet (%)</translation>
    </message>
</context>
<context>
    <name>dabble::ScriptPanel</name>
    <message>
        <source>Give an entity the Scripts component and press Edit, or choose New Script from the Add menu.</source>
        <translation>Gib einem Objekt die Komponente Skripte und drücke Bearbeiten, oder wähle Neues Skript im Menü Hinzufügen.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>What scripts print</source>
        <translation>Ausgabe der Skripte</translation>
    </message>
    <message>
        <source>Edit Script</source>
        <translation>Skript bearbeiten</translation>
    </message>
</context>
<context>
    <name>dabble::ScrubTrack</name>
    <message>
        <source>%1 jumps</source>
        <translation>%1 springt</translation>
    </message>
    <message>
        <source>%1 splashes</source>
        <translation>%1 platscht</translation>
    </message>
    <message>
        <source>%1 is set off</source>
        <translation>%1 wird ausgelöst</translation>
    </message>
    <message>
        <source>Level %1 begins</source>
        <translation>Level %1 beginnt</translation>
    </message>
    <message>
        <source>%1 dies</source>
        <translation>%1 stirbt</translation>
    </message>
    <message>
        <source>%L1 s: %2</source>
        <translation>%L1 s: %2</translation>
    </message>
    <message>
        <source>an edit</source>
        <translation>eine Änderung</translation>
    </message>
    <message>
        <source>The recorded run</source>
        <translation>Der aufgezeichnete Lauf</translation>
    </message>
    <message>
        <source>Drag to rewind. Shift-drag marks a loop, and the wheel zooms. The strip on top is the whole run.</source>
        <translation>Ziehen spult zurück. Umschalt+Ziehen markiert eine Schleife, das Mausrad zoomt. Der Streifen oben ist der ganze Lauf.</translation>
    </message>
</context>
<context>
    <name>dabble::Section</name>
    <message>
        <source>Fold or unfold</source>
        <translation>Ein- oder ausklappen</translation>
    </message>
</context>
<context>
    <name>dabble::SelectTool</name>
    <message>
        <source>Drag Handle</source>
        <translation>Griff ziehen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Anstupsen</translation>
    </message>
</context>
<context>
    <name>dabble::Sentences</name>
    <message>
        <source>this</source>
        <translation>dies</translation>
    </message>
    <message>
        <source>the other</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>the spawned</source>
        <translation>Erzeugtes</translation>
    </message>
    <message>
        <source>the pointer</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>irgendetwas</translation>
    </message>
    <message>
        <source>, if </source>
        <translation>, falls </translation>
    </message>
    <message>
        <source>, once</source>
        <translation>, einmal</translation>
    </message>
    <message>
        <source>, %1% of the time</source>
        <translation>, in %1 % der Fälle</translation>
    </message>
    <message>
        <source> (off)</source>
        <translation> (aus)</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>: </source>
        <translation>: </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>%1 did not hold</source>
        <translation>%1 traf nicht zu</translation>
    </message>
    <message>
        <source>a condition did not hold</source>
        <translation>eine Bedingung traf nicht zu</translation>
    </message>
    <message>
        <source>it was switched off</source>
        <translation>sie war ausgeschaltet</translation>
    </message>
    <message>
        <source>its actions were still running</source>
        <translation>ihre Aktionen liefen noch</translation>
    </message>
    <message>
        <source>it fires only once</source>
        <translation>sie löst nur einmal aus</translation>
    </message>
    <message>
        <source>chance was against it</source>
        <translation>der Zufall war dagegen</translation>
    </message>
    <message>
        <source>see Problems</source>
        <translation>siehe Probleme</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>vor %1 s</translation>
    </message>
    <message>
        <source>Its Lua failed %1. Problems says why.</source>
        <translation>Ihr Lua schlug %1 fehl. Probleme nennt den Grund.</translation>
    </message>
    <message>
        <source>Did not fire %1: %2.</source>
        <translation>Löste %1 nicht aus: %2.</translation>
    </message>
    <message>
        <source>Fired %1.</source>
        <translation>Löste %1 aus.</translation>
    </message>
    <message>
        <source>Nothing has set it off yet.</source>
        <translation>Noch hat nichts sie ausgelöst.</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>ein Gegner</translation>
    </message>
</context>
<context>
    <name>dabble::ShapeCanvas</name>
    <message>
        <source>Collision shapes</source>
        <translation>Kollisionsformen</translation>
    </message>
</context>
<context>
    <name>dabble::ShapeDialog</name>
    <message>
        <source>Change Collision</source>
        <translation>Kollision ändern</translation>
    </message>
    <message>
        <source>Collision Shapes</source>
        <translation>Kollisionsformen</translation>
    </message>
    <message>
        <source>&amp;One-way</source>
        <translation>&amp;Einseitig</translation>
    </message>
    <message>
        <source>&amp;Trace Pixels</source>
        <translation>&amp;Pixel nachzeichnen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle, or to move a corner. Drag a side to add a corner. Right-click removes a corner or a shape.</source>
        <translation>Ziehe, um ein Rechteck zu zeichnen oder eine Ecke zu verschieben. Ziehe eine Seite, um eine Ecke einzufügen. Ein Rechtsklick entfernt eine Ecke oder eine Form.</translation>
    </message>
</context>
<context>
    <name>dabble::SheetPainting</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
</context>
<context>
    <name>dabble::SheetView</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Mark Terrain</source>
        <translation>Gelände markieren</translation>
    </message>
</context>
<context>
    <name>dabble::ShortcutButton</name>
    <message>
        <source>Press a key…</source>
        <translation>Drücke eine Taste…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
</context>
<context>
    <name>dabble::ShortcutEditor</name>
    <message>
        <source>Search for a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Zweite Taste</translation>
    </message>
    <message>
        <source>Remove this key</source>
        <translation>Diese Taste entfernen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>Hier verwenden</translation>
    </message>
    <message>
        <source>Click a key above to change it.</source>
        <translation>Klicke oben auf eine Taste, um sie zu ändern.</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
    <message>
        <source>%1 already belongs to %2.</source>
        <translation>%1 gehört schon zu %2.</translation>
    </message>
</context>
<context>
    <name>dabble::SliceForm</name>
    <message>
        <source>Frame width</source>
        <translation>Framebreite</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Framehöhe</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Zerschneiden</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>Ein Frame</translation>
    </message>
    <message>
        <source>By grid</source>
        <translation>Nach Raster</translation>
    </message>
    <message>
        <source>By islands</source>
        <translation>Nach Inseln</translation>
    </message>
    <message>
        <source>Use suggested %1 × %2</source>
        <translation>Vorschlag %1 × %2 verwenden</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>Framegröße</translation>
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
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Use Nearest</source>
        <translation>Nächstes nehmen</translation>
    </message>
    <message>
        <source>Forget the target (Esc)</source>
        <translation>Ziel vergessen (Esc)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändere</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Property to change</source>
        <translation>Zu ändernde Eigenschaft</translation>
    </message>
    <message>
        <source>Second property to change</source>
        <translation>Zweite zu ändernde Eigenschaft</translation>
    </message>
    <message>
        <source>Finding out what moves this point…</source>
        <translation>Es wird ermittelt, was diesen Punkt bewegt…</translation>
    </message>
    <message>
        <source>The most promising are listed first. Select a platform to move that instead.</source>
        <translation>Die aussichtsreichsten stehen oben. Wähle eine Plattform, um stattdessen sie zu bewegen.</translation>
    </message>
    <message>
        <source>No small change moves this point. Choose a property to try large ones.</source>
        <translation>Keine kleine Änderung bewegt diesen Punkt. Wähle eine Eigenschaft, um große zu probieren.</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>sonst nichts</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No values get there, and none come nearer than it does now. Try another property.</source>
        <translation>Kein Wert führt dorthin, und keiner kommt näher als jetzt. Probiere eine andere Eigenschaft.</translation>
    </message>
    <message>
        <source>No values get there. The red trail is the nearest, %L1 u off: %2.</source>
        <translation>Kein Wert führt dorthin. Die rote Bahn kommt am nächsten, %L1 u daneben: %2.</translation>
    </message>
    <message>
        <source>Solved: %1. F5 plays on from here.</source>
        <translation>Gelöst: %1. F5 spielt ab hier weiter.</translation>
    </message>
    <message>
        <source>Solved, but only for this exact timing: %1.</source>
        <translation>Gelöst, aber nur für genau dieses Timing: %1.</translation>
    </message>
</context>
<context>
    <name>dabble::SongPanel</name>
    <message>
        <source>Song</source>
        <translation>Song</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>Schritt verschieben</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Play from the chosen step, in place of the game&apos;s music (Space)</source>
        <translation>Ab dem gewählten Schritt spielen, statt der Spielmusik (Leertaste)</translation>
    </message>
    <message>
        <source>Show the pattern that is playing</source>
        <translation>Das laufende Pattern zeigen</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Split the pattern at the cursor</source>
        <translation>Das Pattern am Cursor teilen</translation>
    </message>
    <message>
        <source>Split Pattern</source>
        <translation>Pattern teilen</translation>
    </message>
    <message>
        <source>Instruments, source and export</source>
        <translation>Instrumente, Quelle und Export</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The step&apos;s pattern</source>
        <translation>Das Pattern des Schritts</translation>
    </message>
    <message>
        <source>Change Pattern</source>
        <translation>Pattern ändern</translation>
    </message>
    <message>
        <source>Loop back to this step</source>
        <translation>Zu diesem Schritt zurückspringen</translation>
    </message>
    <message>
        <source>Change Loop</source>
        <translation>Schleife ändern</translation>
    </message>
    <message>
        <source>Repeat this step</source>
        <translation>Diesen Schritt wiederholen</translation>
    </message>
    <message>
        <source>Repeat Step</source>
        <translation>Schritt wiederholen</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Diesen Schritt entfernen</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Let this step choose among patterns by chance</source>
        <translation>Diesen Schritt zufällig zwischen Patterns wählen lassen</translation>
    </message>
    <message>
        <source>Change Chance</source>
        <translation>Chance ändern</translation>
    </message>
    <message>
        <source>Instrument %1</source>
        <translation>Instrument %1</translation>
    </message>
    <message>
        <source>Play in This Level</source>
        <translation>In diesem Level spielen</translation>
    </message>
    <message>
        <source>Add Music</source>
        <translation>Musik hinzufügen</translation>
    </message>
    <message>
        <source>Reload When %1 Changes</source>
        <translation>Neu laden, wenn sich %1 ändert</translation>
    </message>
    <message>
        <source>Change Reloading</source>
        <translation>Neuladen ändern</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Songs are arranged and mixed here, and their notes are written in a ZzFXM tracker. Drop the .js file that the tracker saves on the window. It is reloaded whenever you save it again.</source>
        <translation>Songs werden hier arrangiert und gemischt; ihre Noten schreibst du in einem ZzFXM-Tracker. Zieh die .js-Datei, die der Tracker speichert, auf das Fenster. Sie wird bei jedem Speichern neu geladen.</translation>
    </message>
    <message>
        <source>Notes cannot be entered here.</source>
        <translation>Noten lassen sich hier nicht eingeben.</translation>
    </message>
    <message>
        <source>Arrange and mix the song here.</source>
        <translation>Arrangiere und mische den Song hier.</translation>
    </message>
    <message>
        <source>To change notes, edit %1 in a ZzFXM tracker.</source>
        <translation>Um Noten zu ändern, bearbeite %1 in einem ZzFXM-Tracker.</translation>
    </message>
    <message>
        <source>To change notes, export the song, edit it in a ZzFXM tracker, and import it again.</source>
        <translation>Um Noten zu ändern, exportiere den Song, bearbeite ihn in einem ZzFXM-Tracker und importiere ihn wieder.</translation>
    </message>
</context>
<context>
    <name>dabble::SoundForm</name>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sägezahn</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangens</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Puls</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Trim and loop</source>
        <translation>Zuschnitt und Schleife</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tonhöhe</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Hüllkurve</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>dabble::SoundPanel</name>
    <message>
        <source>Play it whenever it changes</source>
        <translation>Bei jeder Änderung abspielen</translation>
    </message>
    <message>
        <source>Its file left the frequency empty, which ZzFXM plays as silence.</source>
        <translation>Seine Datei lässt die Frequenz leer, was ZzFXM als Stille spielt.</translation>
    </message>
    <message>
        <source>Silent: click to give it a pitch</source>
        <translation>Stumm: klicke für eine Tonhöhe</translation>
    </message>
    <message>
        <source>Choose a preset, paste a sound from ZzFX, or drop a WAV, Ogg, FLAC or MP3 file on the window.</source>
        <translation>Wähle eine Vorlage, füge einen Klang aus ZzFX ein oder ziehe eine WAV-, Ogg-, FLAC- oder MP3-Datei ins Fenster.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Give a Pitch</source>
        <translation>Tonhöhe geben</translation>
    </message>
    <message>
        <source>No sounds yet</source>
        <translation>Noch keine Klänge</translation>
    </message>
    <message>
        <source>Listen (Space)</source>
        <translation>Anhören (Leertaste)</translation>
    </message>
    <message>
        <source>New sound from a preset</source>
        <translation>Neuer Klang aus einer Vorlage</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Start again from a preset</source>
        <translation>Mit einer Vorlage neu beginnen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Make up another sound</source>
        <translation>Einen anderen Klang erfinden</translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Randomise Sound</source>
        <translation>Klang würfeln</translation>
    </message>
    <message>
        <source>Change it a little, at random</source>
        <translation>Zufällig ein wenig ändern</translation>
    </message>
    <message>
        <source>Mutate</source>
        <translation>Mutieren</translation>
    </message>
    <message>
        <source>Mutate Sound</source>
        <translation>Klang mutieren</translation>
    </message>
    <message>
        <source>Copy as ZzFX (Ctrl+C)</source>
        <translation>Als ZzFX kopieren (Strg+C)</translation>
    </message>
    <message>
        <source>Paste from ZzFX (Ctrl+V)</source>
        <translation>Aus ZzFX einfügen (Strg+V)</translation>
    </message>
    <message>
        <source>Use the Preset %1</source>
        <translation>Vorlage %1 verwenden</translation>
    </message>
    <message>
        <source>Trim or Loop a Recording</source>
        <translation>Aufnahme zuschneiden oder loopen</translation>
    </message>
    <message>
        <source>that is a song; save it as a file and import it</source>
        <translation>das ist ein Song; speichere ihn als Datei und importiere ihn</translation>
    </message>
    <message>
        <source>Paste Sound</source>
        <translation>Klang einfügen</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <translation>Nichts wurde eingefügt: %1</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>%1 kopiert</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>Instrument %1</source>
        <translation>Instrument %1</translation>
    </message>
</context>
<context>
    <name>dabble::SoundPlots</name>
    <message>
        <source>Waveform: level against seconds</source>
        <translation>Wellenform: Pegel über Sekunden</translation>
    </message>
    <message>
        <source>Spectrum: decibels against hertz</source>
        <translation>Spektrum: Dezibel über Hertz</translation>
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
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Merge in the file&apos;s changes whenever it is saved.</source>
        <translation>Übernimmt die Änderungen der Datei bei jedem Speichern.</translation>
    </message>
    <message>
        <source>Change Reloading</source>
        <translation>Neuladen ändern</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
</context>
<context>
    <name>dabble::SourceNotices</name>
    <message>
        <source>This project names places outside its folder. They are skipped until you allow them:</source>
        <translation>Dieses Projekt nennt Orte außerhalb seines Ordners. Sie werden übersprungen, bis du sie erlaubst:</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Show All %1…</source>
        <translation>Alle %1 zeigen…</translation>
    </message>
    <message>
        <source>Changed on Both Sides</source>
        <translation>Auf beiden Seiten geändert</translation>
    </message>
    <message>
        <source>These were changed both here and in their source:</source>
        <translation>Dies wurde sowohl hier als auch in der Quelle geändert:</translation>
    </message>
</context>
<context>
    <name>dabble::SourceWatcher</name>
    <message>
        <source>The source of “%1” is gone: %2</source>
        <translation>Die Quelle von „%1“ ist verschwunden: %2</translation>
    </message>
    <message>
        <source>“%1” was not reloaded: %2</source>
        <translation>„%1“ wurde nicht neu geladen: %2</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 neu geladen</translation>
    </message>
</context>
<context>
    <name>dabble::SpriteCanvas</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Pivots and boxes belong to a frame. Choose one below.</source>
        <translation>Drehpunkte und Kästen gehören zu einem Frame. Wähle unten einen.</translation>
    </message>
    <message>
        <source>The clipboard has no pixels.</source>
        <translation>Die Zwischenablage hat keine Pixel.</translation>
    </message>
</context>
<context>
    <name>dabble::SpriteDialogs</name>
    <message>
        <source>New Sprite</source>
        <translation>Neues Sprite</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Framebreite</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Framehöhe</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>A new one of 16 colours</source>
        <translation>Eine neue mit 16 Farben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>Framegröße</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Cut into Frames</source>
        <translation>In Frames zerschneiden</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>Frames: %1</translation>
    </message>
</context>
<context>
    <name>dabble::SpritePanel</name>
    <message>
        <source>Choose a sprite above, or press + to make one.</source>
        <translation>Wähle oben ein Sprite, oder drücke +, um eines anzulegen.</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>No sprite</source>
        <translation>Kein Sprite</translation>
    </message>
    <message>
        <source>New Sprite</source>
        <translation>Neues Sprite</translation>
    </message>
    <message>
        <source>Onion skin: show the frames before and after</source>
        <translation>Zwiebelschicht: die Frames davor und danach zeigen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Open in External Editor</source>
        <translation>Im externen Editor öffnen</translation>
    </message>
    <message>
        <source>Choose External Editor…</source>
        <translation>Externen Editor wählen…</translation>
    </message>
    <message>
        <source>Save as a New Source…</source>
        <translation>Als neue Quelle speichern…</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Replace a colour</source>
        <translation>Eine Farbe ersetzen</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe aufnehmen</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Add an empty frame</source>
        <translation>Einen leeren Frame hinzufügen</translation>
    </message>
    <message>
        <source>Add a copy of this frame</source>
        <translation>Eine Kopie dieses Frames hinzufügen</translation>
    </message>
    <message>
        <source>Cut this frame into several</source>
        <translation>Diesen Frame in mehrere zerschneiden</translation>
    </message>
    <message>
        <source>Remove the chosen frames</source>
        <translation>Die gewählten Frames entfernen</translation>
    </message>
    <message>
        <source>Make a sequence of the chosen frames</source>
        <translation>Aus den gewählten Frames eine Sequenz machen</translation>
    </message>
    <message>
        <source>Make Sequence</source>
        <translation>Sequenz erstellen</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Alle Frames</translation>
    </message>
    <message>
        <source>Pivots, boxes, points, flips and replaced colours apply to all frames, and not only to the chosen ones.</source>
        <translation>Drehpunkte, Kästen, Punkte, Spiegelungen und ersetzte Farben gelten für alle Frames und nicht nur für die gewählten.</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>Frame hinzufügen</translation>
    </message>
    <message>
        <source>The sheet or its palette has no room for another frame.</source>
        <translation>Das Sheet oder seine Palette hat keinen Platz für einen weiteren Frame.</translation>
    </message>
    <message>
        <source>A sprite needs at least one frame.</source>
        <translation>Ein Sprite braucht mindestens einen Frame.</translation>
    </message>
    <message>
        <source>Remove Frames</source>
        <translation>Frames entfernen</translation>
    </message>
    <message>
        <source>Drag a line. Shift keeps it straight or diagonal.</source>
        <translation>Zieh eine Linie. Umschalt hält sie gerade oder diagonal.</translation>
    </message>
    <message>
        <source>Drag a rectangle. Shift fills it.</source>
        <translation>Zieh ein Rechteck auf. Umschalt füllt es.</translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation>Klicke auf eine Fläche, um sie zu füllen.</translation>
    </message>
    <message>
        <source>Click a colour to replace it in the chosen frames.</source>
        <translation>Klicke auf eine Farbe, um sie in den gewählten Frames zu ersetzen.</translation>
    </message>
    <message>
        <source>Click a pixel to take its colour.</source>
        <translation>Klicke auf ein Pixel, um seine Farbe aufzunehmen.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the pixels; Ctrl copies them. Esc selects nothing.</source>
        <translation>Zieh eine Auswahl auf und dann die Pixel; Strg kopiert sie. Esc hebt die Auswahl auf.</translation>
    </message>
    <message>
        <source>Drag the point that lies on the entity&apos;s centre. The right button removes it.</source>
        <translation>Zieh den Punkt, der auf der Mitte des Objekts liegt. Die rechte Taste entfernt ihn.</translation>
    </message>
    <message>
        <source>Drag to draw the chosen box in the chosen frames, or drag its edges. The right button removes it.</source>
        <translation>Zieh den gewählten Kasten in den gewählten Frames auf, oder zieh an seinen Kanten. Die rechte Taste entfernt ihn.</translation>
    </message>
    <message>
        <source>Click to place the chosen point in the chosen frames. The right button removes it.</source>
        <translation>Klicke, um den gewählten Punkt in den gewählten Frames zu setzen. Die rechte Taste entfernt ihn.</translation>
    </message>
    <message>
        <source>The right button erases, Alt picks a colour, and Shift draws a line from the last pixel.</source>
        <translation>Die rechte Taste radiert, Alt nimmt eine Farbe auf, und Umschalt zieht eine Linie vom letzten Pixel.</translation>
    </message>
    <message>
        <source>These sequences have lost steps: %1</source>
        <translation>Diese Sequenzen haben Schritte verloren: %1</translation>
    </message>
    <message>
        <source>The name of the new sequence, such as walk or attack:</source>
        <translation>Der Name der neuen Sequenz, etwa walk oder attack:</translation>
    </message>
</context>
<context>
    <name>dabble::SurfaceRow</name>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Change Surface</source>
        <translation>Oberfläche ändern</translation>
    </message>
</context>
<context>
    <name>dabble::SwatchGrid</name>
    <message>
        <source>Palette colours</source>
        <translation>Palettenfarben</translation>
    </message>
    <message>
        <source>%1, %L2 px, animated</source>
        <translation>%1, %L2 px, animiert</translation>
    </message>
    <message>
        <source>%1, %L2 px</source>
        <translation>%1, %L2 px</translation>
    </message>
</context>
<context>
    <name>dabble::SweepForm</name>
    <message>
        <source>Property to sweep</source>
        <translation>Eigenschaft zum Auffächern</translation>
    </message>
    <message>
        <source>No sweep</source>
        <translation>Kein Fächer</translation>
    </message>
    <message>
        <source>Choose a property to see a trail for each of seven values.</source>
        <translation>Wähle eine Eigenschaft, um für sieben Werte je eine Bahn zu sehen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Keep this trail&apos;s value</source>
        <translation>Den Wert dieser Bahn behalten</translation>
    </message>
    <message>
        <source>Keep Swept Value</source>
        <translation>Wert aus dem Fächer behalten</translation>
    </message>
</context>
<context>
    <name>dabble::TerrainControls</name>
    <message>
        <source>Mark the chosen terrain on the tiles: the centre and every side and corner that joins a neighbour</source>
        <translation>Das gewählte Gelände auf den Kacheln markieren: die Mitte und jede Seite und Ecke, die an einen Nachbarn anschließt</translation>
    </message>
    <message>
        <source>Make a terrain of the chosen tiles, if they are in a usual layout of 9, 16 or 47</source>
        <translation>Aus den gewählten Kacheln ein Gelände machen, wenn sie in einer üblichen Anordnung von 9, 16 oder 47 liegen</translation>
    </message>
    <message>
        <source>From Layout</source>
        <translation>Aus Anordnung</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Add, change or remove terrains</source>
        <translation>Gelände hinzufügen, ändern oder entfernen</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Paint with this terrain of the set “%1”</source>
        <translation>Mit diesem Gelände des Satzes „%1“ malen</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>Neues Gelände</translation>
    </message>
    <message>
        <source>Drag over a block of 9, 16 or 47 tiles first, or mark the tiles by hand.</source>
        <translation>Ziehe zuerst über einen Block aus 9, 16 oder 47 Kacheln, oder markiere die Kacheln selbst.</translation>
    </message>
    <message>
        <source>New Set That Joins Cells</source>
        <translation>Neuer Satz, der Zellen verbindet</translation>
    </message>
    <message>
        <source>New Set of Corners</source>
        <translation>Neuer Satz aus Ecken</translation>
    </message>
    <message>
        <source>Change Terrain</source>
        <translation>Gelände ändern</translation>
    </message>
    <message>
        <source>Add a Terrain to Its Set</source>
        <translation>Seinem Satz ein Gelände hinzufügen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Weight…</source>
        <translation>Gewicht…</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Tiles May Be Flipped Horizontally</source>
        <translation>Kacheln dürfen waagerecht gespiegelt werden</translation>
    </message>
    <message>
        <source>Tiles May Be Flipped Vertically</source>
        <translation>Kacheln dürfen senkrecht gespiegelt werden</translation>
    </message>
    <message>
        <source>Tiles May Be Turned</source>
        <translation>Kacheln dürfen gedreht werden</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>Gelände entfernen</translation>
    </message>
    <message>
        <source>The usual layout that fits best was taken. Press Mark to check it.</source>
        <translation>Die übliche Anordnung, die am besten passt, wurde genommen. Prüfe sie mit „Markieren“.</translation>
    </message>
</context>
<context>
    <name>dabble::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Play a level and save the run. It is played again after every edit, and this panel says if it still gets through.</source>
        <translation>Spiele ein Level und speichere den Lauf. Er wird nach jeder Änderung erneut gespielt, und dieser Bereich zeigt, ob er noch durchkommt.</translation>
    </message>
    <message>
        <source>Save Run…</source>
        <translation>Lauf speichern…</translation>
    </message>
    <message>
        <source>Go to the Tick</source>
        <translation>Zum Tick springen</translation>
    </message>
    <message>
        <source>That change broke the test %1, in %2: %3</source>
        <translation>Diese Änderung lässt den Test %1 in %2 scheitern: %3</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>besteht</translation>
    </message>
    <message>
        <source>expects nothing: click it to add an expectation</source>
        <translation>erwartet nichts: klicke, um eine Erwartung hinzuzufügen</translation>
    </message>
    <message>
        <source>%1 of %2 fail. Broken levels: %3</source>
        <translation>%1 von %2 scheitern. Betroffene Levels: %3</translation>
    </message>
    <message>
        <source>%1 of %1 pass.</source>
        <translation>%1 von %1 bestehen.</translation>
    </message>
    <message>
        <source>Tests (%1)</source>
        <translation>Tests (%1)</translation>
    </message>
    <message>
        <source>Has the playtester look for new input that meets the test&apos;s expectations</source>
        <translation>Lässt den Spieltest neue Eingaben suchen, die die Erwartungen des Tests erfüllen</translation>
    </message>
    <message>
        <source>Stop Looking</source>
        <translation>Suche beenden</translation>
    </message>
    <message>
        <source>Find a New Route</source>
        <translation>Neuen Weg finden</translation>
    </message>
    <message>
        <source>The test %1 has a new route.</source>
        <translation>Der Test %1 hat einen neuen Weg.</translation>
    </message>
    <message>
        <source>In %L1 s of looking, no new route was found for %2.</source>
        <translation>In %L1 s Suche wurde kein neuer Weg für %2 gefunden.</translation>
    </message>
    <message>
        <source>The tests pass again.</source>
        <translation>Die Tests bestehen wieder.</translation>
    </message>
</context>
<context>
    <name>dabble::TileRuleForm</name>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
</context>
<context>
    <name>dabble::TileRuleList</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Add a rule in front of the chosen one</source>
        <translation>Eine Regel vor der gewählten hinzufügen</translation>
    </message>
    <message>
        <source>Copy the rule</source>
        <translation>Regel kopieren</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>Eine Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Try it earlier</source>
        <translation>Früher versuchen</translation>
    </message>
    <message>
        <source>Try it later</source>
        <translation>Später versuchen</translation>
    </message>
    <message>
        <source>Remove the rule or the group</source>
        <translation>Regel oder Gruppe entfernen</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>Regel verschieben</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>A group that is half ticked applies only to this layer of this level.</source>
        <translation>Eine halb angehakte Gruppe gilt nur für diese Ebene dieses Levels.</translation>
    </message>
    <message>
        <source>No tiles yet</source>
        <translation>Noch keine Kacheln</translation>
    </message>
    <message>
        <source>, %1%</source>
        <translation>, %1 %</translation>
    </message>
</context>
<context>
    <name>dabble::TileTool</name>
    <message>
        <source>This layer is locked or hidden.</source>
        <translation>Diese Ebene ist gesperrt oder ausgeblendet.</translation>
    </message>
    <message>
        <source>Choose a tile in the Tiles panel first.</source>
        <translation>Wähle zuerst eine Kachel im Bereich Kacheln.</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>Kacheln radieren</translation>
    </message>
    <message>
        <source>Paint Tiles</source>
        <translation>Kacheln malen</translation>
    </message>
    <message>
        <source>Erase Liquid</source>
        <translation>Flüssigkeit radieren</translation>
    </message>
    <message>
        <source>Paint Liquid</source>
        <translation>Flüssigkeit malen</translation>
    </message>
    <message>
        <source>Nothing here would hold a liquid. Click inside a hollow.</source>
        <translation>Hier würde nichts eine Flüssigkeit halten. In eine Mulde klicken.</translation>
    </message>
    <message>
        <source>Fill Hollow</source>
        <translation>Mulde füllen</translation>
    </message>
    <message>
        <source>Painting there would make this level overlap its neighbour.</source>
        <translation>Dort zu malen ließe dieses Level seinen Nachbarn überlappen.</translation>
    </message>
</context>
<context>
    <name>dabble::TilesPanel</name>
    <message>
        <source>Remove the chosen tiles, also from where they are painted</source>
        <translation>Die gewählten Kacheln entfernen, auch wo sie gemalt sind</translation>
    </message>
    <message>
        <source>Custom properties of the chosen tiles</source>
        <translation>Eigene Eigenschaften der gewählten Kacheln</translation>
    </message>
    <message>
        <source>The first of the chosen tiles shows them all in turn</source>
        <translation>Die erste der gewählten Kacheln zeigt alle der Reihe nach</translation>
    </message>
    <message>
        <source>New tileset</source>
        <translation>Neuer Kachelsatz</translation>
    </message>
    <message>
        <source>Tile size, margin and spacing</source>
        <translation>Kachelgröße, Rand und Abstand</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>No tileset</source>
        <translation>Kein Kachelsatz</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Seconds for each tile</source>
        <translation>Sekunden je Kachel</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Change Collision</source>
        <translation>Kollision ändern</translation>
    </message>
    <message>
        <source>Animate Tile</source>
        <translation>Kachel animieren</translation>
    </message>
    <message>
        <source>Retime Tile</source>
        <translation>Kacheldauer ändern</translation>
    </message>
    <message>
        <source>Cut Up %1</source>
        <translation>%1 zerschneiden</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>Neuer Kachelsatz</translation>
    </message>
    <message>
        <source>Import a PNG first</source>
        <translation>Importiere zuerst ein PNG</translation>
    </message>
    <message>
        <source>Collection of Separate Sprites</source>
        <translation>Sammlung einzelner Sprites</translation>
    </message>
    <message>
        <source>Add a sprite, or one of its frames, as a tile</source>
        <translation>Ein Sprite oder einen seiner Frames als Kachel hinzufügen</translation>
    </message>
    <message>
        <source>Add Tiles</source>
        <translation>Kacheln hinzufügen</translation>
    </message>
    <message>
        <source>Remove Tiles</source>
        <translation>Kacheln entfernen</translation>
    </message>
    <message>
        <source>All Frames</source>
        <translation>Alle Frames</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>Tile Properties</source>
        <translation>Kacheleigenschaften</translation>
    </message>
    <message>
        <source>Change Tile Properties</source>
        <translation>Kacheleigenschaften ändern</translation>
    </message>
    <message>
        <source>Add sprites of any size to paint with.</source>
        <translation>Füge Sprites beliebiger Größe zum Malen hinzu.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Touch up the chosen tile&apos;s pixels</source>
        <translation>Die Pixel der gewählten Kachel nachbessern</translation>
    </message>
    <message>
        <source>Choose a tile that has a picture first.</source>
        <translation>Wähle zuerst eine Kachel, die ein Bild hat.</translation>
    </message>
    <message>
        <source>Own shapes</source>
        <translation>Eigene Formen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Draw or trace the chosen tiles&apos; collision shapes</source>
        <translation>Kollisionsformen der gewählten Kacheln zeichnen oder nachzeichnen</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How often a terrain or a random brush chooses this tile, beside others that fit</source>
        <translation>Wie oft ein Gelände oder ein Zufallspinsel diese Kachel unter den passenden wählt</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Change Weight</source>
        <translation>Gewicht ändern</translation>
    </message>
    <message>
        <source>A Value for Auto-Layers</source>
        <translation>Ein Wert für Auto-Ebenen</translation>
    </message>
    <message>
        <source>Take a tileset from the Library, or import a PNG and press + to cut it into tiles.</source>
        <translation>Nimm einen Kachelsatz aus der Bibliothek, oder importiere ein PNG und zerschneide es mit + in Kacheln.</translation>
    </message>
</context>
<context>
    <name>dabble::TimelinePanel</name>
    <message>
        <source>Snap to the ruler and to frames. Ctrl swaps this.</source>
        <translation>An Lineal und Frames einrasten. Strg kehrt das um.</translation>
    </message>
    <message>
        <source>Onion skin: while scrubbing, show the poses before and after</source>
        <translation>Zwiebelhaut: beim Spulen die Posen davor und danach zeigen</translation>
    </message>
    <message>
        <source>Show the marked track&apos;s curves</source>
        <translation>Kurven der markierten Spur zeigen</translation>
    </message>
    <message>
        <source>Fit the whole sequence. Ctrl and the wheel zoom.</source>
        <translation>Ganze Sequenz einpassen. Strg und Mausrad zoomen.</translation>
    </message>
    <message>
        <source>New sequence or cutscene</source>
        <translation>Neue Sequenz oder Zwischensequenz</translation>
    </message>
    <message>
        <source>Rename the sequence</source>
        <translation>Die Sequenz umbenennen</translation>
    </message>
    <message>
        <source>Delete the sequence</source>
        <translation>Die Sequenz löschen</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>No sequence</source>
        <translation>Keine Sequenz</translation>
    </message>
    <message>
        <source>New Sequence</source>
        <translation>Neue Sequenz</translation>
    </message>
    <message>
        <source>Sequence of the Sprite</source>
        <translation>Sequenz des Sprites</translation>
    </message>
    <message>
        <source>Cutscene of the Level</source>
        <translation>Zwischensequenz des Levels</translation>
    </message>
    <message>
        <source>Delete Sequence</source>
        <translation>Sequenz löschen</translation>
    </message>
    <message>
        <source>Play this sequence in the game (Enter)</source>
        <translation>Diese Sequenz im Spiel abspielen (Eingabe)</translation>
    </message>
    <message>
        <source>Back to the game (Esc)</source>
        <translation>Zurück zum Spiel (Esc)</translation>
    </message>
    <message>
        <source>Record: moving, turning or tuning an entity sets a key at the playhead</source>
        <translation>Aufnehmen: Verschieben, Drehen oder Abstimmen eines Objekts setzt einen Keyframe am Abspielkopf</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Level: %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Timeline: %1</source>
        <translation>Zeitleiste: %1</translation>
    </message>
    <message>
        <source>Rename Sequence</source>
        <translation>Sequenz umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>dabble::TimelineSession</name>
    <message>
        <source>Move Key</source>
        <translation>Keyframe verschieben</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Keyframe hinzufügen</translation>
    </message>
</context>
<context>
    <name>dabble::TimelineStrip</name>
    <message>
        <source>Steps, keys and events</source>
        <translation>Schritte, Keyframes und Ereignisse</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Keyframes verschieben</translation>
    </message>
    <message>
        <source>Retime Step</source>
        <translation>Schrittdauer ändern</translation>
    </message>
    <message>
        <source>Reorder Steps</source>
        <translation>Schritte umordnen</translation>
    </message>
    <message>
        <source>Select something, then add a track or an event. Or record, and drag it.</source>
        <translation>Wähle etwas und füge eine Spur oder ein Ereignis hinzu. Oder nimm auf und ziehe es.</translation>
    </message>
    <message>
        <source>Select an animated sprite, or press + for a new sequence or cutscene.</source>
        <translation>Wähle ein animiertes Sprite oder drücke + für eine neue Sequenz oder Zwischensequenz.</translation>
    </message>
</context>
<context>
    <name>dabble::TracePlot</name>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
</context>
<context>
    <name>dabble::TrackingPlot</name>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>A foot let go 1 u off course</source>
        <translation>Ein Fuß, 1 u daneben</translation>
    </message>
</context>
<context>
    <name>dabble::Trails</name>
    <message>
        <source>Keep A</source>
        <translation>A behalten</translation>
    </message>
</context>
<context>
    <name>dabble::TrustQuestion</name>
    <message>
        <source>Write and replace %1</source>
        <translation>%1 schreiben und ersetzen</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>This project names places outside its folder. Allow it to use them only if you trust whoever made it.</source>
        <translation>Dieses Projekt nennt Orte außerhalb seines Ordners. Erlaube sie nur, wenn du seinen Urhebern vertraust.</translation>
    </message>
    <message>
        <source>and %1 more, which the details list</source>
        <translation>und %1 weitere, die in den Details stehen</translation>
    </message>
    <message>
        <source>Outside the Project</source>
        <translation>Außerhalb des Projekts</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Erlauben</translation>
    </message>
</context>
<context>
    <name>dabble::TunePanel</name>
    <message>
        <source>Ways to tune</source>
        <translation>Arten des Abstimmens</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Auffächern</translation>
    </message>
</context>
<context>
    <name>dabble::ValueRow</name>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>A pattern can ask for any value of a group. 0 is no group.</source>
        <translation>Ein Muster kann jeden Wert einer Gruppe verlangen. 0 ist keine Gruppe.</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Wert ändern</translation>
    </message>
</context>
<context>
    <name>dabble::VariablesForm</name>
    <message>
        <source>Its value in the game now</source>
        <translation>Ihr Wert jetzt im Spiel</translation>
    </message>
    <message>
        <source>No script declares this parameter any more.</source>
        <translation>Kein Skript deklariert diesen Parameter mehr.</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Its prefab gives it this name.</source>
        <translation>Sein Prefab gibt ihr diesen Namen.</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Custom property</source>
        <translation>Eigene Eigenschaft</translation>
    </message>
</context>
<context>
    <name>dabble::VariablesPanel</name>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Rules set and compare variables, and text shows them as {name}.</source>
        <translation>Regeln setzen und vergleichen Variablen, und Text zeigt sie als {name}.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Add a variable for a score, lives or keys.</source>
        <translation>Füge eine Variable für Punkte, Leben oder Schlüssel hinzu.</translation>
    </message>
    <message>
        <source>Remove Variable</source>
        <translation>Variable entfernen</translation>
    </message>
</context>
<context>
    <name>dabble::Viewport</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Showing the timeline. Esc goes back to the game.</source>
        <translation>Die Zeitleiste wird gezeigt. Esc kehrt zum Spiel zurück.</translation>
    </message>
    <message>
        <source>Looping: edits apply to every lap. %1 takes over.</source>
        <translation>Schleife: Änderungen gelten für jede Runde. %1 übernimmt.</translation>
    </message>
    <message>
        <source>Edit anything, or drag the trail. %1 plays on from here.</source>
        <translation>Ändere etwas oder ziehe die Bahn. %1 spielt ab hier weiter.</translation>
    </message>
    <message>
        <source>Replaying your input. %1 takes over.</source>
        <translation>Deine Eingabe wird abgespielt. %1 übernimmt.</translation>
    </message>
    <message>
        <source>The game has the clicks and keys. Esc stops.</source>
        <translation>Klicks und Tasten gehen ans Spiel. Esc beendet.</translation>
    </message>
    <message>
        <source>Arrows move, Space jumps, Shift boosts. Esc stops.</source>
        <translation>Pfeile bewegen, Leertaste springt, Umschalt beschleunigt. Esc beendet.</translation>
    </message>
    <message>
        <source>The game has the keys. Esc stops.</source>
        <translation>Die Tasten gehen ans Spiel. Esc beendet.</translation>
    </message>
    <message>
        <source>Showing this effect alone. Esc shows the level.</source>
        <translation>Nur dieser Effekt wird gezeigt. Esc zeigt das Level.</translation>
    </message>
    <message>
        <source>%1 gives the keys to the game</source>
        <translation>%1 gibt dem Spiel die Tasten</translation>
    </message>
    <message>
        <source>Catching up with the playhead…</source>
        <translation>Holt bis zum Abspielkopf auf…</translation>
    </message>
    <message>
        <source>Click in a hollow to fill it to that height. Esc stops.</source>
        <translation>In eine Mulde klicken, um sie bis dorthin zu füllen. Esc beendet.</translation>
    </message>
    <message>
        <source>Painting liquid. The right button erases. Esc stops.</source>
        <translation>Flüssigkeit wird gemalt. Die rechte Taste radiert. Esc beendet.</translation>
    </message>
    <message>
        <source>Click to watch a run that gets here. %1 takes over.</source>
        <translation>Klicke, um einen Lauf hierher anzusehen. %1 übernimmt.</translation>
    </message>
    <message>
        <source>Watching a replay. %1 takes over.</source>
        <translation>Ein Replay läuft. %1 übernimmt.</translation>
    </message>
</context>
<context>
    <name>dabble::VolumePlot</name>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Volume (u²)</source>
        <translation>Volumen (u²)</translation>
    </message>
    <message>
        <source>Level (y)</source>
        <translation>Pegel (y)</translation>
    </message>
</context>
<context>
    <name>dabble::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>The game beside this page is running. %1 plays it, and Esc stops.</source>
        <translation>Das Spiel neben dieser Seite läuft. %1 spielt es, Esc beendet.</translation>
    </message>
    <message>
        <source>Click something in it and drag a number: the next frame shows the change.</source>
        <translation>Klicke darin etwas an und ziehe eine Zahl: der nächste Frame zeigt die Änderung.</translation>
    </message>
    <message>
        <source>Drag the bar under the game to rewind.</source>
        <translation>Ziehe die Leiste unter dem Spiel, um zurückzuspulen.</translation>
    </message>
    <message>
        <source>For a game of your own, start a new project and drop your PNGs on it.</source>
        <translation>Für ein eigenes Spiel beginne ein neues Projekt und ziehe deine PNGs hinein.</translation>
    </message>
    <message>
        <source>A whole game, made with no code</source>
        <translation>Ein ganzes Spiel, ohne Code gemacht</translation>
    </message>
    <message>
        <source>One small level to swim and jump in</source>
        <translation>Schwimmen und Springen im Kleinen</translation>
    </message>
    <message>
        <source>A rhythm game</source>
        <translation>Ein Rhythmusspiel</translation>
    </message>
    <message>
        <source>Particles and lights</source>
        <translation>Partikel und Lichter</translation>
    </message>
    <message>
        <source>Creatures that walk on legs</source>
        <translation>Wesen, die auf Beinen gehen</translation>
    </message>
    <message>
        <source>Ducklings on rippling water</source>
        <translation>Entenküken auf welligem Wasser</translation>
    </message>
    <message>
        <source>Fish that wiggle and school</source>
        <translation>Fische, die schlängeln und schwärmen</translation>
    </message>
    <message>
        <source>Show this page at the start</source>
        <translation>Diese Seite beim Start zeigen</translation>
    </message>
    <message>
        <source>Start Editing</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>A shooter with Lua scripts</source>
        <translation>Ein Shooter mit Lua-Skripten</translation>
    </message>
    <message>
        <source>A brick game made of rules</source>
        <translation>Ein Ballspiel nur aus Regeln</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Neues Projekt …</translation>
    </message>
    <message>
        <source>Three levels from the platformer</source>
        <translation>Drei Level aus dem Plattformspiel</translation>
    </message>
    <message>
        <source>Gates, a pump, a wheel and lava</source>
        <translation>Schleusen, eine Pumpe, ein Rad und Lava</translation>
    </message>
</context>
<context>
    <name>dabble::WigglePlot</name>
    <message>
        <source>tail to nose (u)</source>
        <translation>Länge (u)</translation>
    </message>
    <message>
        <source>Bend now (u)</source>
        <translation>Jetzt (u)</translation>
    </message>
    <message>
        <source>At 1 u/s</source>
        <translation>Bei 1 u/s</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Max.</translation>
    </message>
</context>
<context>
    <name>dabble::Workspaces</name>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>dabble::WorldView</name>
    <message>
        <source>In no world</source>
        <translation>In keiner Welt</translation>
    </message>
    <message>
        <source>%1, depth %2</source>
        <translation>%1, Tiefe %2</translation>
    </message>
    <message>
        <source>Drag a level against another to join them. Double-click opens it.</source>
        <translation>Ziehe ein Level an ein anderes, um sie zu verbinden. Ein Doppelklick öffnet es.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Place a Player</source>
        <translation>Spieler setzen</translation>
    </message>
    <message>
        <source>Fit Its Area to Its Contents</source>
        <translation>Fläche an den Inhalt anpassen</translation>
    </message>
    <message>
        <source>Take It Out of the World</source>
        <translation>Aus der Welt nehmen</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>the file is broken, and is not overwritten; mend it first</source>
        <translation>die Datei ist defekt und wird nicht überschrieben; repariere sie zuerst</translation>
    </message>
    <message>
        <source>is larger than %1 bytes</source>
        <translation>ist größer als %1 Byte</translation>
    </message>
    <message>
        <source>Reload Changed Files</source>
        <translation>Geänderte Dateien neu laden</translation>
    </message>
    <message>
        <source>Save Beside Broken Files</source>
        <translation>Neben defekten Dateien speichern</translation>
    </message>
    <message>
        <source>there is no such project folder</source>
        <translation>diesen Projektordner gibt es nicht</translation>
    </message>
    <message>
        <source>the folder %1 is read-only</source>
        <translation>der Ordner %1 ist schreibgeschützt</translation>
    </message>
    <message>
        <source>another program has changed it, so nothing was saved</source>
        <translation>ein anderes Programm hat sie geändert, daher wurde nichts gespeichert</translation>
    </message>
    <message>
        <source>nothing was saved: %1</source>
        <translation>nichts wurde gespeichert: %1</translation>
    </message>
    <message>
        <source>the recovery copy is damaged</source>
        <translation>die Sicherungskopie ist beschädigt</translation>
    </message>
    <message>
        <source>the disk is full or the folder is read-only</source>
        <translation>der Datenträger ist voll oder der Ordner schreibgeschützt</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>there is no sample &quot;%1&quot;; there are: %2</source>
        <translation>es gibt kein Beispiel „%1“; es gibt: %2</translation>
    </message>
    <message>
        <source>it lies outside the project</source>
        <translation>es liegt außerhalb des Projekts</translation>
    </message>
    <message>
        <source>on Windows and macOS this is the same file as %1; rename one of them</source>
        <translation>unter Windows und macOS ist dies dieselbe Datei wie %1; benenne eine davon um</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the project, to %2, and nothing is written through it</source>
        <translation>%1 ist ein Link, der aus dem Projekt nach %2 führt; durch ihn wird nichts geschrieben</translation>
    </message>
    <message>
        <source>the preset&apos;s folder must have the name of its prefab</source>
        <translation>der Ordner der Vorlage muss wie ihr Prefab heißen</translation>
    </message>
    <message>
        <source>the folder cannot be removed</source>
        <translation>der Ordner lässt sich nicht entfernen</translation>
    </message>
    <message>
        <source>another program has %1 open</source>
        <translation>ein anderes Programm hat %1 geöffnet</translation>
    </message>
    <message>
        <source>Windows does not allow the name &quot;%1&quot;</source>
        <translation>Windows erlaubt den Namen „%1“ nicht</translation>
    </message>
    <message>
        <source>%1 is read-only</source>
        <translation>%1 ist schreibgeschützt</translation>
    </message>
    <message>
        <source>it is not installed, or not on the PATH</source>
        <translation>es ist nicht installiert oder nicht im PATH</translation>
    </message>
</context>
<context>
    <name>formats</name>
    <message>
        <source>this file holds no pictures</source>
        <translation>diese Datei enthält keine Bilder</translation>
    </message>
    <message>
        <source>a picture has %1 pixels; the limit is %2</source>
        <translation>ein Bild hat %1 Pixel; die Grenze ist %2</translation>
    </message>
    <message>
        <source>this is neither an Aseprite file nor Adobe swatches</source>
        <translation>das ist weder eine Aseprite-Datei noch sind es Adobe-Farbfelder</translation>
    </message>
    <message>
        <source>%1 bits a pixel is not 8, 16 or 32</source>
        <translation>%1 Bit pro Pixel sind nicht 8, 16 oder 32</translation>
    </message>
    <message>
        <source>damaged: a frame should start here</source>
        <translation>beschädigt: hier sollte ein Frame beginnen</translation>
    </message>
    <message>
        <source>blend mode %1 is unknown</source>
        <translation>Mischmodus %1 ist unbekannt</translation>
    </message>
    <message>
        <source>groups nest more than %1 deep</source>
        <translation>Gruppen sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>a cel is on layer %1, which holds none</source>
        <translation>ein Cel liegt auf Ebene %1, die keine enthält</translation>
    </message>
    <message>
        <source>a cel links to frame %1, which has none</source>
        <translation>ein Cel verweist auf Frame %1, der keines hat</translation>
    </message>
    <message>
        <source>cel type %1 is unknown</source>
        <translation>Cel-Typ %1 ist unbekannt</translation>
    </message>
    <message>
        <source>damaged: a tag has no such range or direction</source>
        <translation>beschädigt: ein Tag hat einen ungültigen Bereich oder eine ungültige Richtung</translation>
    </message>
    <message>
        <source>damaged: a tileset&apos;s tiles have no size</source>
        <translation>beschädigt: die Kacheln eines Kachelsatzes haben keine Größe</translation>
    </message>
    <message>
        <source>damaged: these bytes do not unpack to %1 by %2 pixels</source>
        <translation>beschädigt: diese Bytes ergeben entpackt nicht %1 mal %2 Pixel</translation>
    </message>
    <message>
        <source>its nested groups have %1 pixels; the limit is %2</source>
        <translation>seine verschachtelten Gruppen haben %1 Pixel; die Grenze ist %2</translation>
    </message>
    <message>
        <source>its layers have %1 pixels in all; the limit is %2</source>
        <translation>seine Ebenen haben insgesamt %1 Pixel; die Grenze ist %2</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is in another file, so its tiles are blank</source>
        <translation>der Kachelsatz „%1“ liegt in einer anderen Datei, daher sind seine Kacheln leer</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>the GIF image is truncated: it ends here</source>
        <translation>das GIF-Bild ist abgeschnitten: es endet hier</translation>
    </message>
    <message>
        <source>the GIF image is damaged (%1)</source>
        <translation>das GIF-Bild ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>it has %1 frames; a sprite holds 1 to %2</source>
        <translation>es hat %1 Frames; ein Sprite fasst 1 bis %2</translation>
    </message>
    <message>
        <source>frames of %1 by %2 pixels, %3 in all, do not fit on a sheet; the limit is %4 pixels a side</source>
        <translation>Frames von %1 mal %2 Pixeln, insgesamt %3, passen nicht auf ein Blatt; die Grenze ist %4 Pixel je Seite</translation>
    </message>
    <message>
        <source>the frame reaches outside the %1 by %2 image</source>
        <translation>der Frame ragt aus dem Bild von %1 mal %2 heraus</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>eines davon erwartet: %1</translation>
    </message>
    <message>
        <source>there is no frame &quot;%1&quot;</source>
        <translation>es gibt keinen Frame „%1“</translation>
    </message>
    <message>
        <source>a grid of %1 by %2 makes %3 frames; it must make 1 to %4</source>
        <translation>ein Raster von %1 mal %2 ergibt %3 Frames; es müssen 1 bis %4 sein</translation>
    </message>
    <message>
        <source>the image is all background: it has no islands</source>
        <translation>das Bild ist nur Hintergrund: es hat keine Inseln</translation>
    </message>
    <message>
        <source>it has more than %1 islands</source>
        <translation>es hat mehr als %1 Inseln</translation>
    </message>
    <message>
        <source>#%1 on %2 px, first at %3, %4</source>
        <translation>#%1 auf %2 px, zuerst bei %3, %4</translation>
    </message>
    <message>
        <source>tag &quot;%1&quot;</source>
        <translation>Tag „%1“</translation>
    </message>
    <message>
        <source>the tags make more than %1 steps</source>
        <translation>die Tags ergeben mehr als %1 Schritte</translation>
    </message>
    <message>
        <source>It is cut off at %1 pixels a side.</source>
        <translation>Es wird bei %1 Pixeln je Seite abgeschnitten.</translation>
    </message>
    <message>
        <source>the range ends before it starts</source>
        <translation>der Bereich endet, bevor er beginnt</translation>
    </message>
    <message>
        <source>the frames do not fit on a sheet of %1 pixels a side; bake fewer of them</source>
        <translation>die Frames passen nicht auf ein Blatt mit %1 Pixeln je Seite; backe weniger</translation>
    </message>
    <message>
        <source>there is nothing to see, so nothing to bake</source>
        <translation>es ist nichts zu sehen, also nichts zu backen</translation>
    </message>
    <message>
        <source>To close the loop, a motion&apos;s timing was changed by %1%.</source>
        <translation>Um die Schleife zu schließen, wurde das Tempo einer Bewegung um %1 % geändert.</translation>
    </message>
    <message>
        <source>there is no entity &quot;%1&quot;</source>
        <translation>es gibt kein Objekt „%1“</translation>
    </message>
    <message>
        <source>there is no emitter %1</source>
        <translation>es gibt keinen Emitter %1</translation>
    </message>
    <message>
        <source>In several directions, legs are seen from above.</source>
        <translation>Bei mehreren Richtungen sieht man Beine von oben.</translation>
    </message>
    <message>
        <source>A swell never repeats, so it is left out.</source>
        <translation>Eine Dünung wiederholt sich nie und entfällt daher.</translation>
    </message>
    <message>
        <source>there is no sprite &quot;%1&quot;</source>
        <translation>es gibt kein Sprite „%1“</translation>
    </message>
    <message>
        <source>there is no sequence &quot;%1&quot;</source>
        <translation>es gibt keine Sequenz „%1“</translation>
    </message>
    <message>
        <source>truncated or damaged: %1 bytes should follow, but %2 do</source>
        <translation>abgeschnitten oder beschädigt: %1 Byte sollten folgen, es sind aber %2</translation>
    </message>
    <message>
        <source>they do not fit on a page of %1 pixels a side</source>
        <translation>sie passen nicht auf eine Seite mit %1 Pixeln Kantenlänge</translation>
    </message>
    <message>
        <source>the export takes %1 bytes zipped, which is %2 over the budget of %3</source>
        <translation>der Export hat gezippt %1 Byte, also %2 über dem Budget von %3</translation>
    </message>
    <message>
        <source>this is a folder; name a file</source>
        <translation>das ist ein Ordner; nenne eine Datei</translation>
    </message>
    <message>
        <source>this lies outside the export&apos;s folder</source>
        <translation>das liegt außerhalb des Exportordners</translation>
    </message>
    <message>
        <source>this place is for a project&apos;s own files</source>
        <translation>dieser Ort ist für die Dateien des Projekts</translation>
    </message>
    <message>
        <source>nothing was exported: %1</source>
        <translation>nichts wurde exportiert: %1</translation>
    </message>
    <message>
        <source>the sound %1 is left out, since it is a recording</source>
        <translation>der Klang %1 entfällt, da er eine Aufnahme ist</translation>
    </message>
    <message>
        <source>the sound %1 is for ZzFXM&apos;s synthesiser, and not for ZzFX&apos;s</source>
        <translation>der Klang %1 ist für den Synthesizer von ZzFXM, nicht für den von ZzFX</translation>
    </message>
    <message>
        <source>the animations of the palette %1 are left out</source>
        <translation>die Animationen der Palette %1 entfallen</translation>
    </message>
    <message>
        <source>the arithmetic code was not tried, since a browser would take many seconds to decode so many pixels</source>
        <translation>der arithmetische Code wurde nicht versucht, da ein Browser für so viele Pixel viele Sekunden bräuchte</translation>
    </message>
    <message>
        <source>a browser will take many seconds to decode so many pixels</source>
        <translation>ein Browser braucht viele Sekunden, um so viele Pixel zu dekodieren</translation>
    </message>
    <message>
        <source>the script is latin-1, so its page needs &lt;meta charset=&quot;latin1&quot;&gt;</source>
        <translation>das Skript ist Latin-1, daher braucht seine Seite &lt;meta charset=&quot;latin1&quot;&gt;</translation>
    </message>
    <message>
        <source>its tiles span %1 by %2 cells, which is too many for JavaScript</source>
        <translation>seine Kacheln erstrecken sich über %1 mal %2 Zellen, zu viele für JavaScript</translation>
    </message>
    <message>
        <source>expected [x, y], each within a million of 0</source>
        <translation>[x, y] erwartet, jeweils höchstens eine Million von 0 entfernt</translation>
    </message>
    <message>
        <source>the levels&apos; backgrounds may have %1 pixels in all</source>
        <translation>die Hintergründe der Levels dürfen insgesamt %1 Pixel haben</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot; has no file, so its pictures are left out</source>
        <translation>Kachelsatz „%1“ hat keine Datei, daher entfallen seine Bilder</translation>
    </message>
    <message>
        <source>the project defines nothing with this uid</source>
        <translation>das Projekt definiert nichts mit dieser uid</translation>
    </message>
    <message>
        <source>a background is left out: %1</source>
        <translation>ein Hintergrund entfällt: %1</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: the tiles of its rules come in, but not the rules</source>
        <translation>Ebene „%1“: die Kacheln ihrer Regeln werden übernommen, die Regeln nicht</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: its parallax scaling is left out</source>
        <translation>Ebene „%1“: ihre Parallaxe-Skalierung entfällt</translation>
    </message>
    <message>
        <source>expected one value for each cell, but found %1</source>
        <translation>ein Wert je Zelle erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <source>this is outside the tileset</source>
        <translation>das liegt außerhalb des Kachelsatzes</translation>
    </message>
    <message>
        <source>this is not an LDtk project</source>
        <translation>das ist kein LDtk-Projekt</translation>
    </message>
    <message>
        <source>the atlas %1 is missing</source>
        <translation>der Atlas %1 fehlt</translation>
    </message>
    <message>
        <source>a different &quot;%1&quot; is in use, so this one is called &quot;%2&quot;</source>
        <translation>ein anderes „%1“ ist in Gebrauch, daher heißt dieses „%2“</translation>
    </message>
    <message>
        <source>an image is missing until a sprite &quot;%1&quot; is imported: %2</source>
        <translation>ein Bild fehlt, bis ein Sprite „%1“ importiert ist: %2</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: %2</source>
        <translation>Kachelsatz „%1“: %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a colour as #rrggbb or #aarrggbb</source>
        <translation>eine Farbe als #rrggbb oder #aarrggbb</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file</source>
        <translation>%1 ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>%1 erwartet, aber %2 gefunden</translation>
    </message>
    <message>
        <source>expected %1, but it is missing</source>
        <translation>%1 erwartet, aber es fehlt</translation>
    </message>
    <message>
        <source>a level holds at most %1 layers</source>
        <translation>ein Level fasst höchstens %1 Ebenen</translation>
    </message>
    <message>
        <source>a level holds at most %1 entities</source>
        <translation>ein Level fasst höchstens %1 Objekte</translation>
    </message>
    <message>
        <source>a map&apos;s layers may have at most %1 cells in all</source>
        <translation>die Ebenen einer Karte dürfen insgesamt höchstens %1 Zellen haben</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is missing, so its tiles are left out</source>
        <translation>der Kachelsatz „%1“ fehlt, daher entfallen seine Kacheln</translation>
    </message>
    <message>
        <source>the sprite &quot;%1&quot; is missing, so its picture is left out</source>
        <translation>das Sprite „%1“ fehlt, daher entfällt sein Bild</translation>
    </message>
    <message>
        <source>the palette &quot;%1&quot; is missing</source>
        <translation>die Palette „%1“ fehlt</translation>
    </message>
    <message>
        <source>palette &quot;%1&quot;: its animations are left out</source>
        <translation>Palette „%1“: ihre Animationen entfallen</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: pictures that replace parts of its sheet are left out</source>
        <translation>Kachelsatz „%1“: Bilder, die Teile seines Blatts ersetzen, entfallen</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: collision shapes fit each tile&apos;s picture, not its cell</source>
        <translation>Kachelsatz „%1“: Kollisionsformen richten sich nach dem Bild jeder Kachel, nicht nach ihrer Zelle</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: tiles that their tileset lacks are left out</source>
        <translation>Ebene „%1“: Kacheln, die ihrem Kachelsatz fehlen, entfallen</translation>
    </message>
    <message>
        <source>the sprite &quot;%1&quot; has no frame %2, so its first is used</source>
        <translation>das Sprite „%1“ hat keinen Frame %2, daher wird der erste verwendet</translation>
    </message>
    <message>
        <source>the %1 data of the layer &quot;%2&quot; is damaged (%3)</source>
        <translation>die %1-Daten der Ebene „%2“ sind beschädigt (%3)</translation>
    </message>
    <message>
        <source>it has the wrong length</source>
        <translation>die Länge stimmt nicht</translation>
    </message>
    <message>
        <source>expected zlib, gzip or zstd, but found &quot;%1&quot;</source>
        <translation>zlib, gzip oder zstd erwartet, aber „%1“ gefunden</translation>
    </message>
    <message>
        <source>the base64 data of the layer &quot;%1&quot; is damaged</source>
        <translation>die Base64-Daten der Ebene „%1“ sind beschädigt</translation>
    </message>
    <message>
        <source>expected a whole number from 0 to 4294967295</source>
        <translation>ganze Zahl von 0 bis 4294967295 erwartet</translation>
    </message>
    <message>
        <source>cell %1 of the layer &quot;%2&quot; is not a whole number from 0 to 4294967295</source>
        <translation>Zelle %1 der Ebene „%2“ ist keine ganze Zahl von 0 bis 4294967295</translation>
    </message>
    <message>
        <source>expected csv or base64, but found &quot;%1&quot;</source>
        <translation>csv oder base64 erwartet, aber „%1“ gefunden</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; should have %2 cells here, but has %3</source>
        <translation>die Ebene „%1“ sollte hier %2 Zellen haben, hat aber %3</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>das ist keine Tiled-Karte</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal maps can be imported</source>
        <translation>die Karte ist %1; nur orthogonale Karten lassen sich importieren</translation>
    </message>
    <message>
        <source>the tint of &quot;%1&quot; lacks its #, so it is ignored, as in Tiled</source>
        <translation>der Tönung von „%1“ fehlt das #, daher wird sie wie in Tiled ignoriert</translation>
    </message>
    <message>
        <source>the blend mode of &quot;%1&quot; is left out</source>
        <translation>der Mischmodus von „%1“ entfällt</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; is dissolved; its layers take its settings</source>
        <translation>die Gruppe „%1“ wird aufgelöst; ihre Ebenen übernehmen ihre Einstellungen</translation>
    </message>
    <message>
        <source>there is no kind of layer called &quot;%1&quot;</source>
        <translation>es gibt keine Ebenenart namens „%1“</translation>
    </message>
    <message>
        <source>a layer may use at most %1 tilesets</source>
        <translation>eine Ebene darf höchstens %1 Kachelsätze verwenden</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: an object plays only those frames of its tile that share an image</source>
        <translation>Kachelsatz „%1“: ein Objekt spielt nur die Frames seiner Kachel, die sich ein Bild teilen</translation>
    </message>
    <message>
        <source>capsules come in as rectangles</source>
        <translation>Kapseln werden zu Rechtecken</translation>
    </message>
    <message>
        <source>a sheet has at most 1000 rows of tiles</source>
        <translation>ein Blatt hat höchstens 1000 Kachelzeilen</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot; declares %2 columns but its image has %3; its tiles stay where they were</source>
        <translation>Kachelsatz „%1“ nennt %2 Spalten, sein Bild hat aber %3; seine Kacheln bleiben, wo sie waren</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot; declares %2 columns but its image has %3, by which its tiles are counted, as in Tiled; if they look scrambled, let Tiled adjust the map, save it and import it again</source>
        <translation>Kachelsatz „%1“ nennt %2 Spalten, sein Bild hat aber %3, nach denen wie in Tiled gezählt wird; wirken die Kacheln vertauscht, lass Tiled die Karte anpassen, speichere und importiere sie erneut</translation>
    </message>
    <message>
        <source>no tileset has the tile %1</source>
        <translation>kein Kachelsatz hat die Kachel %1</translation>
    </message>
    <message>
        <source>declarations in a DOCTYPE are not read</source>
        <translation>Deklarationen in einem DOCTYPE werden nicht gelesen</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>CMYK swatches were converted with no profile, so their colours are approximate</source>
        <translation>CMYK-Farbfelder wurden ohne Profil umgerechnet, ihre Farben sind daher ungefähr</translation>
    </message>
    <message>
        <source>a swatch is not RGB, CMYK, Lab or grey</source>
        <translation>ein Farbfeld ist nicht RGB, CMYK, Lab oder Grau</translation>
    </message>
    <message>
        <source>colour space %1 is not RGB, HSB, CMYK, Lab or grey</source>
        <translation>Farbraum %1 ist nicht RGB, HSB, CMYK, Lab oder Grau</translation>
    </message>
    <message>
        <source>these are not Photoshop swatches of version 1 or 2</source>
        <translation>das sind keine Photoshop-Farbfelder der Version 1 oder 2</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>die Palette hat keine Farben</translation>
    </message>
    <message>
        <source>a palette&apos;s file must end in .gpl, .pal, .hex or .png</source>
        <translation>eine Palettendatei muss auf .gpl, .pal, .hex oder .png enden</translation>
    </message>
    <message>
        <source>this RIFF file is not a palette</source>
        <translation>diese RIFF-Datei ist keine Palette</translation>
    </message>
    <message>
        <source>the file marks colour %1 as transparent</source>
        <translation>die Datei markiert Farbe %1 als transparent</translation>
    </message>
    <message>
        <source>this is not a JASC or RIFF palette, and its %1 bytes are not three for each colour</source>
        <translation>das ist keine JASC- oder RIFF-Palette, und ihre %1 Byte sind nicht drei je Farbe</translation>
    </message>
    <message>
        <source>no value is above 63, so it was read as a 6-bit VGA palette</source>
        <translation>kein Wert liegt über 63, daher wurde sie als 6-Bit-VGA-Palette gelesen</translation>
    </message>
    <message>
        <source>a palette file holds at most %1 bytes</source>
        <translation>eine Palettendatei hat höchstens %1 Byte</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>expected &quot;GIMP Palette&quot; or &quot;JASC-PAL&quot;</source>
        <translation>&quot;GIMP Palette&quot; oder &quot;JASC-PAL&quot; erwartet</translation>
    </message>
    <message>
        <source>the image has more than %1 colours</source>
        <translation>das Bild hat mehr als %1 Farben</translation>
    </message>
    <message>
        <source>it has %1 colours; a palette holds 1 to %2</source>
        <translation>sie hat %1 Farben; eine Palette fasst 1 bis %2</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translation>%1 erwartet, aber „%2“ gefunden</translation>
    </message>
    <message>
        <source>%1 whole numbers from 0 to 255</source>
        <translation>%1 ganze Zahlen von 0 bis 255</translation>
    </message>
    <message>
        <source>a version and a count of colours to follow</source>
        <translation>eine Version und die Zahl der folgenden Farben</translation>
    </message>
    <message>
        <source>the count of the colours that follow, which is %1</source>
        <translation>die Zahl der folgenden Farben, also %1</translation>
    </message>
    <message>
        <source>a colour as rrggbb or %1</source>
        <translation>eine Farbe als rrggbb oder %1</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels; the limit is %3 a side</source>
        <translation>das Bild misst %1 mal %2 Pixel; die Grenze ist %3 je Seite</translation>
    </message>
    <message>
        <source>the song is no longer there</source>
        <translation>der Song ist nicht mehr da</translation>
    </message>
    <message>
        <source>this is a program and not plain data; save it without packing, or write the values out</source>
        <translation>das ist ein Programm, keine reinen Daten; speichere es ungepackt oder schreibe die Werte aus</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>dieser Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>das ist kein Text</translation>
    </message>
    <message>
        <source>there are more than %1 lists</source>
        <translation>es gibt mehr als %1 Listen</translation>
    </message>
    <message>
        <source>this text is never closed</source>
        <translation>dieser Text wird nie geschlossen</translation>
    </message>
    <message>
        <source>expected a number, but found &quot;%1&quot;</source>
        <translation>Zahl erwartet, aber „%1“ gefunden</translation>
    </message>
    <message>
        <source>expected &quot;%1&quot;</source>
        <translation>„%1“ erwartet</translation>
    </message>
    <message>
        <source>lists are nested more than %1 deep</source>
        <translation>Listen sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>this list is never closed</source>
        <translation>diese Liste wird nie geschlossen</translation>
    </message>
    <message>
        <source>there are more than %1 values</source>
        <translation>es gibt mehr als %1 Werte</translation>
    </message>
    <message>
        <source>a list has more than %1 values</source>
        <translation>eine Liste hat mehr als %1 Werte</translation>
    </message>
    <message>
        <source>damaged, or not WAV, Ogg, FLAC or MP3 (%1)</source>
        <translation>beschädigt oder nicht WAV, Ogg, FLAC oder MP3 (%1)</translation>
    </message>
    <message>
        <source>it has more than %1 samples in all its channels</source>
        <translation>sie hat über alle Kanäle mehr als %1 Samples</translation>
    </message>
    <message>
        <source>its rate is %1 Hz, but must be from %2 to %3</source>
        <translation>ihre Rate ist %1 Hz, muss aber von %2 bis %3 liegen</translation>
    </message>
    <message>
        <source>it holds no sound</source>
        <translation>sie enthält keinen Ton</translation>
    </message>
    <message>
        <source>its %1 channels are mixed into one</source>
        <translation>ihre %1 Kanäle werden zu einem gemischt</translation>
    </message>
    <message>
        <source>it is damaged, and ends after %1 of its %2 frames</source>
        <translation>sie ist beschädigt und endet nach %1 ihrer %2 Frames</translation>
    </message>
    <message>
        <source>steps that go by chance are as the seed %1 has them</source>
        <translation>zufällige Schritte sind so, wie der Startwert %1 sie wählt</translation>
    </message>
    <message>
        <source>ZzFXM has one tempo, so all of it is at %1</source>
        <translation>ZzFXM hat nur ein Tempo, daher läuft alles mit %1</translation>
    </message>
    <message>
        <source>the channels&apos; gains are worked into copies of their instruments</source>
        <translation>die Pegel der Kanäle sind in Kopien ihrer Instrumente eingerechnet</translation>
    </message>
    <message>
        <source>values after the first %1 are left out</source>
        <translation>Werte nach den ersten %1 entfallen</translation>
    </message>
    <message>
        <source>instruments</source>
        <translation>Instrumenten</translation>
    </message>
    <message>
        <source>patterns</source>
        <translation>Patterns</translation>
    </message>
    <message>
        <source>a pattern needs at least one channel</source>
        <translation>ein Pattern braucht mindestens einen Kanal</translation>
    </message>
    <message>
        <source>pattern numbers</source>
        <translation>Patternnummern</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>Zahl erwartet</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translation>%1 ist %2, muss aber von %3 bis %4 liegen</translation>
    </message>
    <message>
        <source>%1; it is now %2</source>
        <translation>%1; es ist jetzt %2</translation>
    </message>
    <message>
        <source>expected a song&apos;s list of %1</source>
        <translation>Liste von %1 eines Songs erwartet</translation>
    </message>
    <message>
        <source>expected an instrument&apos;s list of numbers</source>
        <translation>Zahlenliste eines Instruments erwartet</translation>
    </message>
    <message>
        <source>this instrument&apos;s frequency is empty, which ZzFXM plays as silence; give it one, such as 220</source>
        <translation>die Frequenz dieses Instruments ist leer, was ZzFXM als Stille spielt; gib ihm eine, etwa 220</translation>
    </message>
    <message>
        <source>a channel needs an instrument, a pan and a cell</source>
        <translation>ein Kanal braucht ein Instrument, ein Panorama und eine Zelle</translation>
    </message>
    <message>
        <source>there is no ZzFX sound or ZzFXM song here, such as zzfx(...[,,440])</source>
        <translation>hier steht kein ZzFX-Klang oder ZzFXM-Song wie zzfx(...[,,440])</translation>
    </message>
    <message>
        <source>the palette to map onto has no colours</source>
        <translation>die Zielpalette hat keine Farben</translation>
    </message>
    <message>
        <source>the image has transparent pixels, but the palette has no transparent colour and no room for one</source>
        <translation>das Bild hat transparente Pixel, aber die Palette hat keine transparente Farbe und keinen Platz dafür</translation>
    </message>
    <message>
        <source>the level&apos;s &quot;%1&quot; is left out</source>
        <translation>„%1“ des Levels entfällt</translation>
    </message>
    <message>
        <source>the map is made infinite to hold all of its tiles, so its declared area is left out</source>
        <translation>die Karte wird unendlich, um alle Kacheln zu fassen, daher entfällt ihre angegebene Fläche</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: its own drawing order, or that it does not collide, is left out</source>
        <translation>Ebene „%1“: ihre eigene Zeichenreihenfolge oder dass sie nicht kollidiert, entfällt</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: tile objects lose their diagonal flips</source>
        <translation>Ebene „%1“: Kachelobjekte verlieren ihre diagonale Spiegelung</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: tiles that are stacked or off the map&apos;s grid become tile objects</source>
        <translation>Ebene „%1“: gestapelte oder neben dem Raster liegende Kacheln werden zu Kachelobjekten</translation>
    </message>
    <message>
        <source>a sprite becomes its first frame, stretched over its entity and opaque</source>
        <translation>ein Sprite wird zu seinem ersten Frame, deckend und über sein Objekt gestreckt</translation>
    </message>
    <message>
        <source>single indices that an entity recolours are left out</source>
        <translation>einzelne Indizes, die ein Objekt umfärbt, entfallen</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: its %2 is left out, since a custom property has that name</source>
        <translation>„%1“: sein %2 entfällt, da eine eigene Eigenschaft so heißt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a picture, so its shape is left out</source>
        <translation>„%1“ hat ein Bild, daher entfällt seine Form</translation>
    </message>
    <message>
        <source>the component &quot;%1&quot; is left out</source>
        <translation>die Komponente „%1“ entfällt</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the project, so the preset is skipped</source>
        <translation>%1 ist ein Link, der aus dem Projekt führt, daher wird die Vorlage übersprungen</translation>
    </message>
    <message>
        <source>%1 lies outside the project, so it is skipped; allow it in the editor, or give --trust</source>
        <translation>%1 liegt außerhalb des Projekts und wird übersprungen; erlaube es im Editor oder gib --trust an</translation>
    </message>
    <message>
        <source>%1 is not written, since the preset &quot;%2&quot; exports to the same place; give each a place of its own</source>
        <translation>%1 wird nicht geschrieben, da die Vorlage „%2“ an denselben Ort exportiert; gib jeder einen eigenen Ort</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Bundle</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip-Archive (*.zip)</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>The whole game as a zip with index.html, ready to upload to itch.io.</source>
        <translation>Das ganze Spiel als Zip mit index.html, bereit zum Hochladen auf itch.io.</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Sprites, palettes, tile maps and sounds in one tiny script, for games with a size limit. The Budget panel shows what each asset costs.</source>
        <translation>Sprites, Paletten, Kachelkarten und Klänge in einem winzigen Skript, für Spiele mit Größenlimit. Der Bereich Budget zeigt, was jedes Asset kostet.</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>Skripte (*.js)</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled-Karten</translation>
    </message>
    <message>
        <source>A folder with every level as a Tiled map, in TMX and in JSON, and their images.</source>
        <translation>Ein Ordner mit jedem Level als Tiled-Karte, in TMX und JSON, samt Bildern.</translation>
    </message>
    <message>
        <source>this is one of the project&apos;s sources, so nothing was exported; choose another place</source>
        <translation>dies ist eine Quelle des Projekts, daher wurde nichts exportiert; wähle einen anderen Ort</translation>
    </message>
    <message>
        <source>this file is not as this export left it, so nothing was exported; move it away, or choose another place</source>
        <translation>diese Datei ist nicht so, wie dieser Export sie hinterließ, daher wurde nichts exportiert; verschiebe sie oder wähle einen anderen Ort</translation>
    </message>
    <message>
        <source>this file belongs to another export, so nothing was exported; give each a folder of its own</source>
        <translation>diese Datei gehört zu einem anderen Export, daher wurde nichts exportiert; gib jedem einen eigenen Ordner</translation>
    </message>
    <message>
        <source>%1 is in the project already, and did not come from this file</source>
        <translation>%1 ist schon im Projekt und stammt nicht aus dieser Datei</translation>
    </message>
    <message>
        <source>this file holds no map</source>
        <translation>diese Datei enthält keine Karte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no record of its last import, so the tiles on the map&apos;s layers and the places of its objects are now the map&apos;s; all else stays</source>
        <translation>„%1“ kennt seinen letzten Import nicht, daher gelten nun die Kacheln der Kartenebenen und die Orte der Kartenobjekte; alles andere bleibt</translation>
    </message>
    <message>
        <source>the source no longer has this level; it stays</source>
        <translation>die Quelle hat dieses Level nicht mehr; es bleibt</translation>
    </message>
    <message>
        <source>the source now calls it &quot;%1&quot;; your name stays</source>
        <translation>die Quelle nennt es jetzt „%1“; dein Name bleibt</translation>
    </message>
    <message>
        <source>removed in the source, but changed here; it stays</source>
        <translation>in der Quelle entfernt, aber hier geändert; es bleibt</translation>
    </message>
    <message>
        <source>changed in the source, but deleted here; it stays deleted</source>
        <translation>in der Quelle geändert, aber hier gelöscht; es bleibt gelöscht</translation>
    </message>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>GIMP-Palette (*.gpl)</translation>
    </message>
    <message>
        <source>JASC palette (*.pal)</source>
        <translation>JASC-Palette (*.pal)</translation>
    </message>
    <message>
        <source>Hex colours (*.hex)</source>
        <translation>Hex-Farben (*.hex)</translation>
    </message>
    <message>
        <source>PNG strip (*.png)</source>
        <translation>PNG-Streifen (*.png)</translation>
    </message>
    <message>
        <source>changed both here and in the source; yours stays</source>
        <translation>hier und in der Quelle geändert; deine Fassung bleibt</translation>
    </message>
    <message>
        <source>the source now has %1; yours, %2, stays</source>
        <translation>die Quelle hat jetzt %1; dein Wert %2 bleibt</translation>
    </message>
    <message>
        <source>removed on one side and changed on the other; it is kept</source>
        <translation>auf einer Seite entfernt und auf der anderen geändert; es bleibt erhalten</translation>
    </message>
    <message>
        <source>cells painted both here and in the source: %1; yours stay at column and row%2</source>
        <translation>hier und in der Quelle bemalte Zellen: %1; deine bleiben in Spalte und Zeile%2</translation>
    </message>
    <message>
        <source>%1 is missing, so the asset stays as it is</source>
        <translation>%1 fehlt, daher bleibt das Asset, wie es ist</translation>
    </message>
    <message>
        <source>it cannot be reloaded: %1</source>
        <translation>es kann nicht neu geladen werden: %1</translation>
    </message>
    <message>
        <source>%1 is newer than this asset; dabble reload brings it in</source>
        <translation>%1 ist neuer als dieses Asset; dabble reload holt es herein</translation>
    </message>
    <message>
        <source>the sound is no longer there</source>
        <translation>der Klang ist nicht mehr da</translation>
    </message>
    <message>
        <source>a bake has 1, 4 or 8 directions</source>
        <translation>gebacken wird in 1, 4 oder 8 Richtungen</translation>
    </message>
    <message>
        <source>The library for %1 is not built, and so is left out: run ./dev players %1</source>
        <translation>Die Bibliothek für %1 ist nicht gebaut und fehlt daher: führe ./dev players %1 aus</translation>
    </message>
    <message>
        <source>Nodes that run your effects, water and creatures in Godot 4. Choose your Godot project&apos;s folder, which gains addons/dabble, or an empty folder for a new project.</source>
        <translation>Nodes, die deine Effekte, dein Wasser und deine Kreaturen in Godot 4 ausführen. Wähle den Ordner deines Godot-Projekts, der addons/dabble erhält, oder einen leeren Ordner für ein neues Projekt.</translation>
    </message>
    <message>
        <source>A Lua module that runs your effects, water and creatures in LÖVE 11. Choose your game&apos;s folder, which gains the folder dabble, or an empty folder for a new game.</source>
        <translation>Ein Lua-Modul, das deine Effekte, dein Wasser und deine Kreaturen in LÖVE 11 ausführt. Wähle den Ordner deines Spiels, der den Ordner dabble erhält, oder einen leeren Ordner für ein neues Spiel.</translation>
    </message>
    <message>
        <source>An ES module that runs your effects, water and creatures in Phaser 3. Choose your game&apos;s folder, which gains the folder dabble, or an empty folder for a new game.</source>
        <translation>Ein ES-Modul, das deine Effekte, dein Wasser und deine Kreaturen in Phaser 3 ausführt. Wähle den Ordner deines Spiels, der den Ordner dabble erhält, oder einen leeren Ordner für ein neues Spiel.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Backen</translation>
    </message>
    <message>
        <source>Frames for any engine. A path that ends in .png is a sheet with JSON, one that ends in .gif is a GIF, and any other is a folder of frames.</source>
        <translation>Frames für jede Engine. Ein Pfad auf .png ergibt ein Sheet mit JSON, einer auf .gif ein GIF und jeder andere einen Ordner mit Frames.</translation>
    </message>
    <message>
        <source>Sheets and GIFs (*.png *.gif)</source>
        <translation>Sheets und GIFs (*.png *.gif)</translation>
    </message>
    <message>
        <source>the player for this export is not built yet: run ./dev players %1</source>
        <translation>der Player für diesen Export ist noch nicht gebaut: führe ./dev players %1 aus</translation>
    </message>
    <message>
        <source>this folder has no project.godot: choose a Godot project&apos;s folder, or an empty one</source>
        <translation>dieser Ordner hat keine project.godot: wähle den Ordner eines Godot-Projekts oder einen leeren</translation>
    </message>
    <message>
        <source>The whole game in one file. dabble-player plays it, and so can your own C or C++ program.</source>
        <translation>Das ganze Spiel in einer Datei. dabble-player spielt sie ab, und dein eigenes C- oder C++-Programm auch.</translation>
    </message>
    <message>
        <source>The whole game as one program for 64-bit Windows, in a zip. It needs nothing installed.</source>
        <translation>Das ganze Spiel als ein Programm für 64-Bit-Windows, in einem Zip. Es muss nichts installiert werden.</translation>
    </message>
    <message>
        <source>The whole game as one program for 64-bit Linux, in a zip. It needs nothing installed.</source>
        <translation>Das ganze Spiel als ein Programm für 64-Bit-Linux, in einem Zip. Es muss nichts installiert werden.</translation>
    </message>
    <message>
        <source>this is not Dabble&apos;s player: build it again</source>
        <translation>das ist nicht Dabbles Player: Baue ihn neu</translation>
    </message>
    <message>
        <source>this is not a TrueType or OpenType font, or it is damaged</source>
        <translation>das ist keine TrueType- oder OpenType-Schrift, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>this font cannot be drawn at %1 pixels</source>
        <translation>diese Schrift lässt sich nicht mit %1 Pixeln zeichnen</translation>
    </message>
    <message>
        <source>so many characters do not fit in a sprite at this size</source>
        <translation>so viele Zeichen passen in dieser Größe nicht in ein Sprite</translation>
    </message>
    <message>
        <source>the font lacks these characters: %1</source>
        <translation>der Schrift fehlen diese Zeichen: %1</translation>
    </message>
    <message>
        <source>%1 or the project&apos;s text has changed since this font was drawn; dabble reload draws it again</source>
        <translation>%1 oder der Text des Projekts hat sich geändert, seit diese Schrift gezeichnet wurde; dabble reload zeichnet sie neu</translation>
    </message>
    <message>
        <source>A folder for another engine: PNG pages with Aseprite&apos;s JSON and Godot&apos;s SpriteFrames, a strip of palettes, sounds as WAV, and every tuned number as JSON.</source>
        <translation>Ein Ordner für eine andere Engine: PNG-Seiten mit Aseprites JSON und Godots SpriteFrames, ein Streifen mit Paletten, Klänge als WAV und jede abgestimmte Zahl als JSON.</translation>
    </message>
    <message>
        <source>damaged: it declares %1 frames, but has %2</source>
        <translation>beschädigt: Es nennt %1 Frames, hat aber %2</translation>
    </message>
    <message>
        <source>damaged: a chunk&apos;s checksum is wrong</source>
        <translation>beschädigt: Die Prüfsumme eines Chunks ist falsch</translation>
    </message>
    <message>
        <source>damaged: a chunk is out of order</source>
        <translation>beschädigt: Ein Chunk steht an der falschen Stelle</translation>
    </message>
    <message>
        <source>damaged: a frame has no such disposal or blending</source>
        <translation>beschädigt: Ein Frame hat eine unbekannte Entsorgung oder Mischung</translation>
    </message>
    <message>
        <source>its still picture is not a frame, so it is left out</source>
        <translation>sein Standbild ist kein Frame und wird ausgelassen</translation>
    </message>
    <message>
        <source>data from a newer Aseprite is left out</source>
        <translation>Daten aus einem neueren Aseprite werden ausgelassen</translation>
    </message>
    <message>
        <source>its colour profile or gamma is not applied</source>
        <translation>sein Farbprofil oder Gamma wird nicht angewendet</translation>
    </message>
    <message>
        <source>its user data is left out</source>
        <translation>seine Benutzerdaten werden ausgelassen</translation>
    </message>
    <message>
        <source>its reference layers are left out</source>
        <translation>seine Referenzebenen werden ausgelassen</translation>
    </message>
    <message>
        <source>%1 bits a tile is not 8, 16 or 32</source>
        <translation>%1 Bits je Kachel sind nicht 8, 16 oder 32</translation>
    </message>
    <message>
        <source>its pixels are not square, but are drawn square</source>
        <translation>seine Pixel sind nicht quadratisch, werden aber quadratisch gezeichnet</translation>
    </message>
    <message>
        <source>its pixels are not square, so each became %1 by %2</source>
        <translation>seine Pixel sind nicht quadratisch, also wurde jedes zu %1 mal %2</translation>
    </message>
    <message>
        <source>frames that wait for a key play without waiting</source>
        <translation>Frames, die auf eine Taste warten, laufen ohne Warten</translation>
    </message>
    <message>
        <source>it has no trailer, so it may have lost frames</source>
        <translation>es hat keine Endmarke, vielleicht fehlen also Frames</translation>
    </message>
    <message>
        <source>its plain text is not drawn</source>
        <translation>sein einfacher Text wird nicht gezeichnet</translation>
    </message>
    <message>
        <source>its comments and application data are left out</source>
        <translation>seine Kommentare und Anwendungsdaten werden ausgelassen</translation>
    </message>
    <message>
        <source>the %1 image is truncated: it ends here</source>
        <translation>das %1-Bild ist abgeschnitten: Es endet hier</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for %1 images is not installed</source>
        <translation>Qts Plugin für %1-Bilder ist nicht installiert</translation>
    </message>
    <message>
        <source>the %1 image is damaged</source>
        <translation>das %1-Bild ist beschädigt</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, BMP or WebP image</source>
        <translation>das ist kein PNG-, JPEG-, BMP- oder WebP-Bild</translation>
    </message>
    <message>
        <source>only one picture of an animated image is used</source>
        <translation>von einem animierten Bild wird nur ein Einzelbild verwendet</translation>
    </message>
    <message>
        <source>a frame has at most %1 triangles</source>
        <translation>ein Frame hat höchstens %1 Dreiecke</translation>
    </message>
    <message>
        <source>expected two numbers</source>
        <translation>zwei Zahlen erwartet</translation>
    </message>
    <message>
        <source>expected three numbers</source>
        <translation>drei Zahlen erwartet</translation>
    </message>
    <message>
        <source>a multipack has at most %1 files</source>
        <translation>ein Multipack hat höchstens %1 Dateien</translation>
    </message>
    <message>
        <source>expected a list of frames</source>
        <translation>eine Liste von Frames erwartet</translation>
    </message>
    <message>
        <source>the sheet was scaled when it was packed, and its frames keep that size</source>
        <translation>das Sheet wurde beim Packen skaliert, und seine Frames behalten diese Größe</translation>
    </message>
    <message>
        <source>its normal map is left out</source>
        <translation>seine Normal-Map wird ausgelassen</translation>
    </message>
    <message>
        <source>frames that share a name all show the last of them; export the sheet as an array</source>
        <translation>Frames mit gleichem Namen zeigen alle den letzten davon; exportiere das Sheet als Array</translation>
    </message>
    <message>
        <source>%1 tags are too many for a sheet split %2 ways</source>
        <translation>%1 Tags sind zu viele für ein %2-fach geteiltes Sheet</translation>
    </message>
    <message>
        <source>the sheet lacks frames of these tags, which are skipped: %1</source>
        <translation>dem Sheet fehlen Frames dieser Tags; sie werden übersprungen: %1</translation>
    </message>
    <message>
        <source>its layers were exported apart, so each has sequences of its own</source>
        <translation>seine Ebenen wurden getrennt exportiert, also hat jede eigene Sequenzen</translation>
    </message>
    <message>
        <source>the sheet seems to hold only the tag &quot;%1&quot;</source>
        <translation>das Sheet scheint nur den Tag „%1“ zu enthalten</translation>
    </message>
    <message>
        <source>the tags need %1 frames, but the sheet has %2, and their names do not say which</source>
        <translation>die Tags brauchen %1 Frames, aber das Sheet hat %2, und ihre Namen sagen nicht, welche</translation>
    </message>
    <message>
        <source>the sheet holds several sprites, but its tags all count from the first</source>
        <translation>das Sheet enthält mehrere Sprites, aber seine Tags zählen alle vom ersten an</translation>
    </message>
    <message>
        <source>a nine-slice covers only part of its frame, but the whole frame stretches</source>
        <translation>eine Neunerteilung deckt nur einen Teil ihres Frames ab, aber der ganze Frame wird gedehnt</translation>
    </message>
    <message>
        <source>%1 slices in %2 frames make more than %3 boxes</source>
        <translation>%1 Slices in %2 Frames ergeben mehr als %3 Kästen</translation>
    </message>
    <message>
        <source>a sprite has one nine-slice, so only the first is used</source>
        <translation>ein Sprite hat eine Neunerteilung, also wird nur die erste verwendet</translation>
    </message>
    <message>
        <source>pixels whose new colours were replaced by the nearest in the palette: %1</source>
        <translation>Pixel, deren neue Farben durch die nächsten der Palette ersetzt wurden: %1</translation>
    </message>
    <message>
        <source>pixels that were drawn here and are kept: %1</source>
        <translation>hier gezeichnete Pixel, die erhalten bleiben: %1</translation>
    </message>
    <message>
        <source>pixels changed both here and in the source: %1; the source&apos;s stay</source>
        <translation>Pixel, die hier und in der Quelle geändert wurden: %1; die der Quelle bleiben</translation>
    </message>
    <message>
        <source>tags nest more than %1 deep</source>
        <translation>Tags sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>it plays %1 times, so here it loops for ever</source>
        <translation>es läuft %1-mal, hier also endlos</translation>
    </message>
    <message>
        <source>with the frames that were added here, its sheet would be over %1 pixels high</source>
        <translation>mit den hier hinzugefügten Frames wäre sein Sheet über %1 Pixel hoch</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, BMP, WebP, GIF or Aseprite image, a sheet&apos;s JSON, a palette, a map, a sound, a song or a font</source>
        <translation>das ist kein PNG-, JPEG-, BMP-, WebP-, GIF- oder Aseprite-Bild, kein JSON eines Sheets, keine Palette, keine Karte, kein Klang, kein Song und keine Schrift</translation>
    </message>
    <message>
        <source>a map starts at 0, 0, so all is moved %1 pixels right and %2 down; its property &quot;origin&quot; says so</source>
        <translation>eine Karte beginnt bei 0, 0, also ist alles um %1 Pixel nach rechts und %2 nach unten verschoben; ihre Eigenschaft „origin“ sagt das</translation>
    </message>
    <message>
        <source>the defaults of classes are left out: %1</source>
        <translation>die Standardwerte der Klassen werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>classes nest at most %1 deep, and give at most %2 properties to one thing and %3 in all</source>
        <translation>Klassen sind höchstens %1 Ebenen tief verschachtelt und geben höchstens %2 Eigenschaften an ein Ding und %3 insgesamt</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: where its rules give other tiles than the file has, it keeps the file&apos;s, and the rules are off</source>
        <translation>Ebene &quot;%1&quot;: Wo ihre Regeln andere Kacheln ergeben als die Datei, bleiben die der Datei, und die Regeln sind aus</translation>
    </message>
    <message>
        <source>the map %1 is missing</source>
        <translation>die Karte %1 fehlt</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: its tiles&apos; roles and surfaces are left out</source>
        <translation>Kachelsatz &quot;%1&quot;: Rollen und Oberflächen seiner Kacheln entfallen</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;: its tiles are kept, but not its rules, its parallax scale or that all of it is solid</source>
        <translation>Ebene &quot;%1&quot;: Ihre Kacheln bleiben, nicht aber ihre Regeln, ihr Parallaxenmaßstab oder dass sie ganz fest ist</translation>
    </message>
    <message>
        <source>text objects are centred, and drawn in the project&apos;s font</source>
        <translation>Textobjekte werden zentriert und in der Schrift des Projekts gezeichnet</translation>
    </message>
    <message>
        <source>expected a terrain of this set for each corner and side</source>
        <translation>für jede Ecke und Seite wurde ein Gelände dieses Satzes erwartet</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: points and open lines among its collision shapes are left out</source>
        <translation>Kachelsatz &quot;%1&quot;: Punkte und offene Linien unter seinen Kollisionsformen entfallen</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;: the classes and properties of its terrains are left out</source>
        <translation>Kachelsatz &quot;%1&quot;: Klassen und Eigenschaften seiner Gelände entfallen</translation>
    </message>
    <message>
        <source>an embedded image is left out, since it is no PNG of at most %1 pixels a side</source>
        <translation>ein eingebettetes Bild entfällt, da es kein PNG mit höchstens %1 Pixeln Seitenlänge ist</translation>
    </message>
    <message>
        <source>a world may have %1 maps</source>
        <translation>eine Welt darf %1 Karten haben</translation>
    </message>
    <message>
        <source>expected a regular expression that captures two numbers</source>
        <translation>erwartet wurde ein regulärer Ausdruck, der zwei Zahlen erfasst</translation>
    </message>
    <message>
        <source>this world has no maps</source>
        <translation>diese Welt hat keine Karten</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>You win!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Repeat!</source>
        <translation>Nachmachen!</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Hör zu</translation>
    </message>
    <message>
        <source>combo ×%1</source>
        <translation>Kombo ×%1</translation>
    </message>
    <message>
        <source>combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Bonus!</source>
        <translation>Bonus!</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>early</source>
        <translation>zu früh</translation>
    </message>
    <message>
        <source>late</source>
        <translation>zu spät</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Tap along</source>
        <translation>Klopf mit</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Volume %1%</source>
        <translation>Lautstärke %1 %</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Lauter</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>Leiser</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Ton an</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Strg+Q</translation>
    </message>
    <message>
        <source>Progress cannot be saved</source>
        <translation>Der Spielstand lässt sich nicht speichern</translation>
    </message>
</context>
<context>
    <name>inspector</name>
    <message>
        <source>Random, between two values</source>
        <translation>Zufällig, zwischen zwei Werten</translation>
    </message>
    <message>
        <source>Separate height</source>
        <translation>Eigene Höhe</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keins)</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>(the player)</source>
        <translation>(der Spieler)</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Known when the rule fires</source>
        <translation>Bekannt, sobald die Regel auslöst</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>Air bubbles</source>
        <translation>Luftblasen</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Wasserball</translation>
    </message>
    <message>
        <source>Cave wall</source>
        <translation>Höhlenwand</translation>
    </message>
    <message>
        <source>Clown fish</source>
        <translation>Clownfisch</translation>
    </message>
    <message>
        <source>Confetti</source>
        <translation>Konfetti</translation>
    </message>
    <message>
        <source>Cove</source>
        <translation>Bucht</translation>
    </message>
    <message>
        <source>Crab patroller</source>
        <translation>Patrouillierende Krabbe</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Tanz</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Taucher</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Duckling</source>
        <translation>Entenküken</translation>
    </message>
    <message>
        <source>Eel</source>
        <translation>Aal</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>Flosse</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Glühwürmchen</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Glühwürmchen</translation>
    </message>
    <message>
        <source>Firefly glints</source>
        <translation>Glühwürmchenfunkeln</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>Flow streaks</source>
        <translation>Strömungslinien</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Grotto</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Heart gauge</source>
        <translation>Herzanzeige</translation>
    </message>
    <message>
        <source>Heart pickup</source>
        <translation>Herz zum Sammeln</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Hero fish</source>
        <translation>Heldenfisch</translation>
    </message>
    <message>
        <source>Kelp</source>
        <translation>Tang</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Landing dust</source>
        <translation>Landestaub</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Lily pad</source>
        <translation>Seerosenblatt</translation>
    </message>
    <message>
        <source>Lives text</source>
        <translation>Lebensanzeige</translation>
    </message>
    <message>
        <source>Lost duckling</source>
        <translation>Verirrtes Küken</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Mother duck</source>
        <translation>Entenmutter</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>Pearl gauge</source>
        <translation>Perlenanzeige</translation>
    </message>
    <message>
        <source>Pearl pickup</source>
        <translation>Perle zum Sammeln</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Propulsion bubbles</source>
        <translation>Antriebsblasen</translation>
    </message>
    <message>
        <source>Puff</source>
        <translation>Wölkchen</translation>
    </message>
    <message>
        <source>Raft</source>
        <translation>Floß</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>Riff</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Sandstein</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Muschel</translation>
    </message>
    <message>
        <source>Shell bubbles</source>
        <translation>Muschelblasen</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Sparkle</source>
        <translation>Glitzern</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>Spit projectile</source>
        <translation>Spuckgeschoss</translation>
    </message>
    <message>
        <source>Spitter</source>
        <translation>Spucker</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Platscher</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Gischt</translation>
    </message>
    <message>
        <source>Sunlit shallows</source>
        <translation>Sonniges Flachwasser</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fackel</translation>
    </message>
    <message>
        <source>Urchin</source>
        <translation>Seeigel</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Abyss</source>
        <translation>Tiefsee</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Koralle</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Luftblase</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>Möwe</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Snapper</source>
        <translation>Schnapper</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalt</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>Schleuse</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Afterimages</source>
        <translation>Nachbilder</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Flamethrower</source>
        <translation>Flammenwerfer</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Heat haze</source>
        <translation>Hitzeflimmern</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitzschlag</translation>
    </message>
    <message>
        <source>Muzzle flash</source>
        <translation>Mündungsfeuer</translation>
    </message>
    <message>
        <source>Running dust</source>
        <translation>Laufstaub</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>Zerspringen</translation>
    </message>
    <message>
        <source>Shock wave</source>
        <translation>Druckwelle</translation>
    </message>
    <message>
        <source>Sunbeam</source>
        <translation>Sonnenstrahl</translation>
    </message>
    <message>
        <source>Sword trail</source>
        <translation>Schwertspur</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>Wirbel</translation>
    </message>
</context>
<context>
    <name>merge</name>
    <message>
        <source>ours is %1 and theirs is %2</source>
        <translation>unseres ist %1 und ihres %2</translation>
    </message>
    <message>
        <source>both sides changed it</source>
        <translation>beide Seiten haben es geändert</translation>
    </message>
    <message>
        <source>both sides added it; theirs is now &quot;%1&quot;</source>
        <translation>beide Seiten haben es hinzugefügt; ihres heißt jetzt „%1“</translation>
    </message>
    <message>
        <source>one side removed it and the other changed it</source>
        <translation>eine Seite hat es entfernt und die andere geändert</translation>
    </message>
    <message>
        <source>both sides painted column %1 of row %2</source>
        <translation>beide Seiten haben Spalte %1 von Zeile %2 bemalt</translation>
    </message>
    <message>
        <source>one side removed it, but it is kept</source>
        <translation>eine Seite hat es entfernt, aber es bleibt</translation>
    </message>
    <message>
        <source>it cannot be merged at all: %1</source>
        <translation>es lässt sich gar nicht zusammenführen: %1</translation>
    </message>
    <message>
        <source>both sides changed these lines; theirs follow as comments</source>
        <translation>beide Seiten haben diese Zeilen geändert; die der anderen folgen als Kommentare</translation>
    </message>
</context>
<context>
    <name>player</name>
    <message>
        <source>There is no display to play on: %1</source>
        <translation>Es gibt keinen Bildschirm zum Spielen: %1</translation>
    </message>
    <message>
        <source>is larger than %1 bytes</source>
        <translation>ist größer als %1 Byte</translation>
    </message>
    <message>
        <source>there is no level &quot;%1&quot;</source>
        <translation>es gibt kein Level „%1“</translation>
    </message>
    <message>
        <source>This game cannot be played.</source>
        <translation>Dieses Spiel kann nicht gespielt werden.</translation>
    </message>
    <message>
        <source>There is no folder to save progress in.</source>
        <translation>Es gibt keinen Ordner, in dem der Spielstand gespeichert werden kann.</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>das Ende fehlt</translation>
    </message>
    <message>
        <source>%1 is damaged. Download or unpack it again.
(%2)</source>
        <translation>%1 ist beschädigt. Lade oder entpacke die Datei noch einmal.
(%2)</translation>
    </message>
</context>
<context>
    <name>playtest</name>
    <message>
        <source>there is no level &quot;%1&quot;</source>
        <translation>es gibt kein Level „%1“</translation>
    </message>
    <message>
        <source>The game can be won. The quickest way found takes %1 s.</source>
        <translation>Das Spiel lässt sich gewinnen. Der schnellste gefundene Weg dauert %1 s.</translation>
    </message>
    <message>
        <source>No win was found. This run made the most progress.</source>
        <translation>Es wurde kein Sieg gefunden. Dieser Lauf kam am weitesten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not reached.</source>
        <translation>„%1“ wurde nicht erreicht.</translation>
    </message>
    <message>
        <source>This place was entered, and never left alive.</source>
        <translation>Dieser Ort wurde betreten und nie lebend verlassen.</translation>
    </message>
    <message>
        <source>No win was found from here.</source>
        <translation>Von hier aus wurde kein Sieg gefunden.</translation>
    </message>
    <message>
        <source>No win was found from here, with %1.</source>
        <translation>Von hier aus wurde mit %1 kein Sieg gefunden.</translation>
    </message>
    <message>
        <source>The player can leave the level&apos;s bounds here.</source>
        <translation>Hier kann der Spieler die Grenzen des Levels verlassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was passed without its key.</source>
        <translation>„%1“ wurde ohne Schlüssel umgangen.</translation>
    </message>
    <message>
        <source>The level &quot;%1&quot; was not reached.</source>
        <translation>Das Level „%1“ wurde nicht erreicht.</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>It shows as it moves. Add it to something that moves, or press F4.</source>
        <translation>Es zeigt sich in Bewegung. Gib es etwas, das sich bewegt, oder drücke F4.</translation>
    </message>
    <message>
        <source>It waits for its When. Add it to a player or a sprite, or press F4.</source>
        <translation>Es wartet auf sein „Wann“. Gib es einem Spieler oder Sprite, oder drücke F4.</translation>
    </message>
    <message>
        <source>It goes off once, as it is spawned. Press F4 to see it loop.</source>
        <translation>Es geht einmal los, wenn es erzeugt wird. Mit F4 läuft es in Schleife.</translation>
    </message>
    <message>
        <source>It bends what is behind it.</source>
        <translation>Es verzerrt, was dahinter ist.</translation>
    </message>
</context>
<context>
    <name>schema</name>
    <message>
        <source>-1 is left and 1 is right.</source>
        <translation>-1 ist links und 1 ist rechts.</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>0 is a broad glow and 1 is thin lines.</source>
        <translation>0 ist ein breiter Schein, 1 sind dünne Linien.</translation>
    </message>
    <message>
        <source>0 is birth and 1 is death.</source>
        <translation>0 ist die Geburt, 1 der Tod.</translation>
    </message>
    <message>
        <source>0 is ice; 1 is rubber.</source>
        <translation>0 ist Eis, 1 ist Gummi.</translation>
    </message>
    <message>
        <source>0 is invisible and 1 is solid.</source>
        <translation>0 ist unsichtbar, 1 ist deckend.</translation>
    </message>
    <message>
        <source>0 is silent.</source>
        <translation>0 ist stumm.</translation>
    </message>
    <message>
        <source>0 is silent. A faster entry is louder.</source>
        <translation>0 ist stumm. Schnelleres Eintauchen ist lauter.</translation>
    </message>
    <message>
        <source>0 sine, 1 triangle, 2 saw, 3 tangent, 4 noise, 5 pulse.</source>
        <translation>0 Sinus, 1 Dreieck, 2 Sägezahn, 3 Tangens, 4 Rauschen, 5 Puls.</translation>
    </message>
    <message>
        <source>0 squares the wave and higher sharpens it. A pulse&apos;s duty is half of this.</source>
        <translation>0 macht die Welle eckig, mehr macht sie spitzer. Der Tastgrad eines Pulses ist die Hälfte davon.</translation>
    </message>
    <message>
        <source>1 is mono and 2 is stereo.</source>
        <translation>1 ist Mono, 2 ist Stereo.</translation>
    </message>
    <message>
        <source>1 raises the pitch by 500 Hz a second.</source>
        <translation>1 hebt die Tonhöhe um 500 Hz pro Sekunde.</translation>
    </message>
    <message>
        <source>A box of the entity&apos;s size, the largest circle inside that box, or a polygon.</source>
        <translation>Ein Kasten in Objektgröße, der größte Kreis darin oder ein Polygon.</translation>
    </message>
    <message>
        <source>A character for each row, four to a beat: 1 to 4 for a lane, or a dot for a rest. Spaces and bars are only for the eye.</source>
        <translation>Ein Zeichen je Zeile, vier pro Schlag: 1 bis 4 für eine Bahn, ein Punkt für eine Pause. Leerzeichen und Striche sind nur fürs Auge.</translation>
    </message>
    <message>
        <source>A colour of the file.</source>
        <translation>Eine Farbe der Datei.</translation>
    </message>
    <message>
        <source>A curve through evenly spaced points from nose to tail. 0 bends freely, and 1 not at all.</source>
        <translation>Eine Kurve durch gleichmäßig verteilte Punkte von der Nase zum Schwanz. 0 biegt sich frei, 1 gar nicht.</translation>
    </message>
    <message>
        <source>A digest of each instrument.</source>
        <translation>Ein Fingerabdruck jedes Instruments.</translation>
    </message>
    <message>
        <source>A digest of its order.</source>
        <translation>Ein Fingerabdruck seiner Reihenfolge.</translation>
    </message>
    <message>
        <source>A diver&apos;s head is at the top of its picture. A fish&apos;s is on the right; it glides to a stop, and never stands on the bottom.</source>
        <translation>Der Kopf eines Tauchers ist oben im Bild. Der eines Fischs ist rechts; er gleitet aus und steht nie auf dem Grund.</translation>
    </message>
    <message>
        <source>A dot&apos;s colour. It also tints a texture.</source>
        <translation>Die Farbe eines Punkts. Sie tönt auch eine Textur.</translation>
    </message>
    <message>
        <source>A falling note.</source>
        <translation>Eine fallende Note.</translation>
    </message>
    <message>
        <source>A fish heeds the others that are this near.</source>
        <translation>Ein Fisch achtet auf die anderen in dieser Nähe.</translation>
    </message>
    <message>
        <source>A foot steps once it is half of this behind its place, to as far ahead.</source>
        <translation>Ein Fuß tritt, sobald er um die Hälfte davon zurückliegt, ebenso weit nach vorn.</translation>
    </message>
    <message>
        <source>A jump pressed this long before landing still happens.</source>
        <translation>Ein Sprung, der so lange vor der Landung gedrückt wird, findet noch statt.</translation>
    </message>
    <message>
        <source>A layer to key, in place of an entity.</source>
        <translation>Eine Ebene für Keyframes, anstelle eines Objekts.</translation>
    </message>
    <message>
        <source>A level&apos;s timeline starts with the level.</source>
        <translation>Die Zeitleiste eines Levels startet mit dem Level.</translation>
    </message>
    <message>
        <source>A line that stops followers, schools and the bodies of a top-down level.</source>
        <translation>Eine Linie, die Verfolger, Schwärme und die Körper eines Levels in Draufsicht aufhält.</translation>
    </message>
    <message>
        <source>A palette for the skin&apos;s note and burst.</source>
        <translation>Eine Palette für Note und Ausbruch des Skins.</translation>
    </message>
    <message>
        <source>A palette to key, in place of an entity.</source>
        <translation>Eine Palette für Keyframes, anstelle eines Objekts.</translation>
    </message>
    <message>
        <source>A palette to use in place of the sprite&apos;s own.</source>
        <translation>Eine Palette anstelle der eigenen des Sprites.</translation>
    </message>
    <message>
        <source>A particle&apos;s size. It is drawn at least one pixel wide.</source>
        <translation>Die Größe eines Partikels. Es wird mindestens ein Pixel breit gezeichnet.</translation>
    </message>
    <message>
        <source>A player climbs it with Up and Down, through one-way platforms.</source>
        <translation>Ein Spieler klettert daran mit Hoch und Runter, auch durch einseitige Plattformen.</translation>
    </message>
    <message>
        <source>A player who has touched it returns here after a death.</source>
        <translation>Ein Spieler, der es berührt hat, kehrt nach dem Tod hierher zurück.</translation>
    </message>
    <message>
        <source>A player who lands on it does 1 damage to it instead.</source>
        <translation>Ein Spieler, der darauf landet, fügt ihm stattdessen 1 Schaden zu.</translation>
    </message>
    <message>
        <source>A polygon of land, and not a line.</source>
        <translation>Ein Polygon aus Land statt einer Linie.</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, from the entity&apos;s centre, in shares of its size. It may be concave.</source>
        <translation>Die Ecken eines Polygons, von der Objektmitte aus, in Anteilen seiner Größe. Es darf konkav sein.</translation>
    </message>
    <message>
        <source>A polygon, and not a line. Everything stays on the side where it starts.</source>
        <translation>Ein Polygon statt einer Linie. Alles bleibt auf der Seite, auf der es beginnt.</translation>
    </message>
    <message>
        <source>A press within this many rows of its note is perfect. A beat is four rows.</source>
        <translation>Ein Druck innerhalb so vieler Zeilen um seine Note ist perfekt. Ein Schlag sind vier Zeilen.</translation>
    </message>
    <message>
        <source>A ring&apos;s height over its width. Below 1 suggests perspective.</source>
        <translation>Höhe durch Breite eines Rings. Unter 1 wirkt es perspektivisch.</translation>
    </message>
    <message>
        <source>A shape for a game&apos;s own code.</source>
        <translation>Eine Form für den eigenen Spielcode.</translation>
    </message>
    <message>
        <source>A shove this fast fells it, and a quarter of that makes it stumble.</source>
        <translation>Ein so schneller Stoß wirft es um, ein Viertel davon lässt es stolpern.</translation>
    </message>
    <message>
        <source>A sound to play over and over, such as recorded music or a waterfall.</source>
        <translation>Ein Klang, der immer wieder spielt, etwa aufgenommene Musik oder ein Wasserfall.</translation>
    </message>
    <message>
        <source>A sprite for each foot, facing right, with its pivot at the ankle.</source>
        <translation>Ein Sprite für jeden Fuß, nach rechts gewandt, mit dem Drehpunkt am Knöchel.</translation>
    </message>
    <message>
        <source>A sprite for its key: up in the first frame, and down in the last.</source>
        <translation>Ein Sprite für seine Taste: oben im ersten Frame, gedrückt im letzten.</translation>
    </message>
    <message>
        <source>A sprite with a frame for each character; without one, the built-in font.</source>
        <translation>Ein Sprite mit einem Frame je Zeichen; sonst die eingebaute Schrift.</translation>
    </message>
    <message>
        <source>A sprite with a frame for each character; without one, the project&apos;s font.</source>
        <translation>Ein Sprite mit einem Frame je Zeichen; sonst die Schrift des Projekts.</translation>
    </message>
    <message>
        <source>A sprite&apos;s frames, in playing order.</source>
        <translation>Die Frames eines Sprites in Abspielreihenfolge.</translation>
    </message>
    <message>
        <source>A trigger&apos;s name, for a game&apos;s own code. The level&apos;s timeline of that name starts.</source>
        <translation>Der Name eines Auslösers für den eigenen Spielcode. Die gleichnamige Zeitleiste des Levels startet.</translation>
    </message>
    <message>
        <source>A variable to add to that.</source>
        <translation>Eine Variable, die dazu addiert wird.</translation>
    </message>
    <message>
        <source>About how long it idles between those swims.</source>
        <translation>Wie lange es zwischen diesen Ausflügen etwa ruht.</translation>
    </message>
    <message>
        <source>Above and left of the first cell.</source>
        <translation>Über und links von der ersten Zelle.</translation>
    </message>
    <message>
        <source>Above and to the left of the first tile.</source>
        <translation>Über und links von der ersten Kachel.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add to variable</source>
        <translation>Zu Variable addieren</translation>
    </message>
    <message>
        <source>Added to its patterns&apos; pan. -1 is left and 1 is right.</source>
        <translation>Wird zum Panorama seiner Patterns addiert. -1 ist links und 1 ist rechts.</translation>
    </message>
    <message>
        <source>Added to that for each u/s at which the entity moves.</source>
        <translation>Kommt für jedes u/s, mit dem sich das Objekt bewegt, hinzu.</translation>
    </message>
    <message>
        <source>Added to the entity&apos;s z. Below 0 is behind the entity.</source>
        <translation>Wird zum z des Objekts addiert. Unter 0 liegt hinter dem Objekt.</translation>
    </message>
    <message>
        <source>Added to the level&apos;s ambient light, up to white.</source>
        <translation>Wird zum Umgebungslicht des Levels addiert, bis Weiß.</translation>
    </message>
    <message>
        <source>Added to the liquid&apos;s drift, head first.</source>
        <translation>Kommt kopfvoran zur Strömung der Flüssigkeit hinzu.</translation>
    </message>
    <message>
        <source>Added to the pitch once.</source>
        <translation>Wird einmal zur Tonhöhe addiert.</translation>
    </message>
    <message>
        <source>Added to the song&apos;s, for another order by chance.</source>
        <translation>Wird zu dem des Songs addiert, für eine andere Zufallsfolge.</translation>
    </message>
    <message>
        <source>Added to velocity, along the direction.</source>
        <translation>Wird entlang der Richtung zur Geschwindigkeit addiert.</translation>
    </message>
    <message>
        <source>Afloat in a liquid.</source>
        <translation>Treibt in einer Flüssigkeit.</translation>
    </message>
    <message>
        <source>After a death it returns to its checkpoint or its start. Otherwise the game is lost.</source>
        <translation>Nach dem Tod kehrt es zum Kontrollpunkt oder Start zurück. Sonst ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>After a hit, it blinks and takes no other for this long.</source>
        <translation>Nach einem Treffer blinkt es und ist so lange unverwundbar.</translation>
    </message>
    <message>
        <source>After a hit, it is thrown back and cannot steer for this long.</source>
        <translation>Nach einem Treffer wird es zurückgeworfen und kann so lange nicht steuern.</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Wendigkeit</translation>
    </message>
    <message>
        <source>Airborne</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>All must hold.</source>
        <translation>Alle müssen gelten.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Umgebungslicht</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>An ellipse fills the entity&apos;s size.</source>
        <translation>Eine Ellipse füllt die Größe des Objekts.</translation>
    </message>
    <message>
        <source>An entity to follow. A rule can set it.</source>
        <translation>Ein Objekt, dem es folgt. Eine Regel kann es setzen.</translation>
    </message>
    <message>
        <source>An entity to run at, leaving any path or patrol.</source>
        <translation>Ein Objekt, auf das es zuläuft; Pfad oder Patrouille gibt es dafür auf.</translation>
    </message>
    <message>
        <source>An idle swimmer turns upright after this long.</source>
        <translation>Ein untätiger Schwimmer richtet sich nach dieser Zeit auf.</translation>
    </message>
    <message>
        <source>An image layer&apos;s picture.</source>
        <translation>Das Bild einer Bildebene.</translation>
    </message>
    <message>
        <source>An opponent demonstrates it first. Repeating it without a miss earns the bonus.</source>
        <translation>Ein Gegner macht es zuerst vor. Fehlerfreies Nachspielen bringt den Bonus.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Angular drag</source>
        <translation>Drehwiderstand</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Animator</source>
        <translation>Animator</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Anything steeper is a wall.</source>
        <translation>Alles Steilere ist eine Wand.</translation>
    </message>
    <message>
        <source>Anything without health dies of any.</source>
        <translation>Was keine Gesundheit hat, stirbt an jedem.</translation>
    </message>
    <message>
        <source>Arc width</source>
        <translation>Sprungweite</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetisch</translation>
    </message>
    <message>
        <source>Around each leg. Clear draws none.</source>
        <translation>Um jedes Bein. Transparent zeichnet keinen.</translation>
    </message>
    <message>
        <source>Around each letter, so that it shows on any art.</source>
        <translation>Um jeden Buchstaben, damit er auf jeder Grafik lesbar ist.</translation>
    </message>
    <message>
        <source>As a font: the character of each frame, in order. Without any, Latin-1 from the space on.</source>
        <translation>Als Schrift: das Zeichen jedes Frames, der Reihe nach. Ohne Angabe Latin-1 ab dem Leerzeichen.</translation>
    </message>
    <message>
        <source>As the file gave it.</source>
        <translation>Wie die Datei es angab.</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>At its centre. 0 is off.</source>
        <translation>In seiner Mitte. 0 ist aus.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At least one.</source>
        <translation>Mindestens eins.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>At the hip.</source>
        <translation>An der Hüfte.</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Anschwellen</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Autostart</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Gleichgewicht</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Base64</source>
        <translation>Base64</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Schläge</translation>
    </message>
    <message>
        <source>Beats a minute at the start. A beat is four rows.</source>
        <translation>Schläge pro Minute am Anfang. Ein Schlag sind vier Zeilen.</translation>
    </message>
    <message>
        <source>Beats a minute from this step on. 0 changes nothing.</source>
        <translation>Schläge pro Minute ab diesem Schritt. 0 ändert nichts.</translation>
    </message>
    <message>
        <source>Beats follow the level&apos;s song, or else its tempo.</source>
        <translation>Schläge folgen dem Song des Levels, sonst seinem Tempo.</translation>
    </message>
    <message>
        <source>Beats shown</source>
        <translation>Sichtbare Schläge</translation>
    </message>
    <message>
        <source>Behind dialogue.</source>
        <translation>Hinter Dialogen.</translation>
    </message>
    <message>
        <source>Behind the lanes.</source>
        <translation>Hinter den Bahnen.</translation>
    </message>
    <message>
        <source>Behind the notes.</source>
        <translation>Hinter den Noten.</translation>
    </message>
    <message>
        <source>Below 0, it sets off to the left.</source>
        <translation>Unter 0 geht es nach links los.</translation>
    </message>
    <message>
        <source>Bends it like a fish as it moves, or like seaweed.</source>
        <translation>Biegt es in Bewegung wie einen Fisch, oder wie Seegras.</translation>
    </message>
    <message>
        <source>Between cells.</source>
        <translation>Zwischen Zellen.</translation>
    </message>
    <message>
        <source>Between firings.</source>
        <translation>Zwischen zwei Auslösungen.</translation>
    </message>
    <message>
        <source>Between tiles.</source>
        <translation>Zwischen Kacheln.</translation>
    </message>
    <message>
        <source>Births on average. They come at random moments.</source>
        <translation>Geburten im Mittel. Sie kommen zu zufälligen Zeiten.</translation>
    </message>
    <message>
        <source>Bit crush</source>
        <translation>Bitcrusher</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Wippen</translation>
    </message>
    <message>
        <source>Bob speed</source>
        <translation>Wipptempo</translation>
    </message>
    <message>
        <source>Bob time</source>
        <translation>Wippdauer</translation>
    </message>
    <message>
        <source>Bobs on ripples, leaves a wake, and casts a shadow on caustics.</source>
        <translation>Wippt auf Wellen, zieht Kielwasser und wirft einen Schatten auf Kaustik.</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>Bonuspunkte</translation>
    </message>
    <message>
        <source>Boost angle</source>
        <translation>Schubwinkel</translation>
    </message>
    <message>
        <source>Boost factor</source>
        <translation>Schubfaktor</translation>
    </message>
    <message>
        <source>Boost frequency</source>
        <translation>Schubfrequenz</translation>
    </message>
    <message>
        <source>Boosting</source>
        <translation>Mit Schub</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Breaks lines at the entity&apos;s width.</source>
        <translation>Bricht Zeilen an der Breite des Objekts um.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Blase</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Bundle</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Ausbruch</translation>
    </message>
    <message>
        <source>Burst beats</source>
        <translation>Ausbruch im Takt</translation>
    </message>
    <message>
        <source>Burst interval</source>
        <translation>Ausbruchsabstand</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knopf</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Knöpfe</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Calibrates</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>Call sound</source>
        <translation>Rufklang</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Bildfläche</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Carries on</source>
        <translation>Läuft weiter</translation>
    </message>
    <message>
        <source>Caustics</source>
        <translation>Kaustik</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>Change level</source>
        <translation>Level wechseln</translation>
    </message>
    <message>
        <source>Changes of input.</source>
        <translation>Änderungen der Eingabe.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Jagen</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Kontrollpunkt</translation>
    </message>
    <message>
        <source>Chooses the sprite&apos;s sequence by a table of rules, which the Animator panel edits.</source>
        <translation>Wählt die Sequenz des Sprites nach einer Regeltabelle, die der Bereich Animator bearbeitet.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Clear pixels between frames.</source>
        <translation>Transparente Pixel zwischen Frames.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Click sound</source>
        <translation>Klickklang</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Climb speed</source>
        <translation>Klettertempo</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>Klettert</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Closer to 1, ripples last longer.</source>
        <translation>Näher an 1 halten Wellen länger an.</translation>
    </message>
    <message>
        <source>Closer to 1, waves last longer.</source>
        <translation>Näher an 1 halten Wogen länger an.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Zusammenhalt</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Kollisionsform</translation>
    </message>
    <message>
        <source>Collider shores</source>
        <translation>Formen als Ufer</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Kollidiert</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Collisions never turn it.</source>
        <translation>Kollisionen drehen es nie.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Farbtabelle</translation>
    </message>
    <message>
        <source>Colour over life</source>
        <translation>Farbe im Leben</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Colours its indices. Full colour needs none.</source>
        <translation>Färbt seine Indizes. Vollfarbe braucht keine.</translation>
    </message>
    <message>
        <source>Combo step</source>
        <translation>Kombostufe</translation>
    </message>
    <message>
        <source>Combo variable</source>
        <translation>Kombovariable</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Corners, from the entity&apos;s centre.</source>
        <translation>Ecken, von der Objektmitte aus.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Counted from 0.</source>
        <translation>Ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Counter-clockwise, about its centre.</source>
        <translation>Gegen den Uhrzeigersinn, um seine Mitte.</translation>
    </message>
    <message>
        <source>Counter-clockwise.</source>
        <translation>Gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Cover what is behind, or add light to it.</source>
        <translation>Verdeckt, was dahinter liegt, oder hellt es auf.</translation>
    </message>
    <message>
        <source>Covers it with the net of light that waves cast.</source>
        <translation>Überzieht es mit dem Lichtnetz, das Wellen werfen.</translation>
    </message>
    <message>
        <source>Covers it with water seen from above.</source>
        <translation>Überzieht es mit Wasser in Draufsicht.</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Coyote-Zeit</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>Crest colour</source>
        <translation>Kammfarbe</translation>
    </message>
    <message>
        <source>Crush depth</source>
        <translation>Quetschtiefe</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Kringeln</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>Grenzfrequenz</translation>
    </message>
    <message>
        <source>Cuts the clear edges off each frame.</source>
        <translation>Schneidet die transparenten Ränder jedes Frames ab.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Dancer</source>
        <translation>Tänzer</translation>
    </message>
    <message>
        <source>Data for a game&apos;s own code.</source>
        <translation>Daten für den eigenen Spielcode.</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Tod</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Abfall</translation>
    </message>
    <message>
        <source>Decides the steps that go by chance.</source>
        <translation>Bestimmt die zufälligen Schritte.</translation>
    </message>
    <message>
        <source>Decides what the game shows.</source>
        <translation>Bestimmt, was das Spiel zeigt.</translation>
    </message>
    <message>
        <source>Default buoyancy</source>
        <translation>Standardauftrieb</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Delta slide</source>
        <translation>Gleitänderung</translation>
    </message>
    <message>
        <source>Demonstrated</source>
        <translation>Vorgemacht</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>Dialogue colour</source>
        <translation>Dialogfarbe</translation>
    </message>
    <message>
        <source>Dialogue speed</source>
        <translation>Dialogtempo</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Diffusion</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Direction of flow</source>
        <translation>Fließrichtung</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Distance suits a swimmer. Time suits seaweed and flags, which stay put.</source>
        <translation>Entfernung passt zu Schwimmern. Zeit passt zu Seegras und Fahnen, die am Ort bleiben.</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Dithering</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Taucher</translation>
    </message>
    <message>
        <source>Done in order. The rule does not fire again until they are over.</source>
        <translation>Laufen der Reihe nach. Die Regel greift erst wieder, wenn sie vorbei sind.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Down time</source>
        <translation>Liegezeit</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>Drag coefficients</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>Drawn in order, over its grid.</source>
        <translation>Werden der Reihe nach über sein Raster gezeichnet.</translation>
    </message>
    <message>
        <source>Draws a climber to its middle. Otherwise it is a net, and can be crossed sideways.</source>
        <translation>Zieht Kletternde zur Mitte. Sonst ist es ein Netz und lässt sich seitwärts queren.</translation>
    </message>
    <message>
        <source>Draws and animates a sprite.</source>
        <translation>Zeichnet und animiert ein Sprite.</translation>
    </message>
    <message>
        <source>Draws it as a box if the entity has no sprite.</source>
        <translation>Zeichnet es als Kasten, wenn das Objekt kein Sprite hat.</translation>
    </message>
    <message>
        <source>Draws it in this many rings. 0 is smooth.</source>
        <translation>Zeichnet es in so vielen Ringen. 0 ist weich.</translation>
    </message>
    <message>
        <source>Draws the lanes, the judgement and the combo.</source>
        <translation>Zeichnet die Bahnen, die Wertung und die Kombo.</translation>
    </message>
    <message>
        <source>Draws the near legs over the body.</source>
        <translation>Zeichnet die vorderen Beine über den Körper.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Abdrift</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Drop size</source>
        <translation>Tropfengröße</translation>
    </message>
    <message>
        <source>Drop unused</source>
        <translation>Unbenutztes weglassen</translation>
    </message>
    <message>
        <source>Drops on each square unit.</source>
        <translation>Tropfen je Flächeneinheit.</translation>
    </message>
    <message>
        <source>Drops on each unit of its width.</source>
        <translation>Tropfen je Einheit seiner Breite.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Each changes the colours that the one before it leaves.</source>
        <translation>Jede ändert die Farben, die die vorige hinterlässt.</translation>
    </message>
    <message>
        <source>Each time the combo grows by this, points count once more, up to four times. 0 is never.</source>
        <translation>Wächst die Kombo um so viel, zählen Punkte einmal mehr, bis zu vierfach. 0 ist nie.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Ends it at the surface: out of liquid for bubbles, in liquid for rain.</source>
        <translation>Beendet es an der Oberfläche: Blasen außerhalb der Flüssigkeit, Regen in ihr.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Betreten</translation>
    </message>
    <message>
        <source>Enters level</source>
        <translation>Betritt Level</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Equal to</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Every pixel of the game becomes the nearest colour of this palette.</source>
        <translation>Jedes Pixel des Spiels wird zur nächstliegenden Farbe dieser Palette.</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Erwartung</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>Exporte</translation>
    </message>
    <message>
        <source>Exports again after each save.</source>
        <translation>Exportiert nach jedem Speichern erneut.</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Ränder erweitern</translation>
    </message>
    <message>
        <source>Face velocity</source>
        <translation>In Flugrichtung</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>Fade depth</source>
        <translation>Ausblendtiefe</translation>
    </message>
    <message>
        <source>Fade time</source>
        <translation>Ausblendzeit</translation>
    </message>
    <message>
        <source>Fall sound</source>
        <translation>Sturzklang</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Abnahme</translation>
    </message>
    <message>
        <source>Far colour</source>
        <translation>Hintere Farbe</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>Feet that step by themselves. With mass, they carry it.</source>
        <translation>Füße, die von selbst schreiten. Mit Masse tragen sie es.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Fills its cell if it has no picture.</source>
        <translation>Füllt ihre Zelle, wenn sie kein Bild hat.</translation>
    </message>
    <message>
        <source>Fills the entity and shows its liquid&apos;s flow. The spawn rate is then for each square unit.</source>
        <translation>Füllt das Objekt und zeigt die Strömung seiner Flüssigkeit. Die Rate gilt dann je Flächeneinheit.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassung</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Fixed rotation</source>
        <translation>Feste Drehung</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Flee distance</source>
        <translation>Fluchtdistanz</translation>
    </message>
    <message>
        <source>Flee factor</source>
        <translation>Fluchtfaktor</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Flackern</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Flip x</source>
        <translation>X spiegeln</translation>
    </message>
    <message>
        <source>Flip y</source>
        <translation>Y spiegeln</translation>
    </message>
    <message>
        <source>Floater</source>
        <translation>Schwimmkörper</translation>
    </message>
    <message>
        <source>Flow streaks</source>
        <translation>Strömungslinien</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>Follows a loss; without one, the game stops and says so.</source>
        <translation>Folgt auf eine Niederlage; sonst hält das Spiel an und meldet sie.</translation>
    </message>
    <message>
        <source>Follows a win; without one, the game stops and says so.</source>
        <translation>Folgt auf einen Sieg; sonst hält das Spiel an und meldet ihn.</translation>
    </message>
    <message>
        <source>Follows the player, as far as the view stays inside this entity. When off, the view is centred on this entity.</source>
        <translation>Folgt dem Spieler, solange die Ansicht in diesem Objekt bleibt. Ausgeschaltet ist sie auf dieses Objekt zentriert.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Foot speed</source>
        <translation>Lauftempo</translation>
    </message>
    <message>
        <source>For the composer.</source>
        <translation>Für die Komposition.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Frames in a second.</source>
        <translation>Frames pro Sekunde.</translation>
    </message>
    <message>
        <source>Frames with the same pixels share one place.</source>
        <translation>Frames mit gleichen Pixeln teilen sich einen Platz.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From a death until then.</source>
        <translation>Vom Tod bis dahin.</translation>
    </message>
    <message>
        <source>From a floater to its shadow.</source>
        <translation>Vom Schwimmkörper zu seinem Schatten.</translation>
    </message>
    <message>
        <source>From back to front.</source>
        <translation>Von hinten nach vorn.</translation>
    </message>
    <message>
        <source>From its tags and timings.</source>
        <translation>Aus seinen Tags und Zeiten.</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre, as it faces right.</source>
        <translation>Von der Objektmitte aus, wenn es nach rechts blickt.</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre, in shares of its size.</source>
        <translation>Von der Objektmitte aus, in Anteilen seiner Größe.</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre.</source>
        <translation>Von der Objektmitte aus.</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre. It turns and mirrors with the entity.</source>
        <translation>Von der Objektmitte aus. Es dreht und spiegelt sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>From the left.</source>
        <translation>Von links.</translation>
    </message>
    <message>
        <source>From the middle to the outermost feet, at rest.</source>
        <translation>Von der Mitte zu den äußersten Füßen, in Ruhe.</translation>
    </message>
    <message>
        <source>From the player to the middle of the view.</source>
        <translation>Vom Spieler zur Mitte der Ansicht.</translation>
    </message>
    <message>
        <source>From the screen&apos;s edge inwards; from its middle, right and down.</source>
        <translation>Vom Bildrand nach innen; von der Bildmitte nach rechts und unten.</translation>
    </message>
    <message>
        <source>From the start.</source>
        <translation>Vom Anfang an.</translation>
    </message>
    <message>
        <source>From the target. It turns and mirrors with it.</source>
        <translation>Vom Ziel aus. Es dreht und spiegelt sich mit ihm.</translation>
    </message>
    <message>
        <source>From the top.</source>
        <translation>Von oben.</translation>
    </message>
    <message>
        <source>From there to the outermost hips.</source>
        <translation>Von dort zu den äußersten Hüften.</translation>
    </message>
    <message>
        <source>From this combo on, rows between beats count too.</source>
        <translation>Ab dieser Kombo zählen auch Zeilen zwischen den Schlägen.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>Gangart</translation>
    </message>
    <message>
        <source>Gamepad buttons that hold it.</source>
        <translation>Gamepad-Knöpfe, die sie halten.</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Gives off particles.</source>
        <translation>Stößt Partikel aus.</translation>
    </message>
    <message>
        <source>Glide</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Schein</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Good points</source>
        <translation>Punkte für Gut</translation>
    </message>
    <message>
        <source>Good window</source>
        <translation>Fenster für Gut</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Gravity or wind, in world directions.</source>
        <translation>Schwerkraft oder Wind, in Weltrichtungen.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Grounded</source>
        <translation>Am Boden</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>Heilt</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Heard as a foot lands.</source>
        <translation>Erklingt, wenn ein Fuß aufsetzt.</translation>
    </message>
    <message>
        <source>Heard as it is knocked over.</source>
        <translation>Erklingt, wenn es umgeworfen wird.</translation>
    </message>
    <message>
        <source>Heard as it sets off for a click or to roam.</source>
        <translation>Erklingt, wenn es zu einem Klick oder Streifzug aufbricht.</translation>
    </message>
    <message>
        <source>Heard when something falls in; without one, a built-in splash.</source>
        <translation>Erklingt, wenn etwas hineinfällt; sonst ein eingebauter Platscher.</translation>
    </message>
    <message>
        <source>Heard where a click lands.</source>
        <translation>Erklingt, wo ein Klick landet.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Heights lighten and darken the water, pick from a palette, or thin its colour.</source>
        <translation>Höhen hellen das Wasser auf und dunkeln es ab, wählen aus einer Palette oder verdünnen seine Farbe.</translation>
    </message>
    <message>
        <source>Hidden, it still collides and its entities still play.</source>
        <translation>Auch ausgeblendet kollidiert sie, und ihre Objekte spielen weiter.</translation>
    </message>
    <message>
        <source>High down</source>
        <translation>Hoch, fallend</translation>
    </message>
    <message>
        <source>High up</source>
        <translation>Hoch, steigend</translation>
    </message>
    <message>
        <source>High-pass above 0 and low-pass below, with the corner at twice this.</source>
        <translation>Hochpass über 0, Tiefpass darunter, mit der Grenze beim Doppelten.</translation>
    </message>
    <message>
        <source>Higher is drawn in front. Equals are drawn in the level&apos;s order.</source>
        <translation>Höheres wird vorn gezeichnet. Gleiches in der Reihenfolge des Levels.</translation>
    </message>
    <message>
        <source>Higher makes shorter waves: one is 2π / period long.</source>
        <translation>Mehr ergibt kürzere Wellen: eine ist 2π / Periode lang.</translation>
    </message>
    <message>
        <source>Hip spread</source>
        <translation>Hüftbreite</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Hüften</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Holds each sample for a hundred times this many.</source>
        <translation>Hält jedes Sample hundertmal so viele Samples lang.</translation>
    </message>
    <message>
        <source>Holds the number of hits since the last miss.</source>
        <translation>Enthält die Zahl der Treffer seit dem letzten Fehler.</translation>
    </message>
    <message>
        <source>How a particle moves.</source>
        <translation>Wie sich ein Partikel bewegt.</translation>
    </message>
    <message>
        <source>How a particle without a texture looks.</source>
        <translation>Wie ein Partikel ohne Textur aussieht.</translation>
    </message>
    <message>
        <source>How a player moves.</source>
        <translation>Wie sich ein Spieler bewegt.</translation>
    </message>
    <message>
        <source>How a single picture is cut into frames.</source>
        <translation>Wie ein einzelnes Bild in Frames zerschnitten wird.</translation>
    </message>
    <message>
        <source>How colours that the palette lacks are mixed.</source>
        <translation>Wie Farben gemischt werden, die der Palette fehlen.</translation>
    </message>
    <message>
        <source>How far a running jump goes on level ground. It decides the jump&apos;s own gravity; with 0, that is the level&apos;s.</source>
        <translation>Wie weit ein Sprung mit Anlauf in der Ebene reicht. Das bestimmt die Schwerkraft des Sprungs; bei 0 ist es die des Levels.</translation>
    </message>
    <message>
        <source>How far above their foot notes are to be hit.</source>
        <translation>Wie weit über ihrem Fuß die Noten zu treffen sind.</translation>
    </message>
    <message>
        <source>How far ahead notes come into sight.</source>
        <translation>Wie weit im Voraus Noten sichtbar werden.</translation>
    </message>
    <message>
        <source>How far behind that it keeps.</source>
        <translation>Wie weit es dahinter bleibt.</translation>
    </message>
    <message>
        <source>How far into it a victim may stray unhurt. It is ignored with a collider.</source>
        <translation>Wie weit ein Opfer unverletzt hineingeraten darf. Mit Kollisionsform ohne Wirkung.</translation>
    </message>
    <message>
        <source>How far into the tick it came. Rhythm is judged by it. Below 0, it came that many ticks before the game heard of it.</source>
        <translation>Wie weit im Tick sie kam. Danach wird der Rhythmus gewertet. Unter 0 kam sie so viele Ticks, bevor das Spiel davon erfuhr.</translation>
    </message>
    <message>
        <source>How far the body bends for each unit of speed. At rest it is straight.</source>
        <translation>Wie weit sich der Körper je Tempoeinheit biegt. In Ruhe ist er gerade.</translation>
    </message>
    <message>
        <source>How far the direction swings each way. 0 holds it still.</source>
        <translation>Wie weit die Richtung nach jeder Seite schwingt. 0 hält sie still.</translation>
    </message>
    <message>
        <source>How far the highest ripples lift its picture.</source>
        <translation>Wie weit die höchsten Wellen sein Bild heben.</translation>
    </message>
    <message>
        <source>How far the pitch varies each time it plays.</source>
        <translation>Wie stark die Tonhöhe bei jedem Abspielen schwankt.</translation>
    </message>
    <message>
        <source>How far the volume swings. It needs a repeat time.</source>
        <translation>Wie stark die Lautstärke schwingt. Braucht eine Wiederholzeit.</translation>
    </message>
    <message>
        <source>How fast a swimmer turns towards the keys held.</source>
        <translation>Wie schnell sich ein Schwimmer zu den gehaltenen Tasten dreht.</translation>
    </message>
    <message>
        <source>How fast it drifts while it is idle.</source>
        <translation>Wie schnell es in Ruhe treibt.</translation>
    </message>
    <message>
        <source>How fast it plays at rest.</source>
        <translation>Wie schnell es in Ruhe abspielt.</translation>
    </message>
    <message>
        <source>How fast it plays.</source>
        <translation>Wie schnell es abspielt.</translation>
    </message>
    <message>
        <source>How fast it runs.</source>
        <translation>Wie schnell es läuft.</translation>
    </message>
    <message>
        <source>How fast it swims.</source>
        <translation>Wie schnell es schwimmt.</translation>
    </message>
    <message>
        <source>How fast it travels.</source>
        <translation>Wie schnell es sich fortbewegt.</translation>
    </message>
    <message>
        <source>How fast it turns, which is always the shorter way.</source>
        <translation>Wie schnell es sich dreht, immer auf dem kürzeren Weg.</translation>
    </message>
    <message>
        <source>How fast its letters appear.</source>
        <translation>Wie schnell seine Buchstaben erscheinen.</translation>
    </message>
    <message>
        <source>How fast its picture scrolls: 1 with the world, 0 not at all.</source>
        <translation>Wie schnell ihr Bild scrollt: 1 mit der Welt, 0 gar nicht.</translation>
    </message>
    <message>
        <source>How fast its victim is thrown away.</source>
        <translation>Wie schnell sein Opfer weggeschleudert wird.</translation>
    </message>
    <message>
        <source>How fast that player rebounds.</source>
        <translation>Wie schnell dieser Spieler abprallt.</translation>
    </message>
    <message>
        <source>How fast the sequence plays.</source>
        <translation>Wie schnell die Sequenz abspielt.</translation>
    </message>
    <message>
        <source>How fast they can turn.</source>
        <translation>Wie schnell sie wenden können.</translation>
    </message>
    <message>
        <source>How fast they cruise.</source>
        <translation>Wie schnell sie normalerweise schwimmen.</translation>
    </message>
    <message>
        <source>How hard the body dips as its feet land.</source>
        <translation>Wie stark der Körper einsinkt, wenn die Füße aufsetzen.</translation>
    </message>
    <message>
        <source>How high a jump from level ground goes.</source>
        <translation>Wie hoch ein Sprung aus der Ebene reicht.</translation>
    </message>
    <message>
        <source>How high a step goes.</source>
        <translation>Wie hoch ein Schritt reicht.</translation>
    </message>
    <message>
        <source>How high it jumps at a wall that is in its way.</source>
        <translation>Wie hoch es an einer Wand springt, die im Weg ist.</translation>
    </message>
    <message>
        <source>How it is cut into frames.</source>
        <translation>Wie es in Frames zerschnitten wird.</translation>
    </message>
    <message>
        <source>How it must compare.</source>
        <translation>Wie der Vergleich ausfallen muss.</translation>
    </message>
    <message>
        <source>How it treats things with mass, unless their own buoyancy says otherwise.</source>
        <translation>Wie sie Dinge mit Masse behandelt, sofern deren eigener Auftrieb nichts anderes sagt.</translation>
    </message>
    <message>
        <source>How its colours are converted.</source>
        <translation>Wie seine Farben umgewandelt werden.</translation>
    </message>
    <message>
        <source>How its surface moves, unless it is rotated.</source>
        <translation>Wie sich ihre Oberfläche bewegt, sofern sie nicht gedreht ist.</translation>
    </message>
    <message>
        <source>How long a step takes, in seconds or in beats.</source>
        <translation>Wie lange ein Schritt dauert, in Sekunden oder Schlägen.</translation>
    </message>
    <message>
        <source>How long a step takes. At speed, steps are quicker.</source>
        <translation>Wie lange ein Schritt dauert. Bei Tempo sind Schritte schneller.</translation>
    </message>
    <message>
        <source>How long a test runs it, at 60 a second. 0 is until 10 s after its last input.</source>
        <translation>Wie lange ein Test es laufen lässt, mit 60 pro Sekunde. 0 ist bis 10 s nach der letzten Eingabe.</translation>
    </message>
    <message>
        <source>How long each bob rises.</source>
        <translation>Wie lange jedes Wippen steigt.</translation>
    </message>
    <message>
        <source>How long it lies before it gets up.</source>
        <translation>Wie lange es liegt, bevor es aufsteht.</translation>
    </message>
    <message>
        <source>How long it shows.</source>
        <translation>Wie lange es zu sehen ist.</translation>
    </message>
    <message>
        <source>How long the view takes to come here from elsewhere.</source>
        <translation>Wie lange die Ansicht von anderswo hierher braucht.</translation>
    </message>
    <message>
        <source>How loud music and effects are, and how they carry.</source>
        <translation>Wie laut Musik und Effekte sind und wie weit sie tragen.</translation>
    </message>
    <message>
        <source>How many are full.</source>
        <translation>Wie viele voll sind.</translation>
    </message>
    <message>
        <source>How many columns the map that it came from numbers its tiles by.</source>
        <translation>Nach wie vielen Spalten die Ursprungskarte seine Kacheln nummeriert.</translation>
    </message>
    <message>
        <source>How many fish. The first is the entity itself, and the others look like it.</source>
        <translation>Wie viele Fische. Der erste ist das Objekt selbst, die anderen sehen aus wie es.</translation>
    </message>
    <message>
        <source>How many particles, even if the emitter is off.</source>
        <translation>Wie viele Partikel, auch wenn der Emitter aus ist.</translation>
    </message>
    <message>
        <source>How many pixels each of the font&apos;s covers.</source>
        <translation>Wie viele Pixel jedes Pixel der Schrift bedeckt.</translation>
    </message>
    <message>
        <source>How many pixels one world unit, u, covers.</source>
        <translation>Wie viele Pixel eine Welteinheit u bedeckt.</translation>
    </message>
    <message>
        <source>How many places the row has.</source>
        <translation>Wie viele Plätze die Reihe hat.</translation>
    </message>
    <message>
        <source>How many there were.</source>
        <translation>Wie viele es waren.</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Wie viele.</translation>
    </message>
    <message>
        <source>How much a tentacle writhes.</source>
        <translation>Wie sehr sich ein Tentakel windet.</translation>
    </message>
    <message>
        <source>How much ambient and point lights colour it.</source>
        <translation>Wie sehr Umgebungslicht und Punktlichter es färben.</translation>
    </message>
    <message>
        <source>How much each goes its own way.</source>
        <translation>Wie sehr jeder seinen eigenen Weg geht.</translation>
    </message>
    <message>
        <source>How much each step&apos;s length, height and timing vary. Monsters have a lot.</source>
        <translation>Wie sehr Länge, Höhe und Takt jedes Schritts schwanken. Monster haben viel davon.</translation>
    </message>
    <message>
        <source>How much it makes for their middle.</source>
        <translation>Wie sehr er zu ihrer Mitte strebt.</translation>
    </message>
    <message>
        <source>How much it swims the way that they do.</source>
        <translation>Wie sehr er in ihre Richtung schwimmt.</translation>
    </message>
    <message>
        <source>How much of it hangs in the air, which shows even by day.</source>
        <translation>Wie viel davon in der Luft hängt, was auch bei Tag zu sehen ist.</translation>
    </message>
    <message>
        <source>How much of the change shows. 0 is none.</source>
        <translation>Wie viel von der Änderung zu sehen ist. 0 ist nichts.</translation>
    </message>
    <message>
        <source>How much slopes bend what lies below, by up to 7 pixels.</source>
        <translation>Wie sehr Neigungen brechen, was darunter liegt, um bis zu 7 Pixel.</translation>
    </message>
    <message>
        <source>How much water dulls sound. 0 is not at all.</source>
        <translation>Wie sehr Wasser den Klang dämpft. 0 ist gar nicht.</translation>
    </message>
    <message>
        <source>How much. Damage below 0 heals, and a shake is in pixels.</source>
        <translation>Wie viel. Schaden unter 0 heilt, und Wackeln ist in Pixeln.</translation>
    </message>
    <message>
        <source>How often it is played.</source>
        <translation>Wie oft es gespielt wird.</translation>
    </message>
    <message>
        <source>How pixels become text. Smallest tries each, and compares them zipped.</source>
        <translation>Wie Pixel zu Text werden. „Kleinste“ probiert jede und vergleicht sie gezippt.</translation>
    </message>
    <message>
        <source>How quickly it gets going, and stops.</source>
        <translation>Wie schnell es in Gang kommt und anhält.</translation>
    </message>
    <message>
        <source>How quickly it slows. It coasts speed / drag.</source>
        <translation>Wie schnell es langsamer wird. Es gleitet Tempo / Widerstand weit.</translation>
    </message>
    <message>
        <source>How quickly things stop spinning.</source>
        <translation>Wie schnell Dinge aufhören, sich zu drehen.</translation>
    </message>
    <message>
        <source>How quickly things take on the liquid&apos;s velocity, on each axis. A body that enters at speed v coasts v / drag.</source>
        <translation>Wie schnell Dinge je Achse die Geschwindigkeit der Flüssigkeit annehmen. Ein Körper, der mit Tempo v eintaucht, gleitet v / Widerstand weit.</translation>
    </message>
    <message>
        <source>How quickly things with mass slow down.</source>
        <translation>Wie schnell Dinge mit Masse langsamer werden.</translation>
    </message>
    <message>
        <source>How the feet move.</source>
        <translation>Wie sich die Füße bewegen.</translation>
    </message>
    <message>
        <source>How the legs are drawn.</source>
        <translation>Wie die Beine gezeichnet werden.</translation>
    </message>
    <message>
        <source>How the value goes on to the next key.</source>
        <translation>Wie der Wert zum nächsten Keyframe übergeht.</translation>
    </message>
    <message>
        <source>How they carry a body that has mass.</source>
        <translation>Wie sie einen Körper mit Masse tragen.</translation>
    </message>
    <message>
        <source>However fast it goes, it bends no further. 0 sets no cap.</source>
        <translation>Wie schnell es auch wird, weiter biegt es sich nicht. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Hurts what touches it.</source>
        <translation>Verletzt, was es berührt.</translation>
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
        <translation>Bild</translation>
    </message>
    <message>
        <source>Imported columns</source>
        <translation>Importierte Spalten</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Hinein</translation>
    </message>
    <message>
        <source>In a level, an entity&apos;s id, or nothing for the level itself. In a sprite, a part of the entity that plays it, or nothing for that entity itself.</source>
        <translation>In einem Level die ID eines Objekts, oder nichts für das Level selbst. In einem Sprite ein Teil des abspielenden Objekts, oder nichts für dieses selbst.</translation>
    </message>
    <message>
        <source>In a sheet, 1000 times its row plus its column.</source>
        <translation>In einem Blatt 1000 mal ihre Zeile plus ihre Spalte.</translation>
    </message>
    <message>
        <source>In beats a minute, for palettes that change on the beat.</source>
        <translation>In Schlägen pro Minute, für Paletten, die im Takt wechseln.</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>Im Vordergrund</translation>
    </message>
    <message>
        <source>In its loop. With more, the net moves further.</source>
        <translation>In ihrer Schleife. Mit mehr bewegt sich das Netz weiter.</translation>
    </message>
    <message>
        <source>In liquid</source>
        <translation>In Flüssigkeit</translation>
    </message>
    <message>
        <source>In order of time.</source>
        <translation>Nach Zeit geordnet.</translation>
    </message>
    <message>
        <source>In the order of their indices.</source>
        <translation>In der Reihenfolge ihrer Indizes.</translation>
    </message>
    <message>
        <source>In the world it is centred on the entity. Otherwise it is fixed to the screen.</source>
        <translation>In der Welt ist es auf das Objekt zentriert. Sonst haftet es am Bildschirm.</translation>
    </message>
    <message>
        <source>In which overlapping tiles are drawn.</source>
        <translation>In der sich überlappende Kacheln gezeichnet werden.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Indexed</source>
        <translation>Indiziert</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>Input action</source>
        <translation>Eingabeaktion</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>Einzug</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instrumente</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Interact</source>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Invulnerability</source>
        <translation>Schutzzeit</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Is kept at the points that are left, for a gauge or a rule.</source>
        <translation>Enthält stets die übrigen Punkte, für eine Anzeige oder Regel.</translation>
    </message>
    <message>
        <source>Is shown on a miss, in place of the usual word.</source>
        <translation>Erscheint bei einem Fehler anstelle des üblichen Worts.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>It also turns this far from its start. 0 sets no limit.</source>
        <translation>Es wendet auch in dieser Entfernung vom Start. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>It bends as if it always swam this fast.</source>
        <translation>Es biegt sich, als schwämme es immer so schnell.</translation>
    </message>
    <message>
        <source>It can still jump this long after walking off a ledge.</source>
        <translation>Es kann noch so lange springen, nachdem es über eine Kante gelaufen ist.</translation>
    </message>
    <message>
        <source>It dies away at this distance.</source>
        <translation>In dieser Entfernung verlischt es.</translation>
    </message>
    <message>
        <source>It dies away this far below its top. 0 is never.</source>
        <translation>So weit unter der Oberkante verlischt sie. 0 ist nie.</translation>
    </message>
    <message>
        <source>It dies once something that moves has squeezed it by this share of its size.</source>
        <translation>Es stirbt, sobald etwas Bewegtes es um diesen Anteil seiner Größe gequetscht hat.</translation>
    </message>
    <message>
        <source>It fades out over this last part of its life. 0 pops.</source>
        <translation>Es blendet über diesen letzten Teil seines Lebens aus. Bei 0 platzt es.</translation>
    </message>
    <message>
        <source>It falls in line behind those that followed the same entity before it.</source>
        <translation>Es reiht sich hinter denen ein, die demselben Objekt schon folgen.</translation>
    </message>
    <message>
        <source>It fires only once on each visit to the level.</source>
        <translation>Sie greift nur einmal je Besuch des Levels.</translation>
    </message>
    <message>
        <source>It first affects the tick after this one.</source>
        <translation>Sie wirkt erstmals im Tick nach diesem.</translation>
    </message>
    <message>
        <source>It has been playing for at least this long.</source>
        <translation>Sie läuft seit mindestens dieser Zeit.</translation>
    </message>
    <message>
        <source>It has been playing for less than this. 0 sets no limit.</source>
        <translation>Sie läuft seit weniger als dieser Zeit. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>It is locked unless all hold.</source>
        <translation>Sie ist verschlossen, solange nicht alle gelten.</translation>
    </message>
    <message>
        <source>It is panned, fades with distance and is muffled under water. Switch it off for the interface.</source>
        <translation>Er hat ein Panorama, wird mit der Entfernung leiser und unter Wasser dumpf. Für die Oberfläche ausschalten.</translation>
    </message>
    <message>
        <source>It is removed after this long. 0 is never.</source>
        <translation>Es wird nach dieser Zeit entfernt. 0 ist nie.</translation>
    </message>
    <message>
        <source>It is removed when it hits a victim or a wall, as a projectile is.</source>
        <translation>Es wird wie ein Geschoss entfernt, wenn es ein Opfer oder eine Wand trifft.</translation>
    </message>
    <message>
        <source>It is stretched to last this many beats, and a sprite&apos;s loop keeps in step with the level&apos;s beat. With 0 it goes by the clock.</source>
        <translation>Sie wird auf so viele Schläge gedehnt, und die Schleife eines Sprites bleibt im Takt des Levels. Bei 0 geht sie nach der Uhr.</translation>
    </message>
    <message>
        <source>It must come true.</source>
        <translation>Sie muss wahr werden.</translation>
    </message>
    <message>
        <source>It only chases what is this near. 0 sets no limit.</source>
        <translation>Es jagt nur, was so nah ist. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>It only has the view while the player is inside it.</source>
        <translation>Sie hat die Ansicht nur, solange der Spieler in ihr ist.</translation>
    </message>
    <message>
        <source>It only hurts what has this tag, prefab or id. Without one, only players.</source>
        <translation>Es verletzt nur, was dieses Tag, Prefab oder diese ID hat. Sonst nur Spieler.</translation>
    </message>
    <message>
        <source>It only stops what comes from above. A player drops through with Down and jump.</source>
        <translation>Sie hält nur auf, was von oben kommt. Ein Spieler fällt mit Runter und Sprung hindurch.</translation>
    </message>
    <message>
        <source>It starts as if it had been running this long.</source>
        <translation>Er beginnt, als liefe er schon so lange.</translation>
    </message>
    <message>
        <source>It stays within the edge and the shores of its ripples.</source>
        <translation>Es bleibt innerhalb von Rand und Ufern seiner Wellen.</translation>
    </message>
    <message>
        <source>It swims to wherever the player clicks.</source>
        <translation>Es schwimmt dorthin, wo der Spieler klickt.</translation>
    </message>
    <message>
        <source>It turns away from those that are this near.</source>
        <translation>Er wendet sich von denen ab, die so nah sind.</translation>
    </message>
    <message>
        <source>Its animations.</source>
        <translation>Seine Animationen.</translation>
    </message>
    <message>
        <source>Its cells refer to these by position.</source>
        <translation>Ihre Zellen verweisen über die Position auf diese.</translation>
    </message>
    <message>
        <source>Its colours go from trough to crest. Clear ones are skipped.</source>
        <translation>Ihre Farben reichen vom Tal zum Kamm. Transparente werden übersprungen.</translation>
    </message>
    <message>
        <source>Its cutscenes.</source>
        <translation>Seine Zwischensequenzen.</translation>
    </message>
    <message>
        <source>Its entity layer. Without one it is in front of all.</source>
        <translation>Seine Objektebene. Ohne eine liegt es vor allem.</translation>
    </message>
    <message>
        <source>Its file left the frequency empty, which ZzFXM plays as silence.</source>
        <translation>Seine Datei lässt die Frequenz leer, was ZzFXM als Stille spielt.</translation>
    </message>
    <message>
        <source>Its height.</source>
        <translation>Seine Höhe.</translation>
    </message>
    <message>
        <source>Its id.</source>
        <translation>Seine ID.</translation>
    </message>
    <message>
        <source>Its own picture, in place of the sheet&apos;s.</source>
        <translation>Ihr eigenes Bild, anstelle dessen im Blatt.</translation>
    </message>
    <message>
        <source>Its path, such as sprite.opacity or colors.3. Keys on transform.position and transform.rotation are offsets from where the entity is placed.</source>
        <translation>Ihr Pfad, etwa sprite.opacity oder colors.3. Keyframes auf transform.position und transform.rotation sind Versätze zur Lage des Objekts.</translation>
    </message>
    <message>
        <source>Its path, such as sprite.opacity.</source>
        <translation>Ihr Pfad, etwa sprite.opacity.</translation>
    </message>
    <message>
        <source>Its tempo.</source>
        <translation>Sein Tempo.</translation>
    </message>
    <message>
        <source>Its thickness at the foot.</source>
        <translation>Seine Dicke am Fuß.</translation>
    </message>
    <message>
        <source>Its title, author and licence.</source>
        <translation>Titel, Urheber und Lizenz.</translation>
    </message>
    <message>
        <source>Its top left, with y counted downwards.</source>
        <translation>Seine linke obere Ecke, mit y nach unten gezählt.</translation>
    </message>
    <message>
        <source>Its value in a new game.</source>
        <translation>Ihr Wert in einem neuen Spiel.</translation>
    </message>
    <message>
        <source>Its value, if that is a colour.</source>
        <translation>Ihr Wert, wenn er eine Farbe ist.</translation>
    </message>
    <message>
        <source>Its value, if that is a file&apos;s path.</source>
        <translation>Ihr Wert, wenn er ein Dateipfad ist.</translation>
    </message>
    <message>
        <source>Its value, if that is a number.</source>
        <translation>Ihr Wert, wenn er eine Zahl ist.</translation>
    </message>
    <message>
        <source>Its value, if that is a place.</source>
        <translation>Ihr Wert, wenn er ein Ort ist.</translation>
    </message>
    <message>
        <source>Its value, if that is a whole number.</source>
        <translation>Ihr Wert, wenn er eine ganze Zahl ist.</translation>
    </message>
    <message>
        <source>Its value, if that is an entity&apos;s id.</source>
        <translation>Ihr Wert, wenn er die ID eines Objekts ist.</translation>
    </message>
    <message>
        <source>Its value, if that is text.</source>
        <translation>Ihr Wert, wenn er Text ist.</translation>
    </message>
    <message>
        <source>Its value, if that is true or false.</source>
        <translation>Ihr Wert, wenn er wahr oder falsch ist.</translation>
    </message>
    <message>
        <source>Its width.</source>
        <translation>Seine Breite.</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Judges key presses against the beat.</source>
        <translation>Wertet Tastendrücke nach dem Takt.</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>Sprungpuffer</translation>
    </message>
    <message>
        <source>Jump cut</source>
        <translation>Sprungabbruch</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>Jump scale factor</source>
        <translation>Sprungfaktor</translation>
    </message>
    <message>
        <source>Keeps it from being edited by accident.</source>
        <translation>Schützt vor versehentlichem Bearbeiten.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Kg</source>
        <translation>Kg</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Knees</source>
        <translation>Knie</translation>
    </message>
    <message>
        <source>Knockback</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Latency variable</source>
        <translation>Latenzvariable</translation>
    </message>
    <message>
        <source>Latin-1</source>
        <translation>Latin-1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Lead in</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leaves out the assets that no level needs.</source>
        <translation>Lässt die Assets weg, die kein Level braucht.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Left down</source>
        <translation>Links, abwärts</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Linke Schultertaste</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Linker Trigger</translation>
    </message>
    <message>
        <source>Left up</source>
        <translation>Links, aufwärts</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Beine</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Less than</source>
        <translation>Kleiner als</translation>
    </message>
    <message>
        <source>Lets it fall, float and be pushed.</source>
        <translation>Lässt es fallen, treiben und geschoben werden.</translation>
    </message>
    <message>
        <source>Lets it take several hits.</source>
        <translation>Lässt es mehrere Treffer aushalten.</translation>
    </message>
    <message>
        <source>Letting go of jump keeps this share of the rising speed. 1 makes every jump full.</source>
        <translation>Loslassen der Sprungtaste behält diesen Anteil des Steigtempos. Bei 1 ist jeder Sprung voll.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Lights what is near it.</source>
        <translation>Beleuchtet seine Umgebung.</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>Gliedmaßen</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Linear gain.</source>
        <translation>Linearer Pegel.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Lines and polygons that ripples reflect off.</source>
        <translation>Linien und Polygone, an denen Wellen reflektieren.</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Beleuchtet</translation>
    </message>
    <message>
        <source>Lock palette</source>
        <translation>Palette erzwingen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>Schleifenende</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>Schleifenanfang</translation>
    </message>
    <message>
        <source>Loop step</source>
        <translation>Schleifenschritt</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>Loose tiles</source>
        <translation>Lose Kacheln</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Verlieren</translation>
    </message>
    <message>
        <source>Lose level</source>
        <translation>Level bei Niederlage</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Verliert</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>Verlustfrei</translation>
    </message>
    <message>
        <source>Low down</source>
        <translation>Flach, fallend</translation>
    </message>
    <message>
        <source>Low up</source>
        <translation>Flach, steigend</translation>
    </message>
    <message>
        <source>Makes it solid.</source>
        <translation>Macht es fest.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Abbilden</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Max bend</source>
        <translation>Größte Biegung</translation>
    </message>
    <message>
        <source>Measures latency and judges nothing: the player taps along with the beat, and the latency variable is set.</source>
        <translation>Misst die Latenz und wertet nichts: der Spieler klopft im Takt mit, und die Latenzvariable wird gesetzt.</translation>
    </message>
    <message>
        <source>Merge duplicates</source>
        <translation>Doppelte vereinen</translation>
    </message>
    <message>
        <source>Merged strays, and a map&apos;s colour key.</source>
        <translation>Zusammengeführte Streufarben und der Farbschlüssel einer Karte.</translation>
    </message>
    <message>
        <source>Min depth</source>
        <translation>Mindesttiefe</translation>
    </message>
    <message>
        <source>Mirrors it left to right.</source>
        <translation>Spiegelt es von links nach rechts.</translation>
    </message>
    <message>
        <source>Mirrors it left to right. Art should face right.</source>
        <translation>Spiegelt es von links nach rechts. Grafik sollte nach rechts blicken.</translation>
    </message>
    <message>
        <source>Mirrors it top to bottom.</source>
        <translation>Spiegelt es von oben nach unten.</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Miss text</source>
        <translation>Text bei Fehler</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mischpult</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Modulation</source>
        <translation>Modulation</translation>
    </message>
    <message>
        <source>More than</source>
        <translation>Größer als</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move camera</source>
        <translation>Kamera bewegen</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Moves every picture right and down from its cell.</source>
        <translation>Verschiebt jedes Bild von seiner Zelle nach rechts und unten.</translation>
    </message>
    <message>
        <source>Moves it to and fro through points.</source>
        <translation>Bewegt es durch Punkte hin und her.</translation>
    </message>
    <message>
        <source>Moves its picture, and its tiles&apos; collision too.</source>
        <translation>Verschiebt ihr Bild und auch die Kollision ihrer Kacheln.</translation>
    </message>
    <message>
        <source>Moves the picture and nothing else.</source>
        <translation>Verschiebt das Bild und sonst nichts.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>In Bewegung</translation>
    </message>
    <message>
        <source>Muffling</source>
        <translation>Dumpfheit</translation>
    </message>
    <message>
        <source>Multiplies its colour, by stops in order of time.</source>
        <translation>Multipliziert seine Farbe, mit Marken in zeitlicher Folge.</translation>
    </message>
    <message>
        <source>Multiplies its colours.</source>
        <translation>Multipliziert seine Farben.</translation>
    </message>
    <message>
        <source>Multiplies its opacity, by points in order of time.</source>
        <translation>Multipliziert seine Deckkraft, mit Punkten in zeitlicher Folge.</translation>
    </message>
    <message>
        <source>Multiplies its size, by points in order of time.</source>
        <translation>Multipliziert seine Größe, mit Punkten in zeitlicher Folge.</translation>
    </message>
    <message>
        <source>Multiplies the channel&apos;s level.</source>
        <translation>Multipliziert den Pegel des Kanals.</translation>
    </message>
    <message>
        <source>Multiplies the font&apos;s colours.</source>
        <translation>Multipliziert die Farben der Schrift.</translation>
    </message>
    <message>
        <source>Multiplies the song&apos;s tempo, and leaves its pitch alone.</source>
        <translation>Multipliziert das Tempo des Songs, ohne die Tonhöhe zu ändern.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Names that rules and hazards can ask for.</source>
        <translation>Namen, nach denen Regeln und Gefahren fragen können.</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natürlich</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Never dies</source>
        <translation>Stirbt nie</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Not equal to</source>
        <translation>Ungleich</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>Nummeriert</translation>
    </message>
    <message>
        <source>Of a cell.</source>
        <translation>Einer Zelle.</translation>
    </message>
    <message>
        <source>Of all the lanes together.</source>
        <translation>Aller Bahnen zusammen.</translation>
    </message>
    <message>
        <source>Of each tile in the sheet.</source>
        <translation>Jeder Kachel im Blatt.</translation>
    </message>
    <message>
        <source>Of every second leg, on the far side.</source>
        <translation>Jedes zweiten Beins, auf der abgewandten Seite.</translation>
    </message>
    <message>
        <source>Of its grid.</source>
        <translation>Ihres Rasters.</translation>
    </message>
    <message>
        <source>Of its notes.</source>
        <translation>Ihrer Noten.</translation>
    </message>
    <message>
        <source>Of still water.</source>
        <translation>Des stillen Wassers.</translation>
    </message>
    <message>
        <source>Of the bytes that were read.</source>
        <translation>Der gelesenen Bytes.</translation>
    </message>
    <message>
        <source>Of the frames that had one.</source>
        <translation>Der Frames, die einen hatten.</translation>
    </message>
    <message>
        <source>Of the highest ripples.</source>
        <translation>Der höchsten Wellen.</translation>
    </message>
    <message>
        <source>Of the lowest.</source>
        <translation>Der niedrigsten.</translation>
    </message>
    <message>
        <source>Of the near legs.</source>
        <translation>Der vorderen Beine.</translation>
    </message>
    <message>
        <source>Of the song that was read.</source>
        <translation>Des gelesenen Songs.</translation>
    </message>
    <message>
        <source>Of the wave that a hard splash makes. 0 keeps the surface flat.</source>
        <translation>Der Woge eines harten Platschers. 0 hält die Oberfläche glatt.</translation>
    </message>
    <message>
        <source>Offbeat combo</source>
        <translation>Offbeat-Kombo</translation>
    </message>
    <message>
        <source>Offbeat good</source>
        <translation>Offbeat gut</translation>
    </message>
    <message>
        <source>Offbeat perfect</source>
        <translation>Offbeat perfekt</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>On a ladder.</source>
        <translation>Auf einer Leiter.</translation>
    </message>
    <message>
        <source>On death</source>
        <translation>Beim Tod</translation>
    </message>
    <message>
        <source>On save</source>
        <translation>Beim Speichern</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Eine</translation>
    </message>
    <message>
        <source>One for each channel. The first sets the pattern&apos;s length.</source>
        <translation>Eine je Kanal. Die erste bestimmt die Länge des Patterns.</translation>
    </message>
    <message>
        <source>One for each row. 0 holds, a whole number starts a note, below 0 stops it, and a fraction quietens it.</source>
        <translation>Eine je Zeile. 0 hält, eine ganze Zahl beginnt eine Note, unter 0 beendet sie, und ein Bruchteil macht sie leiser.</translation>
    </message>
    <message>
        <source>One number for each channel, such as x and y, or red, green, blue and alpha from 0 to 255. A switch is 0 or 1.</source>
        <translation>Eine Zahl je Kanal, etwa x und y, oder Rot, Grün, Blau und Alpha von 0 bis 255. Ein Schalter ist 0 oder 1.</translation>
    </message>
    <message>
        <source>One of the level&apos;s, which plays from its start.</source>
        <translation>Eine des Levels, die von vorn abspielt.</translation>
    </message>
    <message>
        <source>One that had the colour, counted row by row; -1 for none.</source>
        <translation>Eines, das die Farbe hatte, zeilenweise gezählt; -1 für keines.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Einseitig</translation>
    </message>
    <message>
        <source>Only this lane sets it off, counted from 1. 0 is any.</source>
        <translation>Nur diese Bahn löst sie aus, ab 1 gezählt. 0 ist jede.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Opacity over life</source>
        <translation>Deckkraft im Leben</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Geordnet</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Oscillation</source>
        <translation>Schwingung</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Otherwise its tiles are only scenery.</source>
        <translation>Sonst sind ihre Kacheln nur Kulisse.</translation>
    </message>
    <message>
        <source>Otherwise only walls turn it, and it walks off ledges.</source>
        <translation>Sonst wendet es nur an Wänden und läuft über Kanten.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Heraus</translation>
    </message>
    <message>
        <source>Out of liquid</source>
        <translation>Außerhalb der Flüssigkeit</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Nach außen</translation>
    </message>
    <message>
        <source>Over life</source>
        <translation>Über das Leben</translation>
    </message>
    <message>
        <source>Overrides single values of any liquid that it is in.</source>
        <translation>Überschreibt einzelne Werte jeder Flüssigkeit, in der es ist.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Zwischenraum</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Seitengröße</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Palettes to choose from, in place of each texture&apos;s own.</source>
        <translation>Paletten zur Auswahl, anstelle der eigenen jeder Textur.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Panorama</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>Parallax origin</source>
        <translation>Parallaxe-Ursprung</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Übergeordnet</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Pass each colour on to the next index, step through other colours and back, blend through them and back, or jump to one and die away.</source>
        <translation>Jede Farbe zum nächsten Index weiterreichen, durch andere Farben und zurück schreiten, durch sie und zurück überblenden, oder zu einer springen und abklingen.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Pattern</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patterns</translation>
    </message>
    <message>
        <source>Patterns that are each as likely to play in its place.</source>
        <translation>Patterns, die jeweils ebenso wahrscheinlich an seiner Stelle spielen.</translation>
    </message>
    <message>
        <source>Pause level</source>
        <translation>Pausenlevel</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Perfect points</source>
        <translation>Punkte für Perfekt</translation>
    </message>
    <message>
        <source>Perfect window</source>
        <translation>Fenster für Perfekt</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Ping pong</source>
        <translation>Hin und her</translation>
    </message>
    <message>
        <source>Pitch jump</source>
        <translation>Tonsprung</translation>
    </message>
    <message>
        <source>Pitch jump time</source>
        <translation>Tonsprungzeit</translation>
    </message>
    <message>
        <source>Pitchless</source>
        <translation>Ohne Tonhöhe</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Pivots</source>
        <translation>Drehpunkte</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Pixels per unit</source>
        <translation>Pixel je Einheit</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play sound</source>
        <translation>Klang abspielen</translation>
    </message>
    <message>
        <source>Play timeline</source>
        <translation>Zeitleiste abspielen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Plays a song, and sets the level&apos;s beat.</source>
        <translation>Spielt einen Song und gibt den Takt des Levels vor.</translation>
    </message>
    <message>
        <source>Plays in place of the synthesiser, at the volume and with the randomness.</source>
        <translation>Spielt anstelle des Synthesizers, mit dessen Lautstärke und Zufall.</translation>
    </message>
    <message>
        <source>Plays when its note is hit or demonstrated.</source>
        <translation>Erklingt, wenn ihre Note getroffen oder vorgemacht wird.</translation>
    </message>
    <message>
        <source>Plays while this is where the player would return.</source>
        <translation>Spielt, solange der Spieler hierher zurückkehren würde.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points a particle&apos;s right side the way that it moves.</source>
        <translation>Richtet die rechte Seite eines Partikels in seine Flugrichtung.</translation>
    </message>
    <message>
        <source>Points are added to this.</source>
        <translation>Hierzu werden Punkte addiert.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Linienzug</translation>
    </message>
    <message>
        <source>Pops</source>
        <translation>Platzt</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Position is measured from the entity, not from the origin.</source>
        <translation>Die Position wird vom Objekt aus gemessen, nicht vom Ursprung.</translation>
    </message>
    <message>
        <source>Position rotation</source>
        <translation>Position dreht mit</translation>
    </message>
    <message>
        <source>Position turns and mirrors with the entity.</source>
        <translation>Die Position dreht und spiegelt sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>Positional</source>
        <translation>Räumlich</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorherige</translation>
    </message>
    <message>
        <source>Prewarm</source>
        <translation>Vorwärmen</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Properties that change over time.</source>
        <translation>Eigenschaften, die sich mit der Zeit ändern.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Pulls everything with mass outside liquids.</source>
        <translation>Zieht an allem mit Masse außerhalb von Flüssigkeiten.</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Reiht sich ein</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Randomness</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Reaching it restores the player&apos;s health.</source>
        <translation>Wer ihn erreicht, bekommt seine Gesundheit zurück.</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Umfärben</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Reduce to the limit, keep full colour, index only if nothing is lost, or map onto the sprite&apos;s palette.</source>
        <translation>Auf die Grenze reduzieren, Vollfarbe behalten, nur verlustfrei indizieren oder auf die Palette des Sprites abbilden.</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>Brechung</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Ausklang</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Repeat time</source>
        <translation>Wiederholzeit</translation>
    </message>
    <message>
        <source>Repeat x</source>
        <translation>In x wiederholen</translation>
    </message>
    <message>
        <source>Repeat y</source>
        <translation>In y wiederholen</translation>
    </message>
    <message>
        <source>Repeats each frame&apos;s edge outwards, against bleeding.</source>
        <translation>Wiederholt den Rand jedes Frames nach außen, gegen Ausbluten.</translation>
    </message>
    <message>
        <source>Repeats the picture above and below.</source>
        <translation>Wiederholt das Bild darüber und darunter.</translation>
    </message>
    <message>
        <source>Repeats the picture to the left and right.</source>
        <translation>Wiederholt das Bild links und rechts.</translation>
    </message>
    <message>
        <source>Replaces the held actions: left, right, up, down, jump, boost, pause and the project&apos;s own.</source>
        <translation>Ersetzt die gehaltenen Aktionen: left, right, up, down, jump, boost, pause und die des Projekts.</translation>
    </message>
    <message>
        <source>Respawn delay</source>
        <translation>Zeit bis zur Rückkehr</translation>
    </message>
    <message>
        <source>Respawns</source>
        <translation>Kehrt zurück</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Ruhezeit</translation>
    </message>
    <message>
        <source>Restart level</source>
        <translation>Level neu starten</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>Rhythmus</translation>
    </message>
    <message>
        <source>Riffs</source>
        <translation>Riffs</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Right down</source>
        <translation>Rechts, abwärts</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Rechte Schultertaste</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Rechter Trigger</translation>
    </message>
    <message>
        <source>Right up</source>
        <translation>Rechts, aufwärts</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Roam</source>
        <translation>Streifzug</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Rotates the other way, or makes a flash swell.</source>
        <translation>Rotiert andersherum oder lässt einen Blitz anschwellen.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Roughens the pitch.</source>
        <translation>Macht den Ton rauer.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Scales foot speed on the bottom of a liquid.</source>
        <translation>Skaliert das Lauftempo auf dem Grund einer Flüssigkeit.</translation>
    </message>
    <message>
        <source>Scales heights as they are drawn. 0 leaves only refraction.</source>
        <translation>Skaliert Höhen beim Zeichnen. Bei 0 bleibt nur die Brechung.</translation>
    </message>
    <message>
        <source>Scales swim speed while boost is held.</source>
        <translation>Skaliert das Schwimmtempo, solange Schub gehalten wird.</translation>
    </message>
    <message>
        <source>Scales the angle while the swimmer boosts.</source>
        <translation>Skaliert den Winkel, solange der Schwimmer Schub gibt.</translation>
    </message>
    <message>
        <source>Scales the frequency while the swimmer boosts.</source>
        <translation>Skaliert die Frequenz, solange der Schwimmer Schub gibt.</translation>
    </message>
    <message>
        <source>Scales the ripple of a click.</source>
        <translation>Skaliert die Welle eines Klicks.</translation>
    </message>
    <message>
        <source>Scales the ripple of something falling or swimming in.</source>
        <translation>Skaliert die Welle von etwas, das hineinfällt oder hineinschwimmt.</translation>
    </message>
    <message>
        <source>Scales the ripples that it makes as it moves.</source>
        <translation>Skaliert die Wellen, die es in Bewegung macht.</translation>
    </message>
    <message>
        <source>Scales the speed of a jump from the bottom.</source>
        <translation>Skaliert das Tempo eines Sprungs vom Grund.</translation>
    </message>
    <message>
        <source>Scales the waves of what moves along the surface.</source>
        <translation>Skaliert die Wogen dessen, was sich an der Oberfläche bewegt.</translation>
    </message>
    <message>
        <source>Scales their speed as they flee.</source>
        <translation>Skaliert ihr Tempo auf der Flucht.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Score variable</source>
        <translation>Punktevariable</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Seen from above: nothing falls, and at equal z what is lower is in front.</source>
        <translation>Von oben gesehen: nichts fällt, und bei gleichem z liegt Tieferes vorn.</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Set mission</source>
        <translation>Auftrag setzen</translation>
    </message>
    <message>
        <source>Set property</source>
        <translation>Eigenschaft setzen</translation>
    </message>
    <message>
        <source>Set variable</source>
        <translation>Variable setzen</translation>
    </message>
    <message>
        <source>Settle rate</source>
        <translation>Einpendeln</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shadow offset</source>
        <translation>Schattenversatz</translation>
    </message>
    <message>
        <source>Shake camera</source>
        <translation>Kamera wackeln</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Shape curve</source>
        <translation>Formkurve</translation>
    </message>
    <message>
        <source>Shape size</source>
        <translation>Formgröße</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Schärfe</translation>
    </message>
    <message>
        <source>Shores</source>
        <translation>Ufer</translation>
    </message>
    <message>
        <source>Show dialogue</source>
        <translation>Dialog zeigen</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Shows words and variables.</source>
        <translation>Zeigt Wörter und Variablen.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Side-on, from the ground to the hips: at most nine tenths of the reach.</source>
        <translation>In Seitenansicht vom Boden bis zu den Hüften: höchstens neun Zehntel der Reichweite.</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Seitwärts</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Silences it.</source>
        <translation>Schaltet ihn stumm.</translation>
    </message>
    <message>
        <source>Silences the channels that are not solo.</source>
        <translation>Schaltet die Kanäle stumm, die nicht solo sind.</translation>
    </message>
    <message>
        <source>Single indices to show in other colours.</source>
        <translation>Einzelne Indizes, die in anderen Farben erscheinen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size over life</source>
        <translation>Größe im Leben</translation>
    </message>
    <message>
        <source>Sizes the picture, and not the collider.</source>
        <translation>Skaliert das Bild, nicht die Kollisionsform.</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Slope down</source>
        <translation>Schräge, fallend</translation>
    </message>
    <message>
        <source>Slope up</source>
        <translation>Schräge, steigend</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Kleinste</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Jeder</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Song</translation>
    </message>
    <message>
        <source>Song end</source>
        <translation>Songende</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Sounds, particles and triggers.</source>
        <translation>Klänge, Partikel und Auslöser.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Spawn rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Verbraucht sich</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Platscher</translation>
    </message>
    <message>
        <source>Splash sound</source>
        <translation>Platschklang</translation>
    </message>
    <message>
        <source>Splash volume</source>
        <translation>Platschlautstärke</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Sprites in place of the plain lanes.</source>
        <translation>Sprites anstelle der schlichten Bahnen.</translation>
    </message>
    <message>
        <source>Sprites to choose from. Without any, a particle is a dot.</source>
        <translation>Sprites zur Auswahl. Ohne sie ist ein Partikel ein Punkt.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Standing on something.</source>
        <translation>Steht auf etwas.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Stay as placed, mirror when going left, or also point along the path.</source>
        <translation>Wie platziert bleiben, sich nach links spiegeln oder auch dem Pfad entlang zeigen.</translation>
    </message>
    <message>
        <source>Stay as placed, mirror when going left, or point where it looks. A sprite with directions picks a sequence instead.</source>
        <translation>Wie platziert bleiben, sich nach links spiegeln oder in Blickrichtung zeigen. Ein Sprite mit Richtungen wählt stattdessen eine Sequenz.</translation>
    </message>
    <message>
        <source>Stay at the end, start again, or go back and forth.</source>
        <translation>Am Ende bleiben, neu beginnen oder hin und her laufen.</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Steilste Schräge</translation>
    </message>
    <message>
        <source>Step sound</source>
        <translation>Schrittklang</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittdauer</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifheit</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Still</translation>
    </message>
    <message>
        <source>Stomp bounce</source>
        <translation>Stampfabprall</translation>
    </message>
    <message>
        <source>Stompable</source>
        <translation>Zertretbar</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnen</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittlänge</translation>
    </message>
    <message>
        <source>Stumble</source>
        <translation>Stolpern</translation>
    </message>
    <message>
        <source>Stun</source>
        <translation>Betäubung</translation>
    </message>
    <message>
        <source>Stunned by a hit, or dead.</source>
        <translation>Von einem Treffer betäubt oder tot.</translation>
    </message>
    <message>
        <source>Submerged</source>
        <translation>Untergetaucht</translation>
    </message>
    <message>
        <source>Such as title or author.</source>
        <translation>Etwa Titel oder Urheber.</translation>
    </message>
    <message>
        <source>Surface colour</source>
        <translation>Oberflächenfarbe</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Sustain</source>
        <translation>Haltezeit</translation>
    </message>
    <message>
        <source>Sustain volume</source>
        <translation>Haltepegel</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Ersetzungen</translation>
    </message>
    <message>
        <source>Swaps its axes, before any mirroring.</source>
        <translation>Vertauscht ihre Achsen, vor jedem Spiegeln.</translation>
    </message>
    <message>
        <source>Swell</source>
        <translation>Dünung</translation>
    </message>
    <message>
        <source>Swim speed</source>
        <translation>Schwimmtempo</translation>
    </message>
    <message>
        <source>Swim style</source>
        <translation>Schwimmstil</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Schwimmt</translation>
    </message>
    <message>
        <source>Swimming up at the surface lifts it this slowly, and then it dips again.</source>
        <translation>Aufwärtsschwimmen an der Oberfläche hebt es so langsam, dann sinkt es wieder ein.</translation>
    </message>
    <message>
        <source>Swings the particles&apos; velocity to and fro.</source>
        <translation>Schwenkt die Geschwindigkeit der Partikel hin und her.</translation>
    </message>
    <message>
        <source>Swings there and back in a second.</source>
        <translation>Schwingungen pro Sekunde.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Taken off the time of each press, for delays that the sound device does not report.</source>
        <translation>Wird von der Zeit jedes Drucks abgezogen, für Verzögerungen, die das Audiogerät nicht meldet.</translation>
    </message>
    <message>
        <source>Takes over from gravity for everything with mass that touches it.</source>
        <translation>Ersetzt die Schwerkraft für alles mit Masse, das sie berührt.</translation>
    </message>
    <message>
        <source>Tap time</source>
        <translation>Tippzeit</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Taught</source>
        <translation>Vorgeführt</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>Tentakel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Text shows its value in place of {name}.</source>
        <translation>Text zeigt ihren Wert anstelle von {name}.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>The D. About twice the root of the stiffness is calm.</source>
        <translation>Das D. Etwa die doppelte Wurzel der Steifheit ist ruhig.</translation>
    </message>
    <message>
        <source>The P of a foot&apos;s PD controller: its acceleration for each unit off course.</source>
        <translation>Das P im PD-Regler eines Fußes: seine Beschleunigung je Einheit Abweichung.</translation>
    </message>
    <message>
        <source>The beats before the first note.</source>
        <translation>Die Schläge vor der ersten Note.</translation>
    </message>
    <message>
        <source>The burst comes again after this long. 0 is never.</source>
        <translation>Der Ausbruch kommt nach dieser Zeit wieder. 0 ist nie.</translation>
    </message>
    <message>
        <source>The burst comes on the level&apos;s beat, every this many beats. With 0 it goes by the clock.</source>
        <translation>Der Ausbruch kommt im Takt des Levels, alle so viele Schläge. Bei 0 geht er nach der Uhr.</translation>
    </message>
    <message>
        <source>The chance that it fires when it could.</source>
        <translation>Die Chance, dass sie greift, wenn sie könnte.</translation>
    </message>
    <message>
        <source>The change of slide in a second.</source>
        <translation>Die Änderung des Gleitens pro Sekunde.</translation>
    </message>
    <message>
        <source>The colour then.</source>
        <translation>Die Farbe zu dieser Zeit.</translation>
    </message>
    <message>
        <source>The damage that kills it.</source>
        <translation>Der Schaden, der es tötet.</translation>
    </message>
    <message>
        <source>The editor reads the file again whenever it changes.</source>
        <translation>Der Editor liest die Datei bei jeder Änderung neu.</translation>
    </message>
    <message>
        <source>The entity at which the player comes out; without one, the level&apos;s start.</source>
        <translation>Das Objekt, an dem der Spieler herauskommt; sonst der Start des Levels.</translation>
    </message>
    <message>
        <source>The entity&apos;s rotation is added to the particle&apos;s.</source>
        <translation>Die Drehung des Objekts wird zu der des Partikels addiert.</translation>
    </message>
    <message>
        <source>The entity&apos;s size multiplies position, velocity and the particle&apos;s size.</source>
        <translation>Die Größe des Objekts multipliziert Position, Geschwindigkeit und Partikelgröße.</translation>
    </message>
    <message>
        <source>The entity&apos;s velocity is added to the particle&apos;s.</source>
        <translation>Die Geschwindigkeit des Objekts wird zu der des Partikels addiert.</translation>
    </message>
    <message>
        <source>The export dialog&apos;s presets.</source>
        <translation>Die Vorlagen des Exportdialogs.</translation>
    </message>
    <message>
        <source>The export fails if it takes more bytes than this, zipped. 0 sets no limit.</source>
        <translation>Der Export scheitert, wenn er gezippt mehr Byte braucht. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>The factor then.</source>
        <translation>Der Faktor zu dieser Zeit.</translation>
    </message>
    <message>
        <source>The fall from full volume to the sustain volume.</source>
        <translation>Der Abfall von voller Lautstärke auf den Haltepegel.</translation>
    </message>
    <message>
        <source>The fall to silence.</source>
        <translation>Der Abfall bis zur Stille.</translation>
    </message>
    <message>
        <source>The file is one of a numbered series of frames.</source>
        <translation>Die Datei gehört zu einer nummerierten Folge von Frames.</translation>
    </message>
    <message>
        <source>The file that it was imported from, by its path from the project&apos;s folder.</source>
        <translation>Die Datei, aus der es importiert wurde, mit ihrem Pfad ab dem Projektordner.</translation>
    </message>
    <message>
        <source>The first is the root. The ids of the others are their part names.</source>
        <translation>Das erste ist die Wurzel. Die IDs der anderen sind ihre Teilnamen.</translation>
    </message>
    <message>
        <source>The first whose conditions all hold chooses the sequence.</source>
        <translation>Die erste, deren Bedingungen alle gelten, wählt die Sequenz.</translation>
    </message>
    <message>
        <source>The game&apos;s title.</source>
        <translation>Der Titel des Spiels.</translation>
    </message>
    <message>
        <source>The gamepad button that plays it.</source>
        <translation>Der Gamepad-Knopf, der sie spielt.</translation>
    </message>
    <message>
        <source>The good window for rows between beats.</source>
        <translation>Das Fenster für Gut bei Zeilen zwischen den Schlägen.</translation>
    </message>
    <message>
        <source>The height of slow waves that never stop.</source>
        <translation>Die Höhe langsamer Wogen, die nie aufhören.</translation>
    </message>
    <message>
        <source>The id of the entity that carries it. Its own transform is still in the world.</source>
        <translation>Die ID des Objekts, das es trägt. Seine eigene Lage gilt weiter in der Welt.</translation>
    </message>
    <message>
        <source>The id of the tile to show.</source>
        <translation>Die ID der Kachel, die gezeigt wird.</translation>
    </message>
    <message>
        <source>The key that plays it.</source>
        <translation>Die Taste, die sie spielt.</translation>
    </message>
    <message>
        <source>The latest that it may happen. 0 is the end of the replay.</source>
        <translation>Wann es spätestens geschehen muss. 0 ist das Ende des Replays.</translation>
    </message>
    <message>
        <source>The left of the cell that it would fill.</source>
        <translation>Der linke Rand der Zelle, die sie füllen würde.</translation>
    </message>
    <message>
        <source>The length of a straight leg.</source>
        <translation>Die Länge eines gestreckten Beins.</translation>
    </message>
    <message>
        <source>The level after the decay.</source>
        <translation>Der Pegel nach dem Abfall.</translation>
    </message>
    <message>
        <source>The level of all other sounds.</source>
        <translation>Der Pegel aller anderen Klänge.</translation>
    </message>
    <message>
        <source>The level of songs and of looped music.</source>
        <translation>Der Pegel von Songs und Musikschleifen.</translation>
    </message>
    <message>
        <source>The level that a sample of 32767 stands for.</source>
        <translation>Der Pegel, für den ein Sample von 32767 steht.</translation>
    </message>
    <message>
        <source>The level that it plays.</source>
        <translation>Das Level, das es spielt.</translation>
    </message>
    <message>
        <source>The level to go to.</source>
        <translation>Das Level, in das es geht.</translation>
    </message>
    <message>
        <source>The light on whatever is lit. White changes nothing.</source>
        <translation>Das Licht auf allem Beleuchteten. Weiß ändert nichts.</translation>
    </message>
    <message>
        <source>The light that it adds.</source>
        <translation>Das Licht, das es hinzufügt.</translation>
    </message>
    <message>
        <source>The line along its top.</source>
        <translation>Die Linie an ihrer Oberkante.</translation>
    </message>
    <message>
        <source>The longest side of a page. A sprite that needs more gets a larger one.</source>
        <translation>Die längste Kante einer Seite. Ein Sprite, das mehr braucht, bekommt eine größere.</translation>
    </message>
    <message>
        <source>The mix.</source>
        <translation>Die Abmischung.</translation>
    </message>
    <message>
        <source>The most colours.</source>
        <translation>Die Höchstzahl der Farben.</translation>
    </message>
    <message>
        <source>The most that live at once. Past it, the oldest die early.</source>
        <translation>Wie viele höchstens zugleich leben. Darüber sterben die ältesten früher.</translation>
    </message>
    <message>
        <source>The name of a timeline&apos;s trigger.</source>
        <translation>Der Name des Auslösers einer Zeitleiste.</translation>
    </message>
    <message>
        <source>The notes to hit, in order. With none, any key counts on any beat.</source>
        <translation>Die zu treffenden Noten, der Reihe nach. Ohne sie zählt jede Taste auf jedem Schlag.</translation>
    </message>
    <message>
        <source>The notes.</source>
        <translation>Die Noten.</translation>
    </message>
    <message>
        <source>The opacity of the shadows that floaters cast on it.</source>
        <translation>Die Deckkraft der Schatten, die Schwimmkörper darauf werfen.</translation>
    </message>
    <message>
        <source>The palette that it is a colour map for. Their indices are kept in step.</source>
        <translation>Die Palette, für die sie eine Farbtabelle ist. Ihre Indizes bleiben im Gleichschritt.</translation>
    </message>
    <message>
        <source>The perfect window for rows between beats.</source>
        <translation>Das Fenster für Perfekt bei Zeilen zwischen den Schlägen.</translation>
    </message>
    <message>
        <source>The period of the pitch&apos;s restart and of tremolo.</source>
        <translation>Die Periode des Neustarts der Tonhöhe und des Tremolos.</translation>
    </message>
    <message>
        <source>The pitch at the start.</source>
        <translation>Die Tonhöhe am Anfang.</translation>
    </message>
    <message>
        <source>The player keeps its value from one sitting to the next.</source>
        <translation>Der Player behält ihren Wert bis zum nächsten Mal.</translation>
    </message>
    <message>
        <source>The player moves this freely before the view does.</source>
        <translation>So frei bewegt sich der Spieler, bevor es die Ansicht tut.</translation>
    </message>
    <message>
        <source>The player shows this first. A rule&apos;s new_game action goes on from it.</source>
        <translation>Der Player zeigt dies zuerst. Die Regelaktion new_game führt von dort weiter.</translation>
    </message>
    <message>
        <source>The player&apos;s own latency in milliseconds, which is added to that. Mark it as saved.</source>
        <translation>Die eigene Latenz des Spielers in Millisekunden, die hinzukommt. Markiere sie als gespeichert.</translation>
    </message>
    <message>
        <source>The point that lies on the entity&apos;s centre, right and down from the frame&apos;s top left. Without one, its middle.</source>
        <translation>Der Punkt, der auf der Objektmitte liegt, rechts und unterhalb der linken oberen Frame-Ecke. Sonst seine Mitte.</translation>
    </message>
    <message>
        <source>The property&apos;s numbers, as in a timeline&apos;s key.</source>
        <translation>Die Zahlen der Eigenschaft, wie im Keyframe einer Zeitleiste.</translation>
    </message>
    <message>
        <source>The rate at which the pitch swings.</source>
        <translation>Die Rate, mit der die Tonhöhe schwingt.</translation>
    </message>
    <message>
        <source>The riffs start again when they end.</source>
        <translation>Die Riffs beginnen von vorn, wenn sie enden.</translation>
    </message>
    <message>
        <source>The rise to full volume.</source>
        <translation>Der Anstieg auf volle Lautstärke.</translation>
    </message>
    <message>
        <source>The row of that pattern at which it begins.</source>
        <translation>Die Zeile dieses Patterns, in der es beginnt.</translation>
    </message>
    <message>
        <source>The row of that pattern before which it ends. 0 is its end.</source>
        <translation>Die Zeile dieses Patterns, vor der es endet. 0 ist dessen Ende.</translation>
    </message>
    <message>
        <source>The score for a good one.</source>
        <translation>Die Punkte für einen guten.</translation>
    </message>
    <message>
        <source>The score for a perfect press.</source>
        <translation>Die Punkte für einen perfekten Druck.</translation>
    </message>
    <message>
        <source>The score for repeating a taught riff.</source>
        <translation>Die Punkte für das Nachspielen eines vorgeführten Riffs.</translation>
    </message>
    <message>
        <source>The sequence that has been playing; or any.</source>
        <translation>Die Sequenz, die gerade läuft; oder eine beliebige.</translation>
    </message>
    <message>
        <source>The sequence that the dancer plays on a hit, and the opponent to demonstrate.</source>
        <translation>Die Sequenz, die der Tänzer bei einem Treffer spielt und der Gegner zum Vormachen.</translation>
    </message>
    <message>
        <source>The sequence that the dancer plays on a miss.</source>
        <translation>Die Sequenz, die der Tänzer bei einem Fehler spielt.</translation>
    </message>
    <message>
        <source>The sequence to play while no rule of an animator holds; without one, the sprite&apos;s first.</source>
        <translation>Die Sequenz, solange keine Regel eines Animators gilt; sonst die erste des Sprites.</translation>
    </message>
    <message>
        <source>The sequence to play.</source>
        <translation>Die Sequenz, die abgespielt wird.</translation>
    </message>
    <message>
        <source>The shape&apos;s width and height. A line has only width.</source>
        <translation>Breite und Höhe der Form. Eine Linie hat nur Breite.</translation>
    </message>
    <message>
        <source>The share of a floating thing&apos;s height that rests above the surface.</source>
        <translation>Der Anteil der Höhe, mit dem Treibendes über der Oberfläche ruht.</translation>
    </message>
    <message>
        <source>The share of a liquid&apos;s flow that carries it along.</source>
        <translation>Der Anteil der Strömung einer Flüssigkeit, der es mitnimmt.</translation>
    </message>
    <message>
        <source>The share of its intensity that comes and goes.</source>
        <translation>Der Anteil seiner Stärke, der kommt und geht.</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps on a rebound.</source>
        <translation>Der Anteil seines Tempos, den es beim Abprall behält.</translation>
    </message>
    <message>
        <source>The share of the way to its waterline that a floating thing moves each tick.</source>
        <translation>Der Anteil des Wegs zur Wasserlinie, den Treibendes je Tick zurücklegt.</translation>
    </message>
    <message>
        <source>The sheet. Without one it is a collection, whose tiles name their own.</source>
        <translation>Das Blatt. Ohne eines ist es eine Sammlung, deren Kacheln ihr eigenes nennen.</translation>
    </message>
    <message>
        <source>The side of one cell. Larger cells make faster, coarser ripples.</source>
        <translation>Die Kante einer Zelle. Größere Zellen ergeben schnellere, gröbere Wellen.</translation>
    </message>
    <message>
        <source>The size of the game&apos;s picture.</source>
        <translation>Die Größe des Spielbilds.</translation>
    </message>
    <message>
        <source>The size that its map declares.</source>
        <translation>Die Größe, die seine Karte angibt.</translation>
    </message>
    <message>
        <source>The song goes back to its loop step when it ends.</source>
        <translation>Der Song springt am Ende zu seinem Schleifenschritt zurück.</translation>
    </message>
    <message>
        <source>The song goes on from where the level before left it, if that played the same one. In a level with Rhythm it always starts afresh.</source>
        <translation>Der Song läuft dort weiter, wo das vorige Level ihn verließ, wenn es denselben spielte. In einem Level mit Rhythmus beginnt er immer neu.</translation>
    </message>
    <message>
        <source>The song to play. The level&apos;s beat follows it.</source>
        <translation>Der Song, der spielt. Der Takt des Levels folgt ihm.</translation>
    </message>
    <message>
        <source>The sound is an effect that is heard this far from the entity. With 0 it is music, and heard everywhere.</source>
        <translation>Der Klang ist ein Effekt, der so weit vom Objekt zu hören ist. Bei 0 ist er Musik und überall zu hören.</translation>
    </message>
    <message>
        <source>The sound to play.</source>
        <translation>Der Klang, der abgespielt wird.</translation>
    </message>
    <message>
        <source>The speed at which things rise. Below 0 they sink.</source>
        <translation>Das Tempo, mit dem Dinge steigen. Unter 0 sinken sie.</translation>
    </message>
    <message>
        <source>The sprite to draw.</source>
        <translation>Das Sprite, das gezeichnet wird.</translation>
    </message>
    <message>
        <source>The step that a loop goes back to, counted from 0.</source>
        <translation>Der Schritt, zu dem eine Schleife zurückspringt, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The synthesiser that it was made for. ZzFXM&apos;s has no pulse and no filter, and its noise and modulation differ.</source>
        <translation>Der Synthesizer, für den er gemacht ist. Der von ZzFXM hat weder Puls noch Filter, und Rauschen und Modulation sind anders.</translation>
    </message>
    <message>
        <source>The time at the sustain volume.</source>
        <translation>Die Zeit auf dem Haltepegel.</translation>
    </message>
    <message>
        <source>The time until its echo.</source>
        <translation>Die Zeit bis zu seinem Echo.</translation>
    </message>
    <message>
        <source>The tint laid over what is in it.</source>
        <translation>Die Tönung über allem, was darin ist.</translation>
    </message>
    <message>
        <source>The top of that cell, counted downwards.</source>
        <translation>Die Oberkante dieser Zelle, nach unten gezählt.</translation>
    </message>
    <message>
        <source>The trigger, door or other entity to overlap.</source>
        <translation>Der Auslöser, die Tür oder ein anderes Objekt, das zu berühren ist.</translation>
    </message>
    <message>
        <source>The value of a name or a choice.</source>
        <translation>Der Wert eines Namens oder einer Auswahl.</translation>
    </message>
    <message>
        <source>The variable to change.</source>
        <translation>Die Variable, die geändert wird.</translation>
    </message>
    <message>
        <source>The variable to look at.</source>
        <translation>Die Variable, die geprüft wird.</translation>
    </message>
    <message>
        <source>The variable to watch.</source>
        <translation>Die Variable, die beobachtet wird.</translation>
    </message>
    <message>
        <source>The velocity of the current.</source>
        <translation>Die Geschwindigkeit der Strömung.</translation>
    </message>
    <message>
        <source>The width of its view. It turns on the spot until its goal is within that.</source>
        <translation>Die Breite seines Blickfelds. Es dreht sich auf der Stelle, bis sein Ziel darin liegt.</translation>
    </message>
    <message>
        <source>The width of one mesh of the net, from 4 to 48 pixels.</source>
        <translation>Die Breite einer Masche des Netzes, von 4 bis 48 Pixeln.</translation>
    </message>
    <message>
        <source>The width of the dent that a raindrop makes. A click&apos;s is half as wide again.</source>
        <translation>Die Breite der Delle, die ein Regentropfen macht. Die eines Klicks ist anderthalbmal so breit.</translation>
    </message>
    <message>
        <source>The word for a good one.</source>
        <translation>Das Wort für einen guten.</translation>
    </message>
    <message>
        <source>The word for a miss.</source>
        <translation>Das Wort für einen Fehler.</translation>
    </message>
    <message>
        <source>The word for a perfect press.</source>
        <translation>Das Wort für einen perfekten Druck.</translation>
    </message>
    <message>
        <source>The words, in which {name} shows a variable; or a property&apos;s name or choice.</source>
        <translation>Der Text, in dem {name} eine Variable zeigt; oder der Name oder die Auswahl einer Eigenschaft.</translation>
    </message>
    <message>
        <source>They flee a player who is this near. 0 is never.</source>
        <translation>Sie fliehen vor einem Spieler, der so nah ist. 0 ist nie.</translation>
    </message>
    <message>
        <source>They turn back this far from the entity&apos;s start. 0 sets no limit.</source>
        <translation>Sie kehren in dieser Entfernung vom Start des Objekts um. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>This far outside the picture, a sound is at half its level. 0 is no falloff.</source>
        <translation>So weit außerhalb des Bilds hat ein Klang den halben Pegel. 0 ist keine Abnahme.</translation>
    </message>
    <message>
        <source>Those that are more than a part of the sheet.</source>
        <translation>Jene, die mehr als ein Teil des Blatts sind.</translation>
    </message>
    <message>
        <source>Those that change, in order. With none, a fade or a flash changes all.</source>
        <translation>Jene, die sich ändern, der Reihe nach. Ohne Angabe ändert eine Blende oder ein Blitz alle.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Tiled</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Tiles to show in turn, over and over.</source>
        <translation>Kacheln, die immer wieder der Reihe nach erscheinen.</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Kachelsätze</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Timeline trigger</source>
        <translation>Zeitleisten-Auslöser</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>Zeitleisten</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Zeitgeber</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Male</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Title level</source>
        <translation>Titellevel</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>To count as under water, the entity&apos;s top must be this far below the surface.</source>
        <translation>Um als untergetaucht zu gelten, muss die Oberkante des Objekts so weit unter der Oberfläche liegen.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Topple speed</source>
        <translation>Kipptempo</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>Transparenz</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Achsen tauschen</translation>
    </message>
    <message>
        <source>Tremolo</source>
        <translation>Tremolo</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Trough colour</source>
        <translation>Talfarbe</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>Turns and swims to a click or after an entity, round what is in the way.</source>
        <translation>Dreht sich und schwimmt zu einem Klick oder einem Objekt nach, um Hindernisse herum.</translation>
    </message>
    <message>
        <source>Turns at edges</source>
        <translation>Wendet an Kanten</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Two bones with a knee, or a tentacle.</source>
        <translation>Zwei Knochen mit Knie oder ein Tentakel.</translation>
    </message>
    <message>
        <source>Under water, Up opens a door only if it is let go sooner than this.</source>
        <translation>Unter Wasser öffnet Hoch eine Tür nur, wenn es vor dieser Zeit losgelassen wird.</translation>
    </message>
    <message>
        <source>Unique in its level, and without dots.</source>
        <translation>Einmalig in seinem Level und ohne Punkte.</translation>
    </message>
    <message>
        <source>Unique in its level.</source>
        <translation>Einmalig in seinem Level.</translation>
    </message>
    <message>
        <source>Unique in its sprite or level.</source>
        <translation>Einmalig in seinem Sprite oder Level.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Up to 256. An index past the last is transparent.</source>
        <translation>Bis zu 256. Ein Index hinter der letzten ist transparent.</translation>
    </message>
    <message>
        <source>Up to four, from the left. Rules and replays call them lane_1 to lane_4.</source>
        <translation>Bis zu vier, von links. Regeln und Replays nennen sie lane_1 bis lane_4.</translation>
    </message>
    <message>
        <source>Upright delay</source>
        <translation>Zeit zum Aufrichten</translation>
    </message>
    <message>
        <source>Upthrust</source>
        <translation>Steigtempo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Variable changed</source>
        <translation>Variable geändert</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Variant of</source>
        <translation>Variante von</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Velocity rotation</source>
        <translation>Richtung dreht mit</translation>
    </message>
    <message>
        <source>Velocity turns and mirrors with the entity. Switch it off for bubbles.</source>
        <translation>Die Geschwindigkeit dreht und spiegelt sich mit dem Objekt. Für Blasen ausschalten.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Wade factor</source>
        <translation>Watfaktor</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>Kielwasser</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Geht</translation>
    </message>
    <message>
        <source>Walking, and steering in the air.</source>
        <translation>Gehen und Steuern in der Luft.</translation>
    </message>
    <message>
        <source>Walks to and fro, turning at walls and ledges. It needs mass.</source>
        <translation>Geht hin und her und wendet an Wänden und Kanten. Braucht Masse.</translation>
    </message>
    <message>
        <source>Walks, jumps and swims at the player&apos;s command. It needs mass.</source>
        <translation>Geht, springt und schwimmt auf Befehl des Spielers. Braucht Masse.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Eigensinn</translation>
    </message>
    <message>
        <source>Wanders in its liquid, alone or as a school, and flees the player.</source>
        <translation>Streift allein oder als Schwarm durch seine Flüssigkeit und flieht vor dem Spieler.</translation>
    </message>
    <message>
        <source>Water takes away what is higher than this.</source>
        <translation>Wasser schluckt, was höher ist als dies.</translation>
    </message>
    <message>
        <source>Waterline</source>
        <translation>Wasserlinie</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>Wellentempo</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wogen</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>What a body with mass runs after, unless it is a player.</source>
        <translation>Wem ein Körper mit Masse nachläuft, sofern er kein Spieler ist.</translation>
    </message>
    <message>
        <source>What a particle takes from the entity at birth.</source>
        <translation>Was ein Partikel bei der Geburt vom Objekt übernimmt.</translation>
    </message>
    <message>
        <source>What comes after this is trimmed off. 0 keeps all.</source>
        <translation>Was danach kommt, wird abgeschnitten. 0 behält alles.</translation>
    </message>
    <message>
        <source>What comes before this is trimmed off.</source>
        <translation>Was davor kommt, wird abgeschnitten.</translation>
    </message>
    <message>
        <source>What covers the picture in the end. A clear colour fades back in.</source>
        <translation>Was das Bild am Ende bedeckt. Eine transparente Farbe blendet wieder ein.</translation>
    </message>
    <message>
        <source>What happens.</source>
        <translation>Was geschieht.</translation>
    </message>
    <message>
        <source>What has this tag, prefab or id plays a lane&apos;s move on each hit.</source>
        <translation>Was dieses Tag, Prefab oder diese ID hat, tanzt bei jedem Treffer die Figur der Bahn.</translation>
    </message>
    <message>
        <source>What has this tag, prefab or id plays the moves of the riffs that it teaches.</source>
        <translation>Was dieses Tag, Prefab oder diese ID hat, tanzt die Figuren der Riffs, die es vorführt.</translation>
    </message>
    <message>
        <source>What is done.</source>
        <translation>Was getan wird.</translation>
    </message>
    <message>
        <source>What it holds.</source>
        <translation>Was sie enthält.</translation>
    </message>
    <message>
        <source>What it is compared with.</source>
        <translation>Womit verglichen wird.</translation>
    </message>
    <message>
        <source>What it is read as.</source>
        <translation>Als was es gelesen wird.</translation>
    </message>
    <message>
        <source>What it says.</source>
        <translation>Was es sagt.</translation>
    </message>
    <message>
        <source>What it shows instead.</source>
        <translation>Was es stattdessen zeigt.</translation>
    </message>
    <message>
        <source>What it writes.</source>
        <translation>Was sie schreibt.</translation>
    </message>
    <message>
        <source>What its note 12 sounds like.</source>
        <translation>Wie seine Note 12 klingt.</translation>
    </message>
    <message>
        <source>What its prefab and its ancestors&apos; sequences call it; without this, its id.</source>
        <translation>Wie sein Prefab und die Sequenzen seiner Vorfahren es nennen; sonst seine ID.</translation>
    </message>
    <message>
        <source>What keys and gamepads do.</source>
        <translation>Was Tasten und Gamepads tun.</translation>
    </message>
    <message>
        <source>What lines are played on.</source>
        <translation>Worauf Zeilen gespielt werden.</translation>
    </message>
    <message>
        <source>What must be true of the run.</source>
        <translation>Was für den Lauf gelten muss.</translation>
    </message>
    <message>
        <source>What must get there; without one, the player.</source>
        <translation>Was dort ankommen muss; sonst der Spieler.</translation>
    </message>
    <message>
        <source>What plays when.</source>
        <translation>Was wann spielt.</translation>
    </message>
    <message>
        <source>What rules and hazards know it by.</source>
        <translation>Woran Regeln und Gefahren es erkennen.</translation>
    </message>
    <message>
        <source>What rules and replays call it.</source>
        <translation>Wie Regeln und Replays sie nennen.</translation>
    </message>
    <message>
        <source>What the export dialog and --preset call it.</source>
        <translation>Wie der Exportdialog und --preset sie nennen.</translation>
    </message>
    <message>
        <source>What the file gave when it was last read.</source>
        <translation>Was die Datei beim letzten Lesen ergab.</translation>
    </message>
    <message>
        <source>What the game calls it.</source>
        <translation>Wie das Spiel es nennt.</translation>
    </message>
    <message>
        <source>What the rhythm must say. A hit is perfect or good. Demonstrated is a note that the opponent plays.</source>
        <translation>Was der Rhythmus sagen muss. Ein Treffer ist perfekt oder gut. Vorgemacht ist eine Note, die der Gegner spielt.</translation>
    </message>
    <message>
        <source>What they change to. In a rotation, these join the ring.</source>
        <translation>Wozu sie werden. Bei einer Rotation reihen sich diese in den Ring ein.</translation>
    </message>
    <message>
        <source>What to spawn.</source>
        <translation>Was erzeugt wird.</translation>
    </message>
    <message>
        <source>Whatever it does not say itself comes from this prefab.</source>
        <translation>Was es nicht selbst angibt, kommt aus diesem Prefab.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>When off, none are born and the living play out.</source>
        <translation>Ausgeschaltet entstehen keine neuen, und die lebenden laufen aus.</translation>
    </message>
    <message>
        <source>When something happens, does a list of actions.</source>
        <translation>Führt eine Liste von Aktionen aus, wenn etwas geschieht.</translation>
    </message>
    <message>
        <source>When the pitch jumps.</source>
        <translation>Wann die Tonhöhe springt.</translation>
    </message>
    <message>
        <source>Where a Music component goes back from. 0 is the end.</source>
        <translation>Von wo eine Musikkomponente zurückspringt. 0 ist das Ende.</translation>
    </message>
    <message>
        <source>Where a Music component goes back to.</source>
        <translation>Wohin eine Musikkomponente zurückspringt.</translation>
    </message>
    <message>
        <source>Where a note is hit.</source>
        <translation>Wo eine Note getroffen wird.</translation>
    </message>
    <message>
        <source>Where a particle is born.</source>
        <translation>Wo ein Partikel entsteht.</translation>
    </message>
    <message>
        <source>Where a player is steered, or anything else is moving. A diagonal counts as both of its directions.</source>
        <translation>Wohin ein Spieler gesteuert wird oder sich anderes bewegt. Eine Diagonale zählt für beide Richtungen.</translation>
    </message>
    <message>
        <source>Where a swimmer&apos;s head points; otherwise left or right.</source>
        <translation>Wohin der Kopf eines Schwimmers zeigt; sonst links oder rechts.</translation>
    </message>
    <message>
        <source>Where it happens, named as a track&apos;s target is.</source>
        <translation>Wo es geschieht, benannt wie das Ziel einer Spur.</translation>
    </message>
    <message>
        <source>Where it happens; without one, the replay&apos;s level.</source>
        <translation>Wo es geschieht; sonst im Level des Replays.</translation>
    </message>
    <message>
        <source>Where it is and how large.</source>
        <translation>Wo es ist und wie groß.</translation>
    </message>
    <message>
        <source>Where it leads; without one, within this level.</source>
        <translation>Wohin sie führt; sonst innerhalb dieses Levels.</translation>
    </message>
    <message>
        <source>Where it was imported from.</source>
        <translation>Woher es importiert wurde.</translation>
    </message>
    <message>
        <source>Where it writes, from the project&apos;s folder.</source>
        <translation>Wohin sie schreibt, ab dem Projektordner.</translation>
    </message>
    <message>
        <source>Where its centre starts. y points up.</source>
        <translation>Wo seine Mitte beginnt. y zeigt nach oben.</translation>
    </message>
    <message>
        <source>Where its nose is, or a plant&apos;s root. Waves run away from there.</source>
        <translation>Wo seine Nase ist, oder die Wurzel einer Pflanze. Wellen laufen von dort weg.</translation>
    </message>
    <message>
        <source>Where speed points. In a circle or a ring it is also where a particle is born, so it moves outward.</source>
        <translation>Wohin das Tempo zeigt. In einem Kreis oder Ring entsteht ein Partikel auch dort und fliegt so nach außen.</translation>
    </message>
    <message>
        <source>Where the game begins; without one, the first level by name.</source>
        <translation>Wo das Spiel beginnt; sonst im ersten Level nach Namen.</translation>
    </message>
    <message>
        <source>Where the player starts, in place of where the level has it.</source>
        <translation>Wo der Spieler startet, statt dort, wo das Level ihn hat.</translation>
    </message>
    <message>
        <source>Which colour of the palette, counted from 0.</source>
        <translation>Welche Farbe der Palette, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Which frame of its own sprite.</source>
        <translation>Welcher Frame ihres eigenen Sprites.</translation>
    </message>
    <message>
        <source>Which frame, counted from 0.</source>
        <translation>Welcher Frame, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Which of the file&apos;s songs it is, counted from 0.</source>
        <translation>Welcher Song der Datei es ist, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Which of the layer&apos;s, counted from 0.</source>
        <translation>Welcher der Ebene, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Which of the source&apos;s patterns it is, or is a part of.</source>
        <translation>Welches Pattern der Quelle es ist oder wovon es ein Teil ist.</translation>
    </message>
    <message>
        <source>Which of the target&apos;s emitters, counted from 0.</source>
        <translation>Welcher Emitter des Ziels, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Which of this entity&apos;s sides must be hit.</source>
        <translation>Welche Seite dieses Objekts getroffen werden muss.</translation>
    </message>
    <message>
        <source>Which way they bend.</source>
        <translation>Wohin sie sich beugen.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Who says it.</source>
        <translation>Wer es sagt.</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Width and height.</source>
        <translation>Breite und Höhe.</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation>Schlängeln</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>Win level</source>
        <translation>Level bei Sieg</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>With 0, it ends with its last step, or else its last key or event.</source>
        <translation>Bei 0 endet sie mit ihrem letzten Schritt, sonst mit dem letzten Keyframe oder Ereignis.</translation>
    </message>
    <message>
        <source>With any of these, it is a test.</source>
        <translation>Mit mindestens einer davon ist es ein Test.</translation>
    </message>
    <message>
        <source>With more than one, it is never turned or mirrored. The heading picks among sequences whose names end in _e and _w; _n and _s; _ne, _nw, _se and _sw.</source>
        <translation>Mit mehr als einer wird es nie gedreht oder gespiegelt. Der Kurs wählt unter Sequenzen, deren Namen auf _e und _w enden; _n und _s; _ne, _nw, _se und _sw.</translation>
    </message>
    <message>
        <source>With nothing to follow, it swims about within this of its start.</source>
        <translation>Hat es nichts zum Folgen, schwimmt es in diesem Umkreis seines Starts umher.</translation>
    </message>
    <message>
        <source>With the camera here, parallax moves no layer.</source>
        <translation>Steht die Kamera hier, verschiebt die Parallaxe keine Ebene.</translation>
    </message>
    <message>
        <source>Within this many rows it is good. Further is a miss.</source>
        <translation>Innerhalb so vieler Zeilen ist es gut. Weiter weg ist es daneben.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>World positions, visited from the first to the last and back again.</source>
        <translation>Weltpositionen, die von der ersten zur letzten und wieder zurück besucht werden.</translation>
    </message>
    <message>
        <source>Wraps</source>
        <translation>Umbruch</translation>
    </message>
    <message>
        <source>Writes a page for each palette with the project&apos;s own indices, and not RGBA.</source>
        <translation>Schreibt je Palette eine Seite mit den Indizes des Projekts statt RGBA.</translation>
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
        <translation>Ja</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Z index</source>
        <translation>Z-Index</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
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
        <translation>Eine Anzahl Schläge ist vergangen, immer wieder.</translation>
    </message>
    <message>
        <source>A short digest of each level&apos;s iid in the file, so that a reload does not bring back a level that was deleted here.</source>
        <translation>Ein kurzer Fingerabdruck der iid jedes Levels der Datei, damit das Neuladen kein hier gelöschtes Level zurückbringt.</translation>
    </message>
    <message>
        <source>A timeline or a sequence passes a trigger event.</source>
        <translation>Eine Zeitleiste oder Sequenz passiert ein Auslöser-Ereignis.</translation>
    </message>
    <message>
        <source>A variable gets another value.</source>
        <translation>Eine Variable bekommt einen anderen Wert.</translation>
    </message>
    <message>
        <source>Adds a copy of a prefab to the level.</source>
        <translation>Fügt dem Level eine Kopie eines Prefabs hinzu.</translation>
    </message>
    <message>
        <source>Adds to a variable, or subtracts from it.</source>
        <translation>Addiert zu einer Variablen oder zieht von ihr ab.</translation>
    </message>
    <message>
        <source>An interval has passed, again and again.</source>
        <translation>Ein Intervall ist vergangen, immer wieder.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Begins the names of the sequences that show its tiles on objects.</source>
        <translation>Steht vor den Namen der Sequenzen, die seine Kacheln auf Objekten zeigen.</translation>
    </message>
    <message>
        <source>Changes a property of an entity until the level ends.</source>
        <translation>Ändert eine Eigenschaft eines Objekts bis zum Ende des Levels.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Ends the game as lost.</source>
        <translation>Beendet das Spiel als verloren.</translation>
    </message>
    <message>
        <source>Ends the game as won.</source>
        <translation>Beendet das Spiel als gewonnen.</translation>
    </message>
    <message>
        <source>Fades the picture to a colour, or back.</source>
        <translation>Blendet das Bild in eine Farbe über oder zurück.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Gives a variable a value.</source>
        <translation>Gibt einer Variablen einen Wert.</translation>
    </message>
    <message>
        <source>Goes to another level.</source>
        <translation>Wechselt in ein anderes Level.</translation>
    </message>
    <message>
        <source>Has the camera follow another entity.</source>
        <translation>Lässt die Kamera einem anderen Objekt folgen.</translation>
    </message>
    <message>
        <source>Hurts or heals an entity.</source>
        <translation>Verletzt oder heilt ein Objekt.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Keys the players&apos; saved progress. Each new project has a new one.</source>
        <translation>Schlüssel für den gespeicherten Fortschritt der Spieler. Jedes neue Projekt hat einen neuen.</translation>
    </message>
    <message>
        <source>Leaves the pause level, and carries on.</source>
        <translation>Verlässt das Pausenlevel und spielt weiter.</translation>
    </message>
    <message>
        <source>Map layer</source>
        <translation>Kartenebene</translation>
    </message>
    <message>
        <source>Map object</source>
        <translation>Kartenobjekt</translation>
    </message>
    <message>
        <source>Of those files and the map. Only one of a file&apos;s levels holds it.</source>
        <translation>Von diesen Dateien und der Karte. Nur eines der Level einer Datei hält ihn.</translation>
    </message>
    <message>
        <source>Of what the map gave.</source>
        <translation>Von dem, was die Karte lieferte.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Plays a sound at the rule&apos;s entity.</source>
        <translation>Spielt einen Klang am Objekt der Regel.</translation>
    </message>
    <message>
        <source>Plays one of the level&apos;s timelines from its start.</source>
        <translation>Spielt eine Zeitleiste des Levels von vorn.</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>Removes an entity and its children.</source>
        <translation>Entfernt ein Objekt und seine Kinder.</translation>
    </message>
    <message>
        <source>Shakes the picture while the next actions run.</source>
        <translation>Schüttelt das Bild, während die nächsten Aktionen laufen.</translation>
    </message>
    <message>
        <source>Shows a line that says what to do next.</source>
        <translation>Zeigt eine Zeile, die sagt, was als Nächstes zu tun ist.</translation>
    </message>
    <message>
        <source>Shows a speech, and waits until the player has read it.</source>
        <translation>Zeigt eine Rede und wartet, bis der Spieler sie gelesen hat.</translation>
    </message>
    <message>
        <source>Siblings</source>
        <translation>Geschwister</translation>
    </message>
    <message>
        <source>Something begins to overlap the entity.</source>
        <translation>Etwas beginnt, das Objekt zu überlappen.</translation>
    </message>
    <message>
        <source>Something solid hits the entity&apos;s collider.</source>
        <translation>Etwas Festes trifft die Kollisionsform des Objekts.</translation>
    </message>
    <message>
        <source>Something stops overlapping the entity.</source>
        <translation>Etwas hört auf, das Objekt zu überlappen.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Starts the game again. Saved variables keep their values.</source>
        <translation>Startet das Spiel neu. Gespeicherte Variablen behalten ihre Werte.</translation>
    </message>
    <message>
        <source>Starts the level again.</source>
        <translation>Startet das Level neu.</translation>
    </message>
    <message>
        <source>The asset&apos;s own file, deflated, in base64.</source>
        <translation>Die eigene Datei des Assets, komprimiert, in Base64.</translation>
    </message>
    <message>
        <source>The entity dies.</source>
        <translation>Das Objekt stirbt.</translation>
    </message>
    <message>
        <source>The entity takes damage.</source>
        <translation>Das Objekt nimmt Schaden.</translation>
    </message>
    <message>
        <source>The level begins, or the entity is spawned.</source>
        <translation>Das Level beginnt, oder das Objekt wird erzeugt.</translation>
    </message>
    <message>
        <source>The other files that the map reads, apart from its sprites&apos; sources.</source>
        <translation>Die anderen Dateien, die die Karte liest, außer den Quellen ihrer Sprites.</translation>
    </message>
    <message>
        <source>The player presses a key or a button.</source>
        <translation>Der Spieler drückt eine Taste oder einen Knopf.</translation>
    </message>
    <message>
        <source>The rhythm grades a press or a note.</source>
        <translation>Der Rhythmus bewertet einen Druck oder eine Note.</translation>
    </message>
    <message>
        <source>The sequence; without one, the whole sprite.</source>
        <translation>Die Sequenz; ohne sie das ganze Sprite.</translation>
    </message>
    <message>
        <source>The song ends, or comes round to its loop.</source>
        <translation>Der Song endet oder erreicht seine Schleife.</translation>
    </message>
    <message>
        <source>The sprite.</source>
        <translation>Das Sprite.</translation>
    </message>
    <message>
        <source>The sprites that the data numbers.</source>
        <translation>Die Sprites, die in den Daten nummeriert sind.</translation>
    </message>
    <message>
        <source>The tilesets that the data numbers.</source>
        <translation>Die Kachelsätze, die in den Daten nummeriert sind.</translation>
    </message>
    <message>
        <source>Waits before the next action.</source>
        <translation>Wartet vor der nächsten Aktion.</translation>
    </message>
    <message>
        <source>What the map added to sprites.</source>
        <translation>Was die Karte zu Sprites hinzugefügt hat.</translation>
    </message>
    <message>
        <source>Which layer of the level&apos;s source it is: Tiled&apos;s id or LDtk&apos;s uid.</source>
        <translation>Welche Ebene der Quelle des Levels es ist: die id von Tiled oder die uid von LDtk.</translation>
    </message>
    <message>
        <source>Which object of the level&apos;s source it is: Tiled&apos;s id or LDtk&apos;s iid.</source>
        <translation>Welches Objekt der Quelle des Levels es ist: die id von Tiled oder die iid von LDtk.</translation>
    </message>
    <message>
        <source>Which of the file&apos;s levels it is: LDtk&apos;s iid.</source>
        <translation>Welches Level der Datei es ist: die iid von LDtk.</translation>
    </message>
    <message>
        <source>Which of the file&apos;s sounds it is.</source>
        <translation>Welcher Klang der Datei es ist.</translation>
    </message>
    <message>
        <source>Which of the file&apos;s tilesets it is.</source>
        <translation>Welcher Kachelsatz der Datei es ist.</translation>
    </message>
    <message>
        <source>Falling well past everything in the level kills a player, and removes anything else.</source>
        <translation>Wer weit an allem im Level vorbei fällt, stirbt als Spieler und wird sonst entfernt.</translation>
    </message>
    <message>
        <source>How far the kill plane is past everything, in the direction of gravity.</source>
        <translation>Wie weit die Todeslinie in Richtung der Schwerkraft hinter allem liegt.</translation>
    </message>
    <message>
        <source>Kill plane</source>
        <translation>Todeslinie</translation>
    </message>
    <message>
        <source>Kill plane margin</source>
        <translation>Abstand der Todeslinie</translation>
    </message>
    <message>
        <source>Decides who pushes whom, and what a raft can carry. Alone, all weights fall and float alike.</source>
        <translation>Entscheidet, wer wen schiebt und was ein Floß trägt. Für sich allein fallen und schwimmen alle Gewichte gleich.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Backen</translation>
    </message>
    <message>
        <source>Bakes only the ripples, or only the caustics.</source>
        <translation>Backt nur die Wellen oder nur die Kaustik.</translation>
    </message>
    <message>
        <source>Bakes only this emitter, counted from 0. -1 is all of them.</source>
        <translation>Backt nur diesen Emitter, gezählt ab 0. -1 steht für alle.</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>End-Tick</translation>
    </message>
    <message>
        <source>First tick</source>
        <translation>Erster Tick</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>How many ways a creature faces: 1, 4 or 8.</source>
        <translation>In wie viele Richtungen eine Kreatur blickt: 1, 4 oder 8.</translation>
    </message>
    <message>
        <source>In place of the creature&apos;s own speed.</source>
        <translation>Anstelle des eigenen Tempos der Kreatur.</translation>
    </message>
    <message>
        <source>Leaves out the level&apos;s background.</source>
        <translation>Lässt den Hintergrund des Levels weg.</translation>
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
        <translation>Replay</translation>
    </message>
    <message>
        <source>Rounded to 60 divided by a whole number.</source>
        <translation>Wird auf 60 geteilt durch eine ganze Zahl gerundet.</translation>
    </message>
    <message>
        <source>The entity to bake.</source>
        <translation>Das Objekt, das gebacken wird.</translation>
    </message>
    <message>
        <source>The level that the entity is in.</source>
        <translation>Das Level, in dem das Objekt liegt.</translation>
    </message>
    <message>
        <source>The loop&apos;s length. 0 is the time that its motions take to repeat.</source>
        <translation>Die Länge der Schleife. 0 ist die Zeit, nach der sich ihre Bewegungen wiederholen.</translation>
    </message>
    <message>
        <source>The replay to bake.</source>
        <translation>Das Replay, das gebacken wird.</translation>
    </message>
    <message>
        <source>The sprite to bake.</source>
        <translation>Das Sprite, das gebacken wird.</translation>
    </message>
    <message>
        <source>The sprite&apos;s sequence to bake.</source>
        <translation>Die Sequenz des Sprites, die gebacken wird.</translation>
    </message>
    <message>
        <source>What a bake&apos;s preset bakes, and how.</source>
        <translation>Was eine Vorlage backt, und wie.</translation>
    </message>
    <message>
        <source>Where in the replay it ends.</source>
        <translation>Wo im Replay es endet.</translation>
    </message>
    <message>
        <source>Where in the replay the bake begins.</source>
        <translation>Wo im Replay das Backen beginnt.</translation>
    </message>
    <message>
        <source>Clear background</source>
        <translation>Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>Loop length</source>
        <translation>Schleifenlänge</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Its first frame is the exported game&apos;s icon. Without one, the player&apos;s sprite is.</source>
        <translation>Sein erstes Bild ist das Symbol des exportierten Spiels. Ohne Angabe ist es das Sprite des Spielers.</translation>
    </message>
    <message>
        <source>Keys that hold it, such as A, Left, Space or Shift. Letters, digits and punctuation go by their place on a US keyboard.</source>
        <translation>Tasten, die sie halten, etwa A, Left, Space oder Shift. Buchstaben, Ziffern und Satzzeichen gelten nach ihrer Position auf einer US-Tastatur.</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Touch</translation>
    </message>
    <message>
        <source>What its button on a touch screen says. Without one, its name.</source>
        <translation>Was auf ihrer Schaltfläche auf einem Touchscreen steht. Ohne Angabe ihr Name.</translation>
    </message>
    <message>
        <source>When a touch screen shows a control for it.</source>
        <translation>Wann ein Touchscreen ein Bedienelement dafür zeigt.</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Wenn gebraucht</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>The words, in which {name} shows a variable, and {key:jump} the key of an action.</source>
        <translation>Die Worte, in denen {name} eine Variable zeigt und {key:jump} die Taste einer Aktion.</translation>
    </message>
    <message>
        <source>Touch label</source>
        <translation>Touch-Beschriftung</translation>
    </message>
    <message>
        <source>A place in the world.</source>
        <translation>Ein Ort in der Welt.</translation>
    </message>
    <message>
        <source>A rule or a script sends a message.</source>
        <translation>Eine Regel oder ein Skript sendet eine Nachricht.</translation>
    </message>
    <message>
        <source>A tile layer. Without one, the level&apos;s first.</source>
        <translation>Eine Kachelebene. Ohne Angabe die erste des Levels.</translation>
    </message>
    <message>
        <source>Action held</source>
        <translation>Aktion gehalten</translation>
    </message>
    <message>
        <source>Action released</source>
        <translation>Aktion losgelassen</translation>
    </message>
    <message>
        <source>Adds to an entity&apos;s velocity.</source>
        <translation>Addiert etwas zur Geschwindigkeit eines Objekts.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>An entity&apos;s id or a part&apos;s name; .other for what set the rule off; .player; .spawned for what the rule spawned last; = and Lua; or nothing for the rule&apos;s own entity. With a change of level, it is where the player arrives.</source>
        <translation>Die ID eines Objekts oder der Name eines Teils; .other für das, was die Regel auslöste; .player; .spawned für das, was die Regel zuletzt erzeugte; = und Lua; oder nichts für das Objekt der Regel. Bei einem Levelwechsel kommt der Spieler dort an.</translation>
    </message>
    <message>
        <source>An entity, named as a target is; .pointer; or = and Lua that gives x and y.</source>
        <translation>Ein Objekt, benannt wie ein Ziel; .pointer; oder = und Lua, das x und y liefert.</translation>
    </message>
    <message>
        <source>Any name. Rules that wait for it fire in this step.</source>
        <translation>Ein beliebiger Name. Regeln, die darauf warten, lösen in diesem Schritt aus.</translation>
    </message>
    <message>
        <source>As soon as</source>
        <translation>Sobald</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Below 0, it moves away.</source>
        <translation>Unter 0 entfernt es sich.</translation>
    </message>
    <message>
        <source>Changes a property of an entity gradually.</source>
        <translation>Ändert eine Eigenschaft eines Objekts allmählich.</translation>
    </message>
    <message>
        <source>Changes the tile at a place until the level ends.</source>
        <translation>Ändert die Kachel an einem Ort bis zum Ende des Levels.</translation>
    </message>
    <message>
        <source>Data for a game&apos;s own code. Rules and scripts read it as variables.</source>
        <translation>Daten für den eigenen Code eines Spiels. Regeln und Skripte lesen sie als Variablen.</translation>
    </message>
    <message>
        <source>Does one of several actions, chosen at random.</source>
        <translation>Führt eine von mehreren Aktionen aus, zufällig gewählt.</translation>
    </message>
    <message>
        <source>Does some actions for each entity with a tag, which is then the other.</source>
        <translation>Führt Aktionen für jedes Objekt mit einem Tag aus, das dann das Gegenüber ist.</translation>
    </message>
    <message>
        <source>Does some actions if conditions hold, and others if not.</source>
        <translation>Führt manche Aktionen aus, wenn Bedingungen zutreffen, und sonst andere.</translation>
    </message>
    <message>
        <source>Does some actions several times.</source>
        <translation>Führt Aktionen mehrmals aus.</translation>
    </message>
    <message>
        <source>Done if a condition does not hold.</source>
        <translation>Wird ausgeführt, wenn eine Bedingung nicht zutrifft.</translation>
    </message>
    <message>
        <source>Every tick</source>
        <translation>In jedem Tick</translation>
    </message>
    <message>
        <source>Every {beats} beats</source>
        <translation>Alle {beats} Schläge</translation>
    </message>
    <message>
        <source>Every {interval}</source>
        <translation>Alle {interval}</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jedes</translation>
    </message>
    <message>
        <source>Has an entity&apos;s emitters give off particles at once.</source>
        <translation>Lässt die Emitter eines Objekts sofort Partikel ausstoßen.</translation>
    </message>
    <message>
        <source>How long it takes. The next action waits, except after a shake or a zoom.</source>
        <translation>Wie lange es dauert. Die nächste Aktion wartet, außer nach einem Wackeln oder Zoomen.</translation>
    </message>
    <message>
        <source>How many times larger the world is shown.</source>
        <translation>Wie viel größer die Welt gezeigt wird.</translation>
    </message>
    <message>
        <source>How often.</source>
        <translation>Wie oft.</translation>
    </message>
    <message>
        <source>How the value goes from start to end.</source>
        <translation>Wie der Wert vom Anfang zum Ende kommt.</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Falls</translation>
    </message>
    <message>
        <source>In every step in which a key or a button is held.</source>
        <translation>In jedem Schritt, in dem eine Taste gehalten wird.</translation>
    </message>
    <message>
        <source>In every step in which the pointer holds the entity.</source>
        <translation>In jedem Schritt, in dem der Zeiger das Objekt hält.</translation>
    </message>
    <message>
        <source>In every step, sixty times a second.</source>
        <translation>In jedem Schritt, sechzigmal pro Sekunde.</translation>
    </message>
    <message>
        <source>Its value as the entity begins.</source>
        <translation>Ihr Wert, wenn das Objekt beginnt.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Leave view</source>
        <translation>Bild verlassen</translation>
    </message>
    <message>
        <source>Lua, in place of the rest. The condition holds if it is true.</source>
        <translation>Lua, anstelle des Übrigen. Die Bedingung trifft zu, wenn es wahr ist.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Move towards</source>
        <translation>Hinbewegen</translation>
    </message>
    <message>
        <source>Of a spawn, it turns and mirrors with the target.</source>
        <translation>Beim Erzeugen dreht und spiegelt sie sich mit dem Ziel.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Off, it does not fire until an action switches it on.</source>
        <translation>Ausgeschaltet löst sie erst aus, wenn eine Aktion sie einschaltet.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>On the message {message}</source>
        <translation>Bei der Nachricht {message}</translation>
    </message>
    <message>
        <source>On the trigger {name}</source>
        <translation>Beim Auslöser {name}</translation>
    </message>
    <message>
        <source>On the verdict {verdict}[ in lane {lane}]</source>
        <translation>Beim Urteil {verdict}[ in Bahn {lane}]</translation>
    </message>
    <message>
        <source>One of the target&apos;s sprite. Without one, the target plays its usual again.</source>
        <translation>Eine aus dem Sprite des Ziels. Ohne Angabe spielt das Ziel wieder seine übliche.</translation>
    </message>
    <message>
        <source>One that the layer uses. Without one, its first.</source>
        <translation>Einer, den die Ebene verwendet. Ohne Angabe ihr erster.</translation>
    </message>
    <message>
        <source>Only this sequence sets it off. Without one, any.</source>
        <translation>Nur diese Sequenz löst sie aus. Ohne Angabe jede.</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Over is on if it was off, and else off.</source>
        <translation>Um schaltet ein, wenn sie aus war, und sonst aus.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Play sequence</source>
        <translation>Sequenz abspielen</translation>
    </message>
    <message>
        <source>Plays one of a sprite&apos;s sequences from its start.</source>
        <translation>Spielt eine Sequenz eines Sprites von Anfang an.</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Pointer away</source>
        <translation>Zeiger fort</translation>
    </message>
    <message>
        <source>Pointer over</source>
        <translation>Zeiger darüber</translation>
    </message>
    <message>
        <source>Pointer pressed</source>
        <translation>Zeiger gedrückt</translation>
    </message>
    <message>
        <source>Pointer released</source>
        <translation>Zeiger losgelassen</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Stoßen</translation>
    </message>
    <message>
        <source>Puts an entity somewhere. It keeps its velocity.</source>
        <translation>Setzt ein Objekt an einen Ort. Es behält seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Rules call it self.NAME, and Lua self.vars.NAME.</source>
        <translation>Regeln nennen sie self.NAME, Lua self.vars.NAME.</translation>
    </message>
    <message>
        <source>Runs a Lua script.</source>
        <translation>Führt ein Lua-Skript aus.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Send message</source>
        <translation>Nachricht senden</translation>
    </message>
    <message>
        <source>Sequence end</source>
        <translation>Sequenzende</translation>
    </message>
    <message>
        <source>Set position</source>
        <translation>Position setzen</translation>
    </message>
    <message>
        <source>Set tile</source>
        <translation>Kachel setzen</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>Geschwindigkeit setzen</translation>
    </message>
    <message>
        <source>Sets an entity moving towards another, or towards the pointer.</source>
        <translation>Setzt ein Objekt in Richtung eines anderen oder des Zeigers in Bewegung.</translation>
    </message>
    <message>
        <source>Sets an entity moving, or stops it.</source>
        <translation>Setzt ein Objekt in Bewegung oder hält es an.</translation>
    </message>
    <message>
        <source>Sets off the rules that wait for a message.</source>
        <translation>Löst die Regeln aus, die auf eine Nachricht warten.</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>Switch rule</source>
        <translation>Regel schalten</translation>
    </message>
    <message>
        <source>Switches rules on or off until the level ends.</source>
        <translation>Schaltet Regeln bis zum Ende des Levels ein oder aus.</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Schaltung</translation>
    </message>
    <message>
        <source>The actions inside this one.</source>
        <translation>Die Aktionen in dieser.</translation>
    </message>
    <message>
        <source>The entity goes out of the picture.</source>
        <translation>Das Objekt verlässt das Bild.</translation>
    </message>
    <message>
        <source>The entity&apos;s sequence ends, or comes round to its start.</source>
        <translation>Die Sequenz des Objekts endet oder beginnt von vorn.</translation>
    </message>
    <message>
        <source>The input action.</source>
        <translation>Die Eingabeaktion.</translation>
    </message>
    <message>
        <source>The label of some of the target&apos;s rules.</source>
        <translation>Die Bezeichnung einiger Regeln des Ziels.</translation>
    </message>
    <message>
        <source>The message to wait for. Its sender is the other.</source>
        <translation>Die Nachricht, auf die gewartet wird. Ihr Absender ist das Gegenüber.</translation>
    </message>
    <message>
        <source>The next action waits until the tween is over.</source>
        <translation>Die nächste Aktion wartet, bis der Übergang vorbei ist.</translation>
    </message>
    <message>
        <source>The one entity that gets it, named as a target is. Without one, all do.</source>
        <translation>Das eine Objekt, das sie erhält, benannt wie ein Ziel. Ohne Angabe erhalten sie alle.</translation>
    </message>
    <message>
        <source>The player lets go of a key or a button.</source>
        <translation>Der Spieler lässt eine Taste los.</translation>
    </message>
    <message>
        <source>The pointer comes over the entity.</source>
        <translation>Der Zeiger kommt über das Objekt.</translation>
    </message>
    <message>
        <source>The pointer comes up anywhere.</source>
        <translation>Der Zeiger wird irgendwo losgelassen.</translation>
    </message>
    <message>
        <source>The pointer goes down anywhere.</source>
        <translation>Der Zeiger wird irgendwo gedrückt.</translation>
    </message>
    <message>
        <source>The pointer goes down at this world position.</source>
        <translation>Der Zeiger wird an dieser Weltposition gedrückt.</translation>
    </message>
    <message>
        <source>The pointer goes down on the entity.</source>
        <translation>Der Zeiger wird auf dem Objekt gedrückt.</translation>
    </message>
    <message>
        <source>The pointer is at this world position from now on.</source>
        <translation>Der Zeiger ist von nun an an dieser Weltposition.</translation>
    </message>
    <message>
        <source>The pointer leaves the entity.</source>
        <translation>Der Zeiger verlässt das Objekt.</translation>
    </message>
    <message>
        <source>The pointer lets go of the entity.</source>
        <translation>Der Zeiger lässt das Objekt los.</translation>
    </message>
    <message>
        <source>The rule&apos;s conditions come to hold.</source>
        <translation>Die Bedingungen der Regel beginnen zuzutreffen.</translation>
    </message>
    <message>
        <source>The script to run.</source>
        <translation>Das auszuführende Skript.</translation>
    </message>
    <message>
        <source>The sequence goes on showing after its end, until another is played.</source>
        <translation>Die Sequenz bleibt nach ihrem Ende sichtbar, bis eine andere gespielt wird.</translation>
    </message>
    <message>
        <source>The tile&apos;s id. -1 clears the cell.</source>
        <translation>Die ID der Kachel. -1 leert die Zelle.</translation>
    </message>
    <message>
        <source>The values that this entity gives the script&apos;s parameters.</source>
        <translation>Die Werte, die dieses Objekt den Parametern des Skripts gibt.</translation>
    </message>
    <message>
        <source>Towards</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Gedreht</translation>
    </message>
    <message>
        <source>Turns an entity to face another, or the pointer.</source>
        <translation>Dreht ein Objekt zu einem anderen oder zum Zeiger.</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Values of its own, for rules and scripts.</source>
        <translation>Eigene Werte, für Regeln und Skripte.</translation>
    </message>
    <message>
        <source>Values that last from level to level.</source>
        <translation>Werte, die von Level zu Level erhalten bleiben.</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>What an action calls it, to switch it on or off.</source>
        <translation>Wie eine Aktion sie nennt, um sie ein- oder auszuschalten.</translation>
    </message>
    <message>
        <source>What is spawned points the way that it flies, like an arrow.</source>
        <translation>Das Erzeugte zeigt in seine Flugrichtung, wie ein Pfeil.</translation>
    </message>
    <message>
        <source>Whatever has this tag, prefab or id is the other in turn. Without one, each player is.</source>
        <translation>Was dieses Tag, Prefab oder diese ID hat, ist der Reihe nach das Gegenüber. Ohne Angabe jeder Spieler.</translation>
    </message>
    <message>
        <source>When clicked</source>
        <translation>Beim Anklicken</translation>
    </message>
    <message>
        <source>When dropped</source>
        <translation>Beim Ablegen</translation>
    </message>
    <message>
        <source>When hit by {tag}[, side: {side}]</source>
        <translation>Beim Zusammenstoß mit {tag}[, Seite: {side}]</translation>
    </message>
    <message>
        <source>When hurt</source>
        <translation>Bei Schaden</translation>
    </message>
    <message>
        <source>When the pointer comes over this</source>
        <translation>Wenn der Zeiger darüber kommt</translation>
    </message>
    <message>
        <source>When the pointer is pressed</source>
        <translation>Wenn der Zeiger gedrückt wird</translation>
    </message>
    <message>
        <source>When the pointer is released</source>
        <translation>Wenn der Zeiger losgelassen wird</translation>
    </message>
    <message>
        <source>When the pointer leaves this</source>
        <translation>Wenn der Zeiger dies verlässt</translation>
    </message>
    <message>
        <source>When the sequence[ {sequence}] ends</source>
        <translation>Wenn die Sequenz[ {sequence}] endet</translation>
    </message>
    <message>
        <source>When the song ends</source>
        <translation>Wenn der Song endet</translation>
    </message>
    <message>
        <source>When this dies</source>
        <translation>Wenn dies stirbt</translation>
    </message>
    <message>
        <source>When this leaves the view</source>
        <translation>Wenn dies das Bild verlässt</translation>
    </message>
    <message>
        <source>When {action} is pressed</source>
        <translation>Wenn {action} gedrückt wird</translation>
    </message>
    <message>
        <source>When {action} is released</source>
        <translation>Wenn {action} losgelassen wird</translation>
    </message>
    <message>
        <source>When {tag} enters</source>
        <translation>Wenn {tag} eintritt</translation>
    </message>
    <message>
        <source>When {tag} leaves</source>
        <translation>Wenn {tag} austritt</translation>
    </message>
    <message>
        <source>When {variable} changes</source>
        <translation>Wenn sich {variable} ändert</translation>
    </message>
    <message>
        <source>Which of the target&apos;s emitters, counted from 1. 0 is all.</source>
        <translation>Welcher Emitter des Ziels, ab 1 gezählt. 0 sind alle.</translation>
    </message>
    <message>
        <source>While dragged</source>
        <translation>Während des Ziehens</translation>
    </message>
    <message>
        <source>While {action} is held</source>
        <translation>Solange {action} gehalten wird</translation>
    </message>
    <message>
        <source>With a pointer: whether it is held down, or has gone away.</source>
        <translation>Mit einem Zeiger: ob er gedrückt ist oder fort ist.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zooms the camera in or out while the next actions run.</source>
        <translation>Zoomt die Kamera, während die nächsten Aktionen laufen.</translation>
    </message>
    <message>
        <source>add {amount}[ + {plus}] to {variable}</source>
        <translation>{amount}[ + {plus}] zu {variable} addieren</translation>
    </message>
    <message>
        <source>aim {target} at {towards}</source>
        <translation>{target} auf {towards} richten</translation>
    </message>
    <message>
        <source>burst {count} particles[ from {target}]</source>
        <translation>{count} Partikel ausstoßen[ aus {target}]</translation>
    </message>
    <message>
        <source>damage {target} by {amount}</source>
        <translation>{target} um {amount} schädigen</translation>
    </message>
    <message>
        <source>fade to {color} in {seconds}</source>
        <translation>in {seconds} zu {color} blenden</translation>
    </message>
    <message>
        <source>for each {tag}</source>
        <translation>für jedes {tag}</translation>
    </message>
    <message>
        <source>go to {level}[, arriving at {target}]</source>
        <translation>zu {level} gehen[, Ankunft bei {target}]</translation>
    </message>
    <message>
        <source>if</source>
        <translation>falls</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>das Spiel verlieren</translation>
    </message>
    <message>
        <source>move the camera to {target} in {seconds}</source>
        <translation>die Kamera in {seconds} zu {target} bewegen</translation>
    </message>
    <message>
        <source>move {target} towards {towards} at {speed}</source>
        <translation>{target} mit {speed} Richtung {towards} bewegen</translation>
    </message>
    <message>
        <source>one at random of</source>
        <translation>zufällig eines von</translation>
    </message>
    <message>
        <source>play the sequence {sequence}[ on {target}]</source>
        <translation>die Sequenz {sequence}[ auf {target}] abspielen</translation>
    </message>
    <message>
        <source>play the timeline {timeline}</source>
        <translation>die Zeitleiste {timeline} abspielen</translation>
    </message>
    <message>
        <source>play {sound}</source>
        <translation>{sound} abspielen</translation>
    </message>
    <message>
        <source>push {target} by {velocity}</source>
        <translation>{target} um {velocity} stoßen</translation>
    </message>
    <message>
        <source>put {target} at {position}</source>
        <translation>{target} auf {position} setzen</translation>
    </message>
    <message>
        <source>remove {target}</source>
        <translation>{target} entfernen</translation>
    </message>
    <message>
        <source>repeat {times} times</source>
        <translation>{times}-mal wiederholen</translation>
    </message>
    <message>
        <source>restart the level</source>
        <translation>das Level neu starten</translation>
    </message>
    <message>
        <source>resume the game</source>
        <translation>das Spiel fortsetzen</translation>
    </message>
    <message>
        <source>say {text}[ as {speaker}]</source>
        <translation>{text}[ als {speaker}] sagen</translation>
    </message>
    <message>
        <source>send {message}[ to {receiver}]</source>
        <translation>{message}[ an {receiver}] senden</translation>
    </message>
    <message>
        <source>set the mission to {text}</source>
        <translation>den Auftrag auf {text} setzen</translation>
    </message>
    <message>
        <source>set the tile at {position} to {tile}[ in {layer}]</source>
        <translation>die Kachel bei {position}[ in {layer}] auf {tile} setzen</translation>
    </message>
    <message>
        <source>set the velocity of {target} to {velocity}</source>
        <translation>die Geschwindigkeit von {target} auf {velocity} setzen</translation>
    </message>
    <message>
        <source>set {property} of {target} to {value}</source>
        <translation>{property} von {target} auf {value} setzen</translation>
    </message>
    <message>
        <source>set {variable} to {amount}[ + {plus}]</source>
        <translation>{variable} auf {amount}[ + {plus}] setzen</translation>
    </message>
    <message>
        <source>shake the camera by {amount} for {seconds}</source>
        <translation>die Kamera {seconds} lang um {amount} wackeln</translation>
    </message>
    <message>
        <source>spawn {prefab}[ at {target}][, offset {offset}][, velocity {velocity}][, for {lifetime}]</source>
        <translation>{prefab}[ bei {target}] erzeugen[, Versatz {offset}][, Geschwindigkeit {velocity}][, für {lifetime}]</translation>
    </message>
    <message>
        <source>start a new game</source>
        <translation>ein neues Spiel beginnen</translation>
    </message>
    <message>
        <source>switch {rule}[ of {target}] {switching}</source>
        <translation>{rule}[ von {target}] schalten: {switching}</translation>
    </message>
    <message>
        <source>tween {property} of {target} to {value} in {seconds}</source>
        <translation>{property} von {target} in {seconds} zu {value} überführen</translation>
    </message>
    <message>
        <source>wait {seconds}</source>
        <translation>{seconds} warten</translation>
    </message>
    <message>
        <source>win the game</source>
        <translation>das Spiel gewinnen</translation>
    </message>
    <message>
        <source>zoom to {factor} in {seconds}</source>
        <translation>in {seconds} auf {factor} zoomen</translation>
    </message>
    <message>
        <source>Dragged</source>
        <translation>Gezogen</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Abgelegt</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>A box that stretches by nine slices, alone or behind a menu, text or gauge.</source>
        <translation>Ein Kasten, der sich in neun Teilen dehnt, allein oder hinter einem Menü, Text oder einer Anzeige.</translation>
    </message>
    <message>
        <source>A player at the entity presses the interact action, which is usually Up.</source>
        <translation>Ein Spieler am Objekt drückt die Benutzen-Aktion, meist Oben.</translation>
    </message>
    <message>
        <source>A row of icons, or a bar that fills from the left.</source>
        <translation>Eine Reihe von Symbolen oder ein Balken, der sich von links füllt.</translation>
    </message>
    <message>
        <source>A shot is removed after this long.</source>
        <translation>Ein Schuss wird nach dieser Zeit entfernt.</translation>
    </message>
    <message>
        <source>A shot points the way that it flies, like an arrow.</source>
        <translation>Ein Schuss zeigt in seine Flugrichtung, wie ein Pfeil.</translation>
    </message>
    <message>
        <source>A sprite to show beside the words.</source>
        <translation>Ein Sprite, das neben den Worten steht.</translation>
    </message>
    <message>
        <source>A swimmer keeps to its liquid. Swimmers and fliers find their way round walls.</source>
        <translation>Ein Schwimmer bleibt in seiner Flüssigkeit. Schwimmer und Flieger finden den Weg um Wände.</translation>
    </message>
    <message>
        <source>A variable that loses 1 each time that it fires. Without one, it never runs out.</source>
        <translation>Eine Variable, die bei jedem Feuern 1 verliert. Ohne sie geht die Munition nie aus.</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Acceleration time</source>
        <translation>Anlaufzeit</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Air acceleration time</source>
        <translation>Anlaufzeit in der Luft</translation>
    </message>
    <message>
        <source>Air braking time</source>
        <translation>Bremszeit in der Luft</translation>
    </message>
    <message>
        <source>Air dashes</source>
        <translation>Dashes in der Luft</translation>
    </message>
    <message>
        <source>Air jump</source>
        <translation>Luftsprung</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>Luftsprünge</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>As it fires</source>
        <translation>Beim Feuern</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>At pointer</source>
        <translation>Auf den Zeiger</translation>
    </message>
    <message>
        <source>At target</source>
        <translation>Auf das Ziel</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Dauerfeuer</translation>
    </message>
    <message>
        <source>Autosaves</source>
        <translation>Speichert selbst</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Behind an item that has no sprite.</source>
        <translation>Hinter einem Eintrag ohne Sprite.</translation>
    </message>
    <message>
        <source>Between items.</source>
        <translation>Zwischen den Einträgen.</translation>
    </message>
    <message>
        <source>Braking time</source>
        <translation>Bremszeit</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>Atem</translation>
    </message>
    <message>
        <source>Breath recovery</source>
        <translation>Luftholen</translation>
    </message>
    <message>
        <source>Buttons and sliders, for keys, gamepad, mouse and touch.</source>
        <translation>Knöpfe und Regler für Tasten, Gamepad, Maus und Touch.</translation>
    </message>
    <message>
        <source>By itself when it sees a target in range; on an input action; while the pointer is down; all the time; or only by a rule&apos;s Fire action.</source>
        <translation>Von selbst, wenn sie ein Ziel in Reichweite sieht; bei einer Eingabeaktion; solange der Zeiger gedrückt ist; immer; oder nur durch die Aktion Feuern einer Regel.</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>Durch Regel</translation>
    </message>
    <message>
        <source>Characters to take besides ASCII and those of the project&apos;s text.</source>
        <translation>Zeichen, die außer ASCII und denen im Text des Projekts übernommen werden.</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Choose sound</source>
        <translation>Auswahlklang</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Continue game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>Förderband</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Ducken</translation>
    </message>
    <message>
        <source>Crouch height</source>
        <translation>Höhe geduckt</translation>
    </message>
    <message>
        <source>Crouch speed</source>
        <translation>Tempo geduckt</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Dash</translation>
    </message>
    <message>
        <source>Dash cooldown</source>
        <translation>Dash-Pause</translation>
    </message>
    <message>
        <source>Dash distance</source>
        <translation>Dash-Weite</translation>
    </message>
    <message>
        <source>Dash time</source>
        <translation>Dash-Dauer</translation>
    </message>
    <message>
        <source>Dialogue sprite</source>
        <translation>Dialog-Sprite</translation>
    </message>
    <message>
        <source>Down makes it crouch. It stays so under a low ceiling.</source>
        <translation>Mit Unten duckt es sich. Unter einer niedrigen Decke bleibt es geduckt.</translation>
    </message>
    <message>
        <source>Drowning interval</source>
        <translation>Takt des Ertrinkens</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Lautstärke der Effekte</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Zusätzlich</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Fades it in and out, with its parts.</source>
        <translation>Blendet es mit seinen Teilen ein und aus.</translation>
    </message>
    <message>
        <source>Fills a plain panel.</source>
        <translation>Füllt eine schlichte Tafel.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Feuert</translation>
    </message>
    <message>
        <source>Fires a prefab, on an input or by itself.</source>
        <translation>Feuert ein Prefab, auf eine Eingabe hin oder von selbst.</translation>
    </message>
    <message>
        <source>Fires an entity&apos;s weapons, if they are ready and loaded.</source>
        <translation>Feuert die Waffen eines Objekts, wenn sie bereit und geladen sind.</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt sich an</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Focus colour</source>
        <translation>Fokusfarbe</translation>
    </message>
    <message>
        <source>Focus sound</source>
        <translation>Fokusklang</translation>
    </message>
    <message>
        <source>Focus sprite</source>
        <translation>Fokus-Sprite</translation>
    </message>
    <message>
        <source>From foot speed to no sideways speed, in the air.</source>
        <translation>Vom Lauftempo bis zum seitlichen Stillstand, in der Luft.</translation>
    </message>
    <message>
        <source>From foot speed to standing, on the ground.</source>
        <translation>Vom Lauftempo bis zum Stehen, am Boden.</translation>
    </message>
    <message>
        <source>From hanging to standing on the ledge.</source>
        <translation>Vom Hängen bis zum Stehen auf der Kante.</translation>
    </message>
    <message>
        <source>From invisible to solid.</source>
        <translation>Von unsichtbar bis deckend.</translation>
    </message>
    <message>
        <source>From no breath to full breath, in the air.</source>
        <translation>Von keinem bis zu vollem Atem, an der Luft.</translation>
    </message>
    <message>
        <source>From no sideways speed to foot speed, in the air.</source>
        <translation>Vom seitlichen Stillstand bis zum Lauftempo, in der Luft.</translation>
    </message>
    <message>
        <source>From solid to invisible. With 0 it stays solid for good.</source>
        <translation>Von deckend bis unsichtbar. Mit 0 bleibt es für immer deckend.</translation>
    </message>
    <message>
        <source>From standing to foot speed, on the ground.</source>
        <translation>Vom Stehen bis zum Lauftempo, am Boden.</translation>
    </message>
    <message>
        <source>From the end of one dash until the next can begin.</source>
        <translation>Vom Ende eines Dashs, bis der nächste beginnen kann.</translation>
    </message>
    <message>
        <source>From the entity&apos;s centre to where shots start. It turns and mirrors with the entity.</source>
        <translation>Von der Mitte des Objekts bis zum Start der Schüsse. Es dreht und spiegelt sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>From what it lies round to its edge.</source>
        <translation>Vom Inhalt bis zum Rand.</translation>
    </message>
    <message>
        <source>Give breath</source>
        <translation>Atem geben</translation>
    </message>
    <message>
        <source>Give up range</source>
        <translation>Aufgabe-Abstand</translation>
    </message>
    <message>
        <source>Give up time</source>
        <translation>Aufgabe-Zeit</translation>
    </message>
    <message>
        <source>Glide fall speed</source>
        <translation>Sinktempo beim Gleiten</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Heimkehr</translation>
    </message>
    <message>
        <source>Go to level</source>
        <translation>Zu Level gehen</translation>
    </message>
    <message>
        <source>Goes home</source>
        <translation>Kehrt heim</translation>
    </message>
    <message>
        <source>Goes on from the saved game, if there is one.</source>
        <translation>Macht beim gespeicherten Spiel weiter, falls es eines gibt.</translation>
    </message>
    <message>
        <source>HUD level</source>
        <translation>HUD-Level</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>Hängen</translation>
    </message>
    <message>
        <source>Having given up, it returns to its start.</source>
        <translation>Hat es aufgegeben, kehrt es zu seinem Start zurück.</translation>
    </message>
    <message>
        <source>Health and breath are those of this entity or its parent, or else the player&apos;s.</source>
        <translation>Gesundheit und Atem sind die dieses Objekts oder seines Elternobjekts, sonst die des Spielers.</translation>
    </message>
    <message>
        <source>Heard as an item is chosen.</source>
        <translation>Erklingt, wenn ein Eintrag gewählt wird.</translation>
    </message>
    <message>
        <source>Heard as the focus or a slider moves.</source>
        <translation>Erklingt, wenn sich der Fokus oder ein Regler bewegt.</translation>
    </message>
    <message>
        <source>Hides when full</source>
        <translation>Voll verborgen</translation>
    </message>
    <message>
        <source>Holding goes on firing. Otherwise each press fires once.</source>
        <translation>Gedrückt halten feuert weiter. Sonst feuert jeder Druck einmal.</translation>
    </message>
    <message>
        <source>Holding jump slows its fall.</source>
        <translation>Springen gedrückt zu halten bremst den Fall.</translation>
    </message>
    <message>
        <source>Home speed</source>
        <translation>Tempo heimwärts</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>Zielsuchend</translation>
    </message>
    <message>
        <source>How far a player at foot speed slides once the keys are let go.</source>
        <translation>Wie weit ein Spieler im Lauftempo rutscht, sobald die Tasten losgelassen werden.</translation>
    </message>
    <message>
        <source>How far it swings to either side of its place.</source>
        <translation>Wie weit es zu beiden Seiten seines Platzes schwingt.</translation>
    </message>
    <message>
        <source>How far that jump carries it from the wall before the keys steer it again.</source>
        <translation>Wie weit dieser Sprung es von der Wand trägt, bevor die Tasten wieder lenken.</translation>
    </message>
    <message>
        <source>How fast a homing shot turns.</source>
        <translation>Wie schnell ein zielsuchender Schuss wendet.</translation>
    </message>
    <message>
        <source>How fast it carries things to its right. A flipped tile carries them the other way.</source>
        <translation>Wie schnell es Dinge nach rechts trägt. Eine gespiegelte Kachel trägt sie andersherum.</translation>
    </message>
    <message>
        <source>How fast it chases.</source>
        <translation>Wie schnell es verfolgt.</translation>
    </message>
    <message>
        <source>How fast it crawls.</source>
        <translation>Wie schnell es kriecht.</translation>
    </message>
    <message>
        <source>How fast it returns.</source>
        <translation>Wie schnell es zurückkehrt.</translation>
    </message>
    <message>
        <source>How fast it sinks while it glides.</source>
        <translation>Wie schnell es beim Gleiten sinkt.</translation>
    </message>
    <message>
        <source>How fast it slides down a wall.</source>
        <translation>Wie schnell es an einer Wand hinabrutscht.</translation>
    </message>
    <message>
        <source>How fast its owner is pushed back, if that has mass.</source>
        <translation>Wie schnell der Besitzer zurückgestoßen wird, falls er Masse hat.</translation>
    </message>
    <message>
        <source>How fast its shots fly.</source>
        <translation>Wie schnell ihre Schüsse fliegen.</translation>
    </message>
    <message>
        <source>How high a jump off a wall goes.</source>
        <translation>Wie hoch ein Sprung von einer Wand geht.</translation>
    </message>
    <message>
        <source>How high it throws things.</source>
        <translation>Wie hoch es Dinge wirft.</translation>
    </message>
    <message>
        <source>How it stretches as a panel, a button or a bar.</source>
        <translation>Wie es sich als Tafel, Knopf oder Balken dehnt.</translation>
    </message>
    <message>
        <source>How long a dash takes. It does not fall meanwhile.</source>
        <translation>Wie lange ein Dash dauert. Währenddessen fällt es nicht.</translation>
    </message>
    <message>
        <source>How long it can stay under water unhurt. 0 is for ever.</source>
        <translation>Wie lange es unverletzt unter Wasser bleiben kann. 0 ist für immer.</translation>
    </message>
    <message>
        <source>How long it is dimmed each time.</source>
        <translation>Wie lange es jedes Mal gedimmt ist.</translation>
    </message>
    <message>
        <source>How long it shows in between.</source>
        <translation>Wie lange es dazwischen zu sehen ist.</translation>
    </message>
    <message>
        <source>How many dashes it can make before it lands.</source>
        <translation>Wie viele Dashes es vor der Landung machen kann.</translation>
    </message>
    <message>
        <source>How many items stand side by side.</source>
        <translation>Wie viele Einträge nebeneinander stehen.</translation>
    </message>
    <message>
        <source>How many more full jumps it can make before it lands.</source>
        <translation>Wie viele weitere volle Sprünge es vor der Landung machen kann.</translation>
    </message>
    <message>
        <source>How many shots it fires at once.</source>
        <translation>Wie viele Schüsse sie auf einmal feuert.</translation>
    </message>
    <message>
        <source>How near a target must be.</source>
        <translation>Wie nah ein Ziel sein muss.</translation>
    </message>
    <message>
        <source>How often it can fire.</source>
        <translation>Wie oft sie feuern kann.</translation>
    </message>
    <message>
        <source>How tall it is while it crouches.</source>
        <translation>Wie groß es geduckt ist.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>In move</source>
        <translation>Bei Manöver</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>In Reichweite</translation>
    </message>
    <message>
        <source>Interact action</source>
        <translation>Benutzen-Aktion</translation>
    </message>
    <message>
        <source>It can jump off a wall.</source>
        <translation>Es kann von einer Wand abspringen.</translation>
    </message>
    <message>
        <source>It chases the nearest that has this tag, prefab or id. Without one, a player.</source>
        <translation>Es verfolgt das Nächste mit diesem Tag, Prefab oder dieser ID. Ohne Angabe einen Spieler.</translation>
    </message>
    <message>
        <source>It comes no nearer than this, as a shooter would.</source>
        <translation>Es kommt nicht näher als so, wie ein Schütze.</translation>
    </message>
    <message>
        <source>It does not see through walls.</source>
        <translation>Es sieht nicht durch Wände.</translation>
    </message>
    <message>
        <source>It falls no faster than this. 0 sets no limit.</source>
        <translation>Es fällt nicht schneller als so. 0 setzt keine Grenze.</translation>
    </message>
    <message>
        <source>It hangs from a ledge that it falls past. Up pulls it up, and Down lets go.</source>
        <translation>Es hängt sich an eine Kante, an der es vorbeifällt. Oben zieht es hoch, Unten lässt los.</translation>
    </message>
    <message>
        <source>It has the project&apos;s HUD. The title, the pause and the endings never do.</source>
        <translation>Es hat das HUD des Projekts. Titel, Pause und Enden haben es nie.</translation>
    </message>
    <message>
        <source>It is dimmed unless all hold.</source>
        <translation>Er ist abgeblendet, wenn nicht alle gelten.</translation>
    </message>
    <message>
        <source>It lies round the entity&apos;s menu, text or gauge, if there is one.</source>
        <translation>Sie liegt um Menü, Text oder Anzeige des Objekts, falls es eines davon hat.</translation>
    </message>
    <message>
        <source>It makes for the place where it lost its quarry for this long, and then gives up.</source>
        <translation>So lange steuert es die Stelle an, wo es seine Beute verlor, dann gibt es auf.</translation>
    </message>
    <message>
        <source>It notices what is this near.</source>
        <translation>Es bemerkt, was so nah ist.</translation>
    </message>
    <message>
        <source>It only shows while something is lacking.</source>
        <translation>Sie ist nur zu sehen, solange etwas fehlt.</translation>
    </message>
    <message>
        <source>It or its parent plays this once. With a melee hazard, it needs no prefab.</source>
        <translation>Es oder sein Elternobjekt spielt dies einmal. Mit einer Nahkampf-Gefahr braucht sie kein Prefab.</translation>
    </message>
    <message>
        <source>It runs while this input action is held. Without one, it cannot run.</source>
        <translation>Es rennt, solange diese Eingabeaktion gehalten wird. Ohne sie kann es nicht rennen.</translation>
    </message>
    <message>
        <source>It starts with the entity. Otherwise a rule&apos;s Play motion action starts it.</source>
        <translation>Es beginnt mit dem Objekt. Sonst startet es die Aktion Bewegung abspielen einer Regel.</translation>
    </message>
    <message>
        <source>It stops after this long. 0 is never.</source>
        <translation>Es hört nach dieser Zeit auf. 0 ist nie.</translation>
    </message>
    <message>
        <source>It then stays solid for this long.</source>
        <translation>Dann bleibt es so lange deckend.</translation>
    </message>
    <message>
        <source>Item colour</source>
        <translation>Farbe der Einträge</translation>
    </message>
    <message>
        <source>Item size</source>
        <translation>Größe der Einträge</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Its entities join every level that is played, and stay where they are in the picture.</source>
        <translation>Seine Objekte kommen in jedes gespielte Level und bleiben an ihrem Platz im Bild.</translation>
    </message>
    <message>
        <source>Its targets, which its shots also hurt. Without one, a player&apos;s are enemies, and anything else&apos;s are players.</source>
        <translation>Ihre Ziele, die ihre Schüsse auch verletzen. Ohne Angabe sind es für Spieler die Gegner und für alles andere die Spieler.</translation>
    </message>
    <message>
        <source>Keep distance</source>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>Keys and gamepads work it, and players stand still. Otherwise only the pointer does.</source>
        <translation>Tasten und Gamepads bedienen es, und Spieler stehen still. Sonst bedient es nur der Zeiger.</translation>
    </message>
    <message>
        <source>Lacking</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Ledge grab</source>
        <translation>Kante greifen</translation>
    </message>
    <message>
        <source>Lets a swimmer stay under water for longer, up to its full breath.</source>
        <translation>Lässt einen Schwimmer länger unter Wasser bleiben, bis zu seinem vollen Atem.</translation>
    </message>
    <message>
        <source>Locked prompt</source>
        <translation>Hinweis, wenn verschlossen</translation>
    </message>
    <message>
        <source>Lua that gives the number to show.</source>
        <translation>Lua, das die anzuzeigende Zahl liefert.</translation>
    </message>
    <message>
        <source>Makes it a melee attack, which only hurts while it or its parent plays this, and hits each victim once. A player&apos;s hurts enemies.</source>
        <translation>Macht es zum Nahkampfangriff, der nur verletzt, während es oder sein Elternobjekt dies spielt, und jedes Opfer einmal trifft. Der eines Spielers verletzt Gegner.</translation>
    </message>
    <message>
        <source>Makes it blink, with its parts.</source>
        <translation>Lässt es mit seinen Teilen blinken.</translation>
    </message>
    <message>
        <source>Makes it ice, a conveyor or a spring.</source>
        <translation>Macht sie zu Eis, einem Förderband oder einer Sprungfeder.</translation>
    </message>
    <message>
        <source>Makes its collider ice, a conveyor or a spring. Seen from above, it needs no collider.</source>
        <translation>Macht seine Kollisionsform zu Eis, einem Förderband oder einer Sprungfeder. In der Draufsicht braucht es keine Kollisionsform.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Move began</source>
        <translation>Manöver beginnt</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>Multiplies its colours while it is dimmed. A clear colour hides it.</source>
        <translation>Multipliziert seine Farben, während es gedimmt ist. Eine durchsichtige Farbe verbirgt es.</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Lautstärke der Musik</translation>
    </message>
    <message>
        <source>Needs sight</source>
        <translation>Braucht Sicht</translation>
    </message>
    <message>
        <source>Nine slice</source>
        <translation>Neun Teile</translation>
    </message>
    <message>
        <source>Notices a player, pursues, gives up and goes home. It needs mass.</source>
        <translation>Bemerkt einen Spieler, verfolgt ihn, gibt auf und kehrt heim. Es braucht Masse.</translation>
    </message>
    <message>
        <source>Of the bar.</source>
        <translation>Des Balkens.</translation>
    </message>
    <message>
        <source>Of the item that has the focus.</source>
        <translation>Des Eintrags, der den Fokus hat.</translation>
    </message>
    <message>
        <source>Of the words.</source>
        <translation>Der Worte.</translation>
    </message>
    <message>
        <source>Of what is full, if that has no sprite.</source>
        <translation>Des vollen Teils, falls er kein Sprite hat.</translation>
    </message>
    <message>
        <source>Off time</source>
        <translation>Zeit aus</translation>
    </message>
    <message>
        <source>Off, it only shows while another menu&apos;s item has opened it.</source>
        <translation>Aus ist es nur zu sehen, solange ein Eintrag eines anderen Menüs es geöffnet hat.</translation>
    </message>
    <message>
        <source>On action</source>
        <translation>Bei Aktion</translation>
    </message>
    <message>
        <source>On pointer</source>
        <translation>Bei Zeiger</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Zeit an</translation>
    </message>
    <message>
        <source>Once it chases, it loses what is further than this.</source>
        <translation>Wenn es verfolgt, verliert es, was weiter weg ist als so.</translation>
    </message>
    <message>
        <source>Once it has faded out, it is removed, stays invisible, or starts again.</source>
        <translation>Nach dem Ausblenden wird es entfernt, bleibt unsichtbar oder beginnt von vorn.</translation>
    </message>
    <message>
        <source>One answer of an Ask action. It is only offered if its conditions hold.</source>
        <translation>Eine Antwort der Aktion Fragen. Sie wird nur angeboten, wenn ihre Bedingungen gelten.</translation>
    </message>
    <message>
        <source>One swing there and back.</source>
        <translation>Ein Schwung hin und zurück.</translation>
    </message>
    <message>
        <source>Only this move sets it off.</source>
        <translation>Nur dieses Manöver löst sie aus.</translation>
    </message>
    <message>
        <source>Only what has this tag, prefab or id sets it off. Without one, only a player; with .enemy, any enemy; with .any, everything.</source>
        <translation>Nur was dieses Tag, Prefab oder diese ID hat, löst sie aus. Ohne Angabe nur ein Spieler; mit .enemy jeder Gegner; mit .any alles.</translation>
    </message>
    <message>
        <source>Open menu</source>
        <translation>Menü öffnen</translation>
    </message>
    <message>
        <source>Otherwise it walks off ledges.</source>
        <translation>Sonst läuft es über Kanten hinaus.</translation>
    </message>
    <message>
        <source>Out of breath, it takes 1 damage at once, and again after each such time.</source>
        <translation>Ohne Atem nimmt es sofort 1 Schaden, und wieder nach jeder solchen Zeit.</translation>
    </message>
    <message>
        <source>Out of liquid, boost dashes this far the way that it faces. 0 is no dash.</source>
        <translation>Außerhalb von Flüssigkeit macht Boost einen Dash dieser Weite in Blickrichtung. 0 ist kein Dash.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Play motion</source>
        <translation>Bewegung abspielen</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Pressing against a wall slows its fall.</source>
        <translation>Gegen eine Wand zu drücken bremst den Fall.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Pull up</source>
        <translation>Hochziehen</translation>
    </message>
    <message>
        <source>Pull up time</source>
        <translation>Dauer des Hochziehens</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Rebind key</source>
        <translation>Taste belegen</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Remembers levels</source>
        <translation>Merkt sich Level</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Run action</source>
        <translation>Renn-Aktion</translation>
    </message>
    <message>
        <source>Run speed</source>
        <translation>Renntempo</translation>
    </message>
    <message>
        <source>Running, also through the air.</source>
        <translation>Beim Rennen, auch durch die Luft.</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Saves the level, the checkpoint, the variables and what has been collected.</source>
        <translation>Speichert das Level, den Kontrollpunkt, die Variablen und was gesammelt wurde.</translation>
    </message>
    <message>
        <source>Sent to all rules and scripts when it is chosen or changed.</source>
        <translation>Geht an alle Regeln und Skripte, wenn er gewählt oder geändert wird.</translation>
    </message>
    <message>
        <source>Set if the file is a TrueType or OpenType font.</source>
        <translation>Gesetzt, wenn die Datei eine TrueType- oder OpenType-Schrift ist.</translation>
    </message>
    <message>
        <source>Several shots fan out evenly over this. A single one strays within it at random.</source>
        <translation>Mehrere Schüsse fächern gleichmäßig darüber auf. Ein einzelner streut zufällig darin.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Shown beside the key while a player is at it.</source>
        <translation>Steht neben der Taste, solange ein Spieler davor ist.</translation>
    </message>
    <message>
        <source>Shown in place of both while it is locked.</source>
        <translation>Steht statt beider da, solange sie verschlossen ist.</translation>
    </message>
    <message>
        <source>Shown over the items.</source>
        <translation>Steht über den Einträgen.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>Shows HUD</source>
        <translation>Zeigt HUD</translation>
    </message>
    <message>
        <source>Shows a question with choices, and does the one that the player picks.</source>
        <translation>Zeigt eine Frage mit Antworten und führt die aus, die der Spieler wählt.</translation>
    </message>
    <message>
        <source>Shows health, breath or any other value, as a row of icons or as a bar.</source>
        <translation>Zeigt Gesundheit, Atem oder einen anderen Wert, als Reihe von Symbolen oder als Balken.</translation>
    </message>
    <message>
        <source>Shows where nothing is drawn. In the pause level, the game shows through as far as this is clear.</source>
        <translation>Zu sehen, wo nichts gezeichnet ist. Im Pause-Level scheint das Spiel durch, soweit dies durchsichtig ist.</translation>
    </message>
    <message>
        <source>Slide distance</source>
        <translation>Rutschweite</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Stands for what is lacking; without one, a shadow does.</source>
        <translation>Steht für das, was fehlt; ohne es tut das ein Schatten.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Stops at edges</source>
        <translation>Hält an Kanten</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Geradeaus</translation>
    </message>
    <message>
        <source>Stretched behind dialogue by its nine slices, in place of that colour.</source>
        <translation>Wird statt dieser Farbe in neun Teilen hinter Dialoge gedehnt.</translation>
    </message>
    <message>
        <source>Stretched behind each item by its nine slices.</source>
        <translation>Wird in neun Teilen hinter jeden Eintrag gedehnt.</translation>
    </message>
    <message>
        <source>Stretched by its nine slices. Without one, the panel is plain.</source>
        <translation>Wird in neun Teilen gedehnt. Ohne es ist die Tafel schlicht.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>Swings it gently to and fro.</source>
        <translation>Lässt es sanft hin und her schwingen.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Takes a player who interacts with it somewhere else.</source>
        <translation>Bringt einen Spieler, der sie benutzt, woandershin.</translation>
    </message>
    <message>
        <source>Takes its place behind the item that has the focus.</source>
        <translation>Ersetzt es hinter dem Eintrag, der den Fokus hat.</translation>
    </message>
    <message>
        <source>Takes keys</source>
        <translation>Nimmt Tasten</translation>
    </message>
    <message>
        <source>The attack begins this far into the sequence.</source>
        <translation>So weit in der Sequenz beginnt der Angriff.</translation>
    </message>
    <message>
        <source>The attack ends this far into the sequence. 0 is its end.</source>
        <translation>So weit in der Sequenz endet der Angriff. 0 ist ihr Ende.</translation>
    </message>
    <message>
        <source>The border that does not stretch. If all four are 0, each is a third.</source>
        <translation>Der Rand, der sich nicht dehnt. Sind alle vier 0, ist jeder ein Drittel.</translation>
    </message>
    <message>
        <source>The characters that were wanted, and that the file does not have.</source>
        <translation>Die Zeichen, die gebraucht wurden und die der Datei fehlen.</translation>
    </message>
    <message>
        <source>The edges and the middle repeat, in place of stretching.</source>
        <translation>Kanten und Mitte wiederholen sich, statt sich zu dehnen.</translation>
    </message>
    <message>
        <source>The entity begins a move, such as a dash, a wall jump or a chase.</source>
        <translation>Das Objekt beginnt ein Manöver, etwa einen Dash, einen Wandsprung oder eine Verfolgung.</translation>
    </message>
    <message>
        <source>The entity whose menu takes this one&apos;s place, until Back or pause is chosen.</source>
        <translation>Das Objekt, dessen Menü dieses ersetzt, bis Zurück oder Pause gewählt wird.</translation>
    </message>
    <message>
        <source>The first that can be chosen has the focus to begin with.</source>
        <translation>Der erste wählbare hat anfangs den Fokus.</translation>
    </message>
    <message>
        <source>The game is saved for Continue at each checkpoint, and on going to another level.</source>
        <translation>Das Spiel wird an jedem Kontrollpunkt und beim Wechsel des Levels zum Weiterspielen gespeichert.</translation>
    </message>
    <message>
        <source>The height of its em.</source>
        <translation>Die Höhe ihres Gevierts.</translation>
    </message>
    <message>
        <source>The input action that opens doors and fires Interact rules.</source>
        <translation>Die Eingabeaktion, die Türen öffnet und Benutzen-Regeln auslöst.</translation>
    </message>
    <message>
        <source>The input action whose first key the player may change.</source>
        <translation>Die Eingabeaktion, deren erste Taste der Spieler ändern darf.</translation>
    </message>
    <message>
        <source>The key that is pressed while a menu waits to rebind one.</source>
        <translation>Die Taste, die gedrückt wird, während ein Menü auf eine zum Belegen wartet.</translation>
    </message>
    <message>
        <source>The least. Items grow to hold the longest label.</source>
        <translation>Das Mindeste. Einträge wachsen, bis die längste Beschriftung passt.</translation>
    </message>
    <message>
        <source>The line round a plain panel.</source>
        <translation>Die Linie um eine schlichte Tafel.</translation>
    </message>
    <message>
        <source>The move that a player or a chaser is making.</source>
        <translation>Das Manöver, das ein Spieler oder Jäger gerade macht.</translation>
    </message>
    <message>
        <source>The pause action freezes the game and lays this over it, until it is pressed again.</source>
        <translation>Die Pause-Aktion friert das Spiel ein und legt dies darüber, bis sie wieder gedrückt wird.</translation>
    </message>
    <message>
        <source>The share of a swing by which it is ahead.</source>
        <translation>Der Anteil eines Schwungs, um den es voraus ist.</translation>
    </message>
    <message>
        <source>The sprite to repeat, or to stretch over the bar&apos;s full part.</source>
        <translation>Das Sprite, das wiederholt oder über den vollen Teil des Balkens gedehnt wird.</translation>
    </message>
    <message>
        <source>The target&apos;s component of this name.</source>
        <translation>Die Komponente des Ziels mit diesem Namen.</translation>
    </message>
    <message>
        <source>The value at the slider&apos;s left end.</source>
        <translation>Der Wert am linken Ende des Reglers.</translation>
    </message>
    <message>
        <source>The value at the slider&apos;s right end.</source>
        <translation>Der Wert am rechten Ende des Reglers.</translation>
    </message>
    <message>
        <source>The value that fills the bar.</source>
        <translation>Der Wert, der den Balken füllt.</translation>
    </message>
    <message>
        <source>The way that its entity faces, at the pointer, at the nearest target, or with shots that turn towards that.</source>
        <translation>In Blickrichtung ihres Objekts, auf den Zeiger, auf das nächste Ziel oder mit Schüssen, die dorthin wenden.</translation>
    </message>
    <message>
        <source>Top fall speed</source>
        <translation>Höchstes Falltempo</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Turns it round and round.</source>
        <translation>Dreht es immerzu.</translation>
    </message>
    <message>
        <source>Up from straight ahead.</source>
        <translation>Nach oben von geradeaus.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>Wall jump</source>
        <translation>Wandsprung</translation>
    </message>
    <message>
        <source>Wall jump distance</source>
        <translation>Wandsprung-Weite</translation>
    </message>
    <message>
        <source>Wall jump height</source>
        <translation>Wandsprung-Höhe</translation>
    </message>
    <message>
        <source>Wall slide</source>
        <translation>Wandrutschen</translation>
    </message>
    <message>
        <source>Wall slide speed</source>
        <translation>Rutschtempo</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Trägheit</translation>
    </message>
    <message>
        <source>What Left and Right change it by.</source>
        <translation>Um wie viel Links und Rechts ihn ändern.</translation>
    </message>
    <message>
        <source>What choosing it does. A button only sends its message. Continue is dimmed until a game has been saved.</source>
        <translation>Was seine Wahl bewirkt. Ein Knopf sendet nur seine Nachricht. Weiterspielen ist abgeblendet, bis ein Spiel gespeichert wurde.</translation>
    </message>
    <message>
        <source>What it does to whatever stands on it.</source>
        <translation>Was sie mit allem macht, das auf ihr steht.</translation>
    </message>
    <message>
        <source>What it fires. That never hits the weapon&apos;s owner.</source>
        <translation>Was sie feuert. Es trifft nie den Besitzer der Waffe.</translation>
    </message>
    <message>
        <source>What it says. Without one, what it does, in English.</source>
        <translation>Was er sagt. Ohne Angabe, was er tut, auf Englisch.</translation>
    </message>
    <message>
        <source>What sets it off. Start is the level&apos;s, or the moment that it is spawned.</source>
        <translation>Was sie auslöst. Start ist der des Levels oder der Moment, in dem es erzeugt wird.</translation>
    </message>
    <message>
        <source>What was collected, killed or changed in a level stays so when the player returns.</source>
        <translation>Was in einem Level gesammelt, besiegt oder geändert wurde, bleibt so, wenn der Spieler zurückkommt.</translation>
    </message>
    <message>
        <source>When a move begins[: {move}]</source>
        <translation>Wenn ein Manöver beginnt[: {move}]</translation>
    </message>
    <message>
        <source>When the player interacts[ ({prompt})]</source>
        <translation>Wenn der Spieler es benutzt[ ({prompt})]</translation>
    </message>
    <message>
        <source>Which of the target&apos;s weapons, counted from 1. 0 is all.</source>
        <translation>Welche der Waffen des Ziels, ab 1 gezählt. 0 sind alle.</translation>
    </message>
    <message>
        <source>With nothing to lie round, it has the entity&apos;s size, and is placed as text is.</source>
        <translation>Ohne Inhalt hat sie die Größe des Objekts und wird wie Text platziert.</translation>
    </message>
    <message>
        <source>World centres it on the entity, and Above puts it over that. The others fix it to the screen.</source>
        <translation>Welt zentriert es auf dem Objekt, Darüber setzt es über dieses. Die anderen heften es an den Bildschirm.</translation>
    </message>
    <message>
        <source>ask {text}[ as {speaker}]</source>
        <translation>frage {text}[ als {speaker}]</translation>
    </message>
    <message>
        <source>choice {text}</source>
        <translation>Antwort {text}</translation>
    </message>
    <message>
        <source>continue the saved game</source>
        <translation>setze das gespeicherte Spiel fort</translation>
    </message>
    <message>
        <source>fire[ weapon {weapon}][ from {target}]</source>
        <translation>feuere[ Waffe {weapon}][ von {target}]</translation>
    </message>
    <message>
        <source>give {target} {amount} s of breath</source>
        <translation>gib {target} {amount} s Atem</translation>
    </message>
    <message>
        <source>save the game</source>
        <translation>speichere das Spiel</translation>
    </message>
    <message>
        <source>start the {motion}[ of {target}]</source>
        <translation>starte {motion}[ von {target}]</translation>
    </message>
    <message>
        <source>0 bounces on and on, and 1 settles without a bounce.</source>
        <translation>0 federt immer weiter, und 1 kommt ohne Nachschwingen zur Ruhe.</translation>
    </message>
    <message>
        <source>0 is silent. More flow is louder.</source>
        <translation>0 ist stumm. Mehr Strömung ist lauter.</translation>
    </message>
    <message>
        <source>0 runs like water, and 1 creeps like honey.</source>
        <translation>0 läuft wie Wasser, und 1 kriecht wie Honig.</translation>
    </message>
    <message>
        <source>A hinge turns, a weld is rigid, a slider runs along a line, a spring pulls and pushes, and a rope only pulls.</source>
        <translation>Ein Scharnier dreht sich, eine Schweißnaht ist starr, ein Schieber läuft entlang einer Linie, eine Feder zieht und drückt, und ein Seil zieht nur.</translation>
    </message>
    <message>
        <source>A liquid floats on those that are denser.</source>
        <translation>Eine Flüssigkeit schwimmt auf dichteren.</translation>
    </message>
    <message>
        <source>A liquid rises past the entity&apos;s centre. That liquid is the other.</source>
        <translation>Eine Flüssigkeit steigt über die Mitte des Objekts. Sie ist das Gegenüber.</translation>
    </message>
    <message>
        <source>A motor drives it. At no speed, that is a brake.</source>
        <translation>Ein Motor treibt es an. Ohne Tempo ist er eine Bremse.</translation>
    </message>
    <message>
        <source>A player can hang from it, swing and climb, as on the links of a rope.</source>
        <translation>Ein Spieler kann daran hängen, schwingen und klettern, wie an den Gliedern eines Seils.</translation>
    </message>
    <message>
        <source>A player in the air catches it by touching it. Otherwise that takes Up.</source>
        <translation>Ein Spieler in der Luft greift es bei Berührung. Sonst braucht es Hoch.</translation>
    </message>
    <message>
        <source>Along the axis, or from the length at rest.</source>
        <translation>Entlang der Achse oder ab der Ruhelänge.</translation>
    </message>
    <message>
        <source>Along the axis.</source>
        <translation>Entlang der Achse.</translation>
    </message>
    <message>
        <source>Angle limits</source>
        <translation>Winkelgrenzen</translation>
    </message>
    <message>
        <source>At rest. 0 is the distance at which the anchors start.</source>
        <translation>In Ruhe. 0 ist der Abstand, mit dem die Anker beginnen.</translation>
    </message>
    <message>
        <source>Breaking force</source>
        <translation>Bruchkraft</translation>
    </message>
    <message>
        <source>Current path</source>
        <translation>Strömungspfad</translation>
    </message>
    <message>
        <source>Current speed</source>
        <translation>Strömungstempo</translation>
    </message>
    <message>
        <source>Cut joint</source>
        <translation>Gelenk trennen</translation>
    </message>
    <message>
        <source>Cuts an entity&apos;s joints until the level ends.</source>
        <translation>Trennt die Gelenke eines Objekts, bis das Level endet.</translation>
    </message>
    <message>
        <source>Cutting or breaking it switches this off.</source>
        <translation>Trennen oder Brechen schaltet dies aus.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Abfluss</translation>
    </message>
    <message>
        <source>Drive motor</source>
        <translation>Motor antreiben</translation>
    </message>
    <message>
        <source>Flow sound</source>
        <translation>Fließklang</translation>
    </message>
    <message>
        <source>Flow volume</source>
        <translation>Fließlautstärke</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Fließt</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Schaum</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Griff</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Scharnier</translation>
    </message>
    <message>
        <source>How hard Left and Right swing it on a rope.</source>
        <translation>Wie stark Links und Rechts es an einem Seil schwingen.</translation>
    </message>
    <message>
        <source>How much of the other liquid goes with it.</source>
        <translation>Wie viel der anderen Flüssigkeit mit verbraucht wird.</translation>
    </message>
    <message>
        <source>How quickly it bounces.</source>
        <translation>Wie schnell sie federt.</translation>
    </message>
    <message>
        <source>How strongly streaks show where it runs.</source>
        <translation>Wie deutlich Schlieren zeigen, wo sie fließt.</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>Zufluss</translation>
    </message>
    <message>
        <source>It can only turn or travel so far.</source>
        <translation>Es kann sich nur so weit drehen oder bewegen.</translation>
    </message>
    <message>
        <source>It starts in its shape, and then falls, spreads and finds its level. Tiles and colliders without mass hold it.</source>
        <translation>Sie beginnt in ihrer Form, fällt dann, breitet sich aus und findet ihren Pegel. Kacheln und Kollisionsformen ohne Masse halten sie.</translation>
    </message>
    <message>
        <source>Joins it to another entity or to the world. One of them needs mass.</source>
        <translation>Verbindet es mit einem anderen Objekt oder der Welt. Eines davon braucht Masse.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Joint broke</source>
        <translation>Gelenk gebrochen</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Begrenzt</translation>
    </message>
    <message>
        <source>Liquid falls</source>
        <translation>Flüssigkeit sinkt</translation>
    </message>
    <message>
        <source>Liquid falls below the entity&apos;s centre.</source>
        <translation>Flüssigkeit sinkt unter die Mitte des Objekts.</translation>
    </message>
    <message>
        <source>Liquid rises</source>
        <translation>Flüssigkeit steigt</translation>
    </message>
    <message>
        <source>Loops while it pours or runs; without one, a built-in rush.</source>
        <translation>Läuft in Schleife, solange sie strömt; ohne Angabe ein eingebautes Rauschen.</translation>
    </message>
    <message>
        <source>More than this breaks it. A weight pulls with its kg × gravity. 0 is never.</source>
        <translation>Mehr als dies bricht es. Ein Gewicht zieht mit kg × Schwerkraft. 0 ist nie.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Motor force</source>
        <translation>Motorkraft</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Motortempo</translation>
    </message>
    <message>
        <source>Motor spin</source>
        <translation>Motordrehzahl</translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation>Motordrehmoment</translation>
    </message>
    <message>
        <source>Moves the flowing liquid that touches it to an outlet.</source>
        <translation>Befördert die fließende Flüssigkeit, die es berührt, zu einem Auslass.</translation>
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
        <translation>Der Linie zwischen den Ankern.</translation>
    </message>
    <message>
        <source>Of what comes out. It turns with the entity.</source>
        <translation>Dessen, was herauskommt. Sie dreht sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>Of what it pours. It turns with the entity.</source>
        <translation>Dessen, was es gießt. Sie dreht sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>On a ladder or a rope.</source>
        <translation>Auf einer Leiter oder an einem Seil.</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>Auslass</translation>
    </message>
    <message>
        <source>Pours out a liquid that flows, as a tap does.</source>
        <translation>Gießt eine fließende Flüssigkeit aus, wie ein Hahn.</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Pumpe</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>Resists its turning.</source>
        <translation>Bremst seine Drehung.</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Rope jump height</source>
        <translation>Sprunghöhe vom Seil</translation>
    </message>
    <message>
        <source>Rows of a grid over the entity&apos;s box, from the top. A # is a cell of liquid.</source>
        <translation>Zeilen eines Rasters über dem Kasten des Objekts, von oben. Ein # ist eine Zelle Flüssigkeit.</translation>
    </message>
    <message>
        <source>Runs, reverses or holds the motor of a hinge or a slider.</source>
        <translation>Lässt den Motor eines Scharniers oder Schiebers laufen, kehrt ihn um oder hält ihn an.</translation>
    </message>
    <message>
        <source>Scales the foam and the spray where it lands.</source>
        <translation>Skaliert Schaum und Gischt, wo sie auftrifft.</translation>
    </message>
    <message>
        <source>Scales the motor&apos;s speed. 0 holds it still, and below 0 it runs backwards.</source>
        <translation>Skaliert das Tempo des Motors. 0 hält ihn an, und unter 0 läuft er rückwärts.</translation>
    </message>
    <message>
        <source>Scales the motor&apos;s speed. Below 0, it runs backwards.</source>
        <translation>Skaliert das Tempo des Motors. Unter 0 läuft er rückwärts.</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>Dampf</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>Schlieren</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schwingen</translation>
    </message>
    <message>
        <source>Swing push</source>
        <translation>Schwungkraft</translation>
    </message>
    <message>
        <source>Takes away the flowing liquid that touches it.</source>
        <translation>Nimmt die fließende Flüssigkeit weg, die es berührt.</translation>
    </message>
    <message>
        <source>Target anchor</source>
        <translation>Zielanker</translation>
    </message>
    <message>
        <source>The area that it pours in a second.</source>
        <translation>Die Fläche, die es in einer Sekunde gießt.</translation>
    </message>
    <message>
        <source>The entity or the part that it is joined to. Without one, the world.</source>
        <translation>Das Objekt oder Teil, mit dem es verbunden ist. Ohne Angabe die Welt.</translation>
    </message>
    <message>
        <source>The entity whose liquid it pours, which must flow. Without one, this entity or else the level&apos;s first.</source>
        <translation>Das Objekt, dessen Flüssigkeit es gießt; sie muss fließen. Ohne Angabe dieses Objekt oder sonst das erste des Levels.</translation>
    </message>
    <message>
        <source>The entity&apos;s box, a polygon, or the cells that Paint Liquid has painted.</source>
        <translation>Der Kasten des Objekts, ein Polygon oder die mit „Flüssigkeit malen“ gemalten Zellen.</translation>
    </message>
    <message>
        <source>The most that it moves in a second.</source>
        <translation>Das Meiste, was sie in einer Sekunde befördert.</translation>
    </message>
    <message>
        <source>The most that it takes in a second.</source>
        <translation>Das Meiste, was er in einer Sekunde aufnimmt.</translation>
    </message>
    <message>
        <source>The most that the motor can give.</source>
        <translation>Das Meiste, was der Motor leisten kann.</translation>
    </message>
    <message>
        <source>The other liquid&apos;s tag, prefab or id. Without one, any other liquid.</source>
        <translation>Tag, Prefab oder ID der anderen Flüssigkeit. Ohne Angabe jede andere.</translation>
    </message>
    <message>
        <source>The share of its shape&apos;s height that is filled. If it flows, a change adds or takes away the difference.</source>
        <translation>Der gefüllte Anteil der Höhe ihrer Form. Fließt sie, fügt eine Änderung den Unterschied hinzu oder nimmt ihn weg.</translation>
    </message>
    <message>
        <source>The speed of a current that follows a path.</source>
        <translation>Das Tempo einer Strömung, die einem Pfad folgt.</translation>
    </message>
    <message>
        <source>The thickness of this liquid that is used up in a second.</source>
        <translation>Die Dicke dieser Flüssigkeit, die in einer Sekunde verbraucht wird.</translation>
    </message>
    <message>
        <source>The two also collide with each other.</source>
        <translation>Die beiden kollidieren auch miteinander.</translation>
    </message>
    <message>
        <source>The way that it slides. It turns with the target.</source>
        <translation>Die Richtung, in der es gleitet. Sie dreht sich mit dem Ziel.</translation>
    </message>
    <message>
        <source>This liquid hardens into copies of it, on a grid of its size.</source>
        <translation>Diese Flüssigkeit erstarrt zu Kopien davon, in einem Raster seiner Größe.</translation>
    </message>
    <message>
        <source>This liquid hardens into the tile with this id. -1 is none.</source>
        <translation>Diese Flüssigkeit erstarrt zur Kachel mit dieser ID. -1 ist keine.</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Too much force breaks one of the entity&apos;s joints.</source>
        <translation>Zu viel Kraft bricht eines der Gelenke des Objekts.</translation>
    </message>
    <message>
        <source>Travel limits</source>
        <translation>Weggrenzen</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Schweißnaht</translation>
    </message>
    <message>
        <source>What a jump off a rope adds to its swing.</source>
        <translation>Was ein Sprung vom Seil zum Schwung hinzufügt.</translation>
    </message>
    <message>
        <source>What rises from there. Clear is nothing.</source>
        <translation>Was von dort aufsteigt. Durchsichtig ist nichts.</translation>
    </message>
    <message>
        <source>When a joint of this breaks</source>
        <translation>Wenn ein Gelenk hiervon bricht</translation>
    </message>
    <message>
        <source>When liquid falls below this</source>
        <translation>Wenn Flüssigkeit hierunter sinkt</translation>
    </message>
    <message>
        <source>When liquid rises past this</source>
        <translation>Wenn Flüssigkeit hierüber steigt</translation>
    </message>
    <message>
        <source>Where it holds the target, from its centre. With no target, a place in the world.</source>
        <translation>Wo es das Ziel hält, von dessen Mitte aus. Ohne Ziel ein Ort in der Welt.</translation>
    </message>
    <message>
        <source>Where it holds this entity, from its centre.</source>
        <translation>Wo es dieses Objekt hält, von dessen Mitte aus.</translation>
    </message>
    <message>
        <source>Where that current runs, in offsets from the entity&apos;s centre.</source>
        <translation>Wo diese Strömung verläuft, als Abstände von der Mitte des Objekts.</translation>
    </message>
    <message>
        <source>Where the liquid comes out, from the centre.</source>
        <translation>Wo die Flüssigkeit herauskommt, von der Mitte aus.</translation>
    </message>
    <message>
        <source>Which of the target&apos;s joints, counted from 1. 0 is all.</source>
        <translation>Welches Gelenk des Ziels, ab 1 gezählt. 0 sind alle.</translation>
    </message>
    <message>
        <source>With the liquids that it touches.</source>
        <translation>Mit den Flüssigkeiten, die sie berührt.</translation>
    </message>
    <message>
        <source>cut the joint[ {joint}] of {target}</source>
        <translation>das Gelenk[ {joint}] von {target} trennen</translation>
    </message>
    <message>
        <source>drive the motor[ {joint}] of {target} at {throttle}</source>
        <translation>den Motor[ {joint}] von {target} mit {throttle} antreiben</translation>
    </message>
    <message>
        <source>u²/s</source>
        <translation>u²/s</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Zähigkeit</translation>
    </message>
    <message>
        <source>0 keeps the sprite&apos;s own colours, and 1 is a silhouette.</source>
        <translation>0 behält die Farben des Sprites, 1 ist eine Silhouette.</translation>
    </message>
    <message>
        <source>0 slides on and on, and 1 soon stops.</source>
        <translation>Mit 0 rutscht es immer weiter, mit 1 hält es bald an.</translation>
    </message>
    <message>
        <source>A line behind one point, or all that a blade sweeps over.</source>
        <translation>Eine Linie hinter einem Punkt oder alles, was eine Klinge überstreicht.</translation>
    </message>
    <message>
        <source>A line of one pixel round it. A clear colour is none.</source>
        <translation>Eine Linie von einem Pixel ringsum. Eine durchsichtige Farbe heißt keine.</translation>
    </message>
    <message>
        <source>A palette whose colours multiply its own, in steps.</source>
        <translation>Eine Palette, deren Farben seine eigene in Stufen multiplizieren.</translation>
    </message>
    <message>
        <source>A particle takes the colour of its pixel.</source>
        <translation>Ein Partikel nimmt die Farbe seines Pixels an.</translation>
    </message>
    <message>
        <source>A ribbon behind it shows its way over this long.</source>
        <translation>Ein Band dahinter zeigt seinen Weg in dieser Zeit.</translation>
    </message>
    <message>
        <source>Afterimages</source>
        <translation>Nachbilder</translation>
    </message>
    <message>
        <source>At its centre. Below 0 it pushes away, turns clockwise or blows back.</source>
        <translation>In ihrer Mitte. Unter 0 stößt sie ab, dreht im Uhrzeigersinn oder bläst zurück.</translation>
    </message>
    <message>
        <source>At its head.</source>
        <translation>An seinem Kopf.</translation>
    </message>
    <message>
        <source>At its tail.</source>
        <translation>An seinem Ende.</translation>
    </message>
    <message>
        <source>Attract</source>
        <translation>Anziehen</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Bends the picture, as heat haze or a shock wave does.</source>
        <translation>Verzerrt das Bild wie Hitzeflimmern oder eine Druckwelle.</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Entstehen</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>Klinge</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Überstrahlen</translation>
    </message>
    <message>
        <source>Born all at once when it starts, or at each splash, death or hit.</source>
        <translation>Entstehen auf einmal beim Start oder bei jedem Platschen, Tod oder Aufprall.</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Äste</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Core colour</source>
        <translation>Kernfarbe</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Vergehen</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Verzerrung</translation>
    </message>
    <message>
        <source>Drag over life</source>
        <translation>Widerstand im Leben</translation>
    </message>
    <message>
        <source>Draws a beam or lightning between two points.</source>
        <translation>Zeichnet einen Strahl oder Blitz zwischen zwei Punkten.</translation>
    </message>
    <message>
        <source>Draws it in this many steps up to white. 0 is smooth.</source>
        <translation>Zeichnet es in so vielen Stufen bis Weiß. 0 ist glatt.</translation>
    </message>
    <message>
        <source>Eddy size</source>
        <translation>Wirbelgröße</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>Füllt</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>From one to the next.</source>
        <translation>Von einem zum nächsten.</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Flimmern</translation>
    </message>
    <message>
        <source>Hot air that rises through the entity&apos;s box, or a ring that runs outwards.</source>
        <translation>Heiße Luft, die durch den Kasten des Objekts steigt, oder ein Ring, der nach außen läuft.</translation>
    </message>
    <message>
        <source>How far it moves the picture.</source>
        <translation>Wie weit sie das Bild verschiebt.</translation>
    </message>
    <message>
        <source>How far it reaches.</source>
        <translation>Wie weit es reicht.</translation>
    </message>
    <message>
        <source>How far it strays to each side. Above 0 it is lightning.</source>
        <translation>Wie weit er zu jeder Seite ausschlägt. Über 0 ist er ein Blitz.</translation>
    </message>
    <message>
        <source>How fast the haze rises.</source>
        <translation>Wie schnell das Flimmern steigt.</translation>
    </message>
    <message>
        <source>How long each lasts.</source>
        <translation>Wie lange jedes bleibt.</translation>
    </message>
    <message>
        <source>How long each part of it lasts.</source>
        <translation>Wie lange jeder Teil davon bleibt.</translation>
    </message>
    <message>
        <source>How long the ring takes to get there.</source>
        <translation>Wie lange der Ring bis dorthin braucht.</translation>
    </message>
    <message>
        <source>How many forks leave the lightning.</source>
        <translation>Wie viele Äste vom Blitz abgehen.</translation>
    </message>
    <message>
        <source>How many steps of colour it has.</source>
        <translation>Wie viele Farbstufen es hat.</translation>
    </message>
    <message>
        <source>How much light spills. 0 is none.</source>
        <translation>Wie viel Licht überstrahlt. 0 ist keines.</translation>
    </message>
    <message>
        <source>How much of what is above its surface shows mirrored below it.</source>
        <translation>Wie viel von dem, was über der Oberfläche ist, sich darunter spiegelt.</translation>
    </message>
    <message>
        <source>How often it takes a new shape and width.</source>
        <translation>Wie oft er eine neue Form und Breite annimmt.</translation>
    </message>
    <message>
        <source>How quickly the eddies change.</source>
        <translation>Wie schnell sich die Wirbel ändern.</translation>
    </message>
    <message>
        <source>How wide it shines. A full turn is all round.</source>
        <translation>Wie breit es scheint. Eine volle Drehung ist ringsum.</translation>
    </message>
    <message>
        <source>It also starts each time that the entity is hurt.</source>
        <translation>Es beginnt auch jedes Mal, wenn das Objekt verletzt wird.</translation>
    </message>
    <message>
        <source>It circles the emitter counter-clockwise, and moves along with it.</source>
        <translation>Es umkreist den Emitter gegen den Uhrzeigersinn und bewegt sich mit ihm.</translation>
    </message>
    <message>
        <source>It ends at the first tile or collider without mass.</source>
        <translation>Er endet an der ersten Kachel oder Kollisionsform ohne Masse.</translation>
    </message>
    <message>
        <source>It fades evenly to nothing at this distance.</source>
        <translation>Sie nimmt bis zu diesem Abstand gleichmäßig auf null ab.</translation>
    </message>
    <message>
        <source>It goes through the ramp over its life, or keeps one colour at random.</source>
        <translation>Es durchläuft den Verlauf in seinem Leben oder behält eine zufällige Farbe.</translation>
    </message>
    <message>
        <source>It is only left at this speed or more.</source>
        <translation>Es entsteht erst ab diesem Tempo.</translation>
    </message>
    <message>
        <source>It is only left during this move of a player or a chaser.</source>
        <translation>Es entsteht nur bei dieser Bewegung eines Spielers oder Jägers.</translation>
    </message>
    <message>
        <source>It moves along with the entity.</source>
        <translation>Es bewegt sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>It points the way that it moves, and is longer by its travel in this time.</source>
        <translation>Es zeigt in seine Bewegungsrichtung und ist um seinen Weg in dieser Zeit länger.</translation>
    </message>
    <message>
        <source>Its alpha is the opacity that each starts with.</source>
        <translation>Ihr Alpha ist die Deckkraft, mit der jedes beginnt.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Zacken</translation>
    </message>
    <message>
        <source>Leaves a ribbon as it moves, or a sword&apos;s trail.</source>
        <translation>Hinterlässt beim Bewegen ein Band oder die Spur eines Schwerts.</translation>
    </message>
    <message>
        <source>Leaves fading copies of its picture as it moves.</source>
        <translation>Hinterlässt beim Bewegen verblassende Kopien seines Bildes.</translation>
    </message>
    <message>
        <source>Light that spills from the brightest parts of the picture.</source>
        <translation>Licht, das von den hellsten Teilen des Bildes überstrahlt.</translation>
    </message>
    <message>
        <source>Min speed</source>
        <translation>Mindesttempo</translation>
    </message>
    <message>
        <source>Multiplies how far it moves, by points in order of time.</source>
        <translation>Multipliziert seinen Weg, nach Punkten in zeitlicher Folge.</translation>
    </message>
    <message>
        <source>Multiplies its drag, by points in order of time.</source>
        <translation>Multipliziert seinen Widerstand, nach Punkten in zeitlicher Folge.</translation>
    </message>
    <message>
        <source>Multiplies its spin, by points in order of time.</source>
        <translation>Multipliziert seinen Drall, nach Punkten in zeitlicher Folge.</translation>
    </message>
    <message>
        <source>Of its middle.</source>
        <translation>Seiner Mitte.</translation>
    </message>
    <message>
        <source>Of its rim.</source>
        <translation>Seines Randes.</translation>
    </message>
    <message>
        <source>On collision</source>
        <translation>Bei Aufprall</translation>
    </message>
    <message>
        <source>One more is born each time that it has travelled this far. 0 is never.</source>
        <translation>Nach jeder solchen Strecke entsteht eines mehr. 0 ist nie.</translation>
    </message>
    <message>
        <source>Only what is brighter than this spills.</source>
        <translation>Nur was heller ist, überstrahlt.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umlauf</translation>
    </message>
    <message>
        <source>Over its life</source>
        <translation>Im Lauf seines Lebens</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Pulls particles to its centre, drives them round it, blows them one way, or stirs them in eddies.</source>
        <translation>Zieht Partikel zur Mitte, treibt sie darum herum, bläst sie in eine Richtung oder verwirbelt sie.</translation>
    </message>
    <message>
        <source>Pulls, whirls, blows or stirs the particles near it.</source>
        <translation>Zieht, dreht, bläst oder verwirbelt die Partikel in der Nähe.</translation>
    </message>
    <message>
        <source>Ramp indices</source>
        <translation>Verlaufsindizes</translation>
    </message>
    <message>
        <source>Ramp order</source>
        <translation>Verlaufsfolge</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>Reflection depth</source>
        <translation>Spiegeltiefe</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Scales how entities with a Force move it.</source>
        <translation>Skaliert, wie Objekte mit einer Kraft es bewegen.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shock wave</source>
        <translation>Druckwelle</translation>
    </message>
    <message>
        <source>Show a texture&apos;s first frame, play its first sequence from birth, stretch that over the particle&apos;s life, or show one of its frames at random.</source>
        <translation>Das erste Bild einer Textur zeigen, ihre erste Sequenz ab dem Entstehen abspielen, diese über das Leben des Partikels dehnen oder eines ihrer Bilder zufällig zeigen.</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>Solid tiles, and colliders with no mass, path or floater, are shores too.</source>
        <translation>Feste Kacheln und Kollisionsformen ohne Masse, Pfad oder Schwimmkörper sind auch Ufer.</translation>
    </message>
    <message>
        <source>Solids and liquids</source>
        <translation>Festes und Flüssiges</translation>
    </message>
    <message>
        <source>Speed over life</source>
        <translation>Tempo im Leben</translation>
    </message>
    <message>
        <source>Speed points away from the shape&apos;s centre, and not along the direction.</source>
        <translation>Das Tempo zeigt von der Mitte der Form weg und nicht in die Richtung.</translation>
    </message>
    <message>
        <source>Spin over life</source>
        <translation>Drall im Leben</translation>
    </message>
    <message>
        <source>Spreads births evenly around the position. Sprite is the opaque pixels of the entity&apos;s sprite. With Pixels, each burst breaks that into its own pixels.</source>
        <translation>Verteilt das Entstehen gleichmäßig um die Position. Sprite meint die deckenden Pixel vom Sprite des Objekts. Mit Pixel zerlegt jeder Stoß es in seine eigenen Pixel.</translation>
    </message>
    <message>
        <source>Sprite colours</source>
        <translation>Sprite-Farben</translation>
    </message>
    <message>
        <source>Starts an entity&apos;s Flash, Fade or Distortion component from its beginning.</source>
        <translation>Startet Blitz, Blende oder Verzerrung eines Objekts von vorn.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Haften</translation>
    </message>
    <message>
        <source>Tail colour</source>
        <translation>Endfarbe</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Verjüngung</translation>
    </message>
    <message>
        <source>The blade&apos;s other end.</source>
        <translation>Das andere Ende der Klinge.</translation>
    </message>
    <message>
        <source>The emitter, counted from 0, whose particles leave these as they die or hit.</source>
        <translation>Der Emitter, ab 0 gezählt, dessen Partikel diese beim Vergehen oder Aufprall hinterlassen.</translation>
    </message>
    <message>
        <source>The entity or the part that it reaches to.</source>
        <translation>Das Objekt oder der Teil, bis zu dem er reicht.</translation>
    </message>
    <message>
        <source>The length of one wave, or the ring&apos;s width.</source>
        <translation>Die Länge einer Welle oder die Breite des Rings.</translation>
    </message>
    <message>
        <source>The path along which particles are born, from the position.</source>
        <translation>Der Pfad, an dem Partikel entstehen, von der Position aus.</translation>
    </message>
    <message>
        <source>The point, or the blade&apos;s base. It turns and mirrors with the entity.</source>
        <translation>Der Punkt oder der Ansatz der Klinge. Er dreht und spiegelt sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>The radius of what shines. 0 gives shadows hard edges.</source>
        <translation>Der Radius dessen, was leuchtet. 0 gibt Schatten harte Kanten.</translation>
    </message>
    <message>
        <source>The ramp&apos;s first and last index. Clear colours are skipped.</source>
        <translation>Der erste und letzte Index des Verlaufs. Durchsichtige Farben werden übersprungen.</translation>
    </message>
    <message>
        <source>The reflection dies away this far below the surface. 0 is never.</source>
        <translation>Die Spiegelung verliert sich so tief unter der Oberfläche. 0 ist nie.</translation>
    </message>
    <message>
        <source>The ring comes again after this long. 0 is never.</source>
        <translation>Der Ring kommt nach dieser Zeit wieder. 0 ist nie.</translation>
    </message>
    <message>
        <source>The ring dies away at this distance.</source>
        <translation>Der Ring verliert sich in diesem Abstand.</translation>
    </message>
    <message>
        <source>The share of its speed into a solid that it keeps.</source>
        <translation>Der Anteil seines Tempos gegen etwas Festes, den es behält.</translation>
    </message>
    <message>
        <source>The share of its width that comes and goes.</source>
        <translation>Der Anteil seiner Breite, der kommt und geht.</translation>
    </message>
    <message>
        <source>The share of its width that it has lost at its tail.</source>
        <translation>Der Anteil seiner Breite, den es am Ende verloren hat.</translation>
    </message>
    <message>
        <source>The tint covers its colours, as far as that is opaque, and does not multiply them.</source>
        <translation>Die Tönung deckt seine Farben, soweit sie deckend ist, statt sie zu multiplizieren.</translation>
    </message>
    <message>
        <source>The way that it blows. It turns and mirrors with the entity.</source>
        <translation>Wohin sie bläst. Sie dreht und spiegelt sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>The width of one eddy.</source>
        <translation>Die Breite eines Wirbels.</translation>
    </message>
    <message>
        <source>They are only left at this speed or more.</source>
        <translation>Sie entstehen erst ab diesem Tempo.</translation>
    </message>
    <message>
        <source>They are only left during this move of a player or a chaser.</source>
        <translation>Sie entstehen nur bei dieser Bewegung eines Spielers oder Jägers.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Tiles and colliders without mass block it.</source>
        <translation>Kacheln und Kollisionsformen ohne Masse halten es auf.</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulenz</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>Wellenlänge</translation>
    </message>
    <message>
        <source>What it does at tiles and at colliders without mass.</source>
        <translation>Was es an Kacheln und an Kollisionsformen ohne Masse tut.</translation>
    </message>
    <message>
        <source>What the editor calls it.</source>
        <translation>Wie der Editor es nennt.</translation>
    </message>
    <message>
        <source>What the entity must be doing. Swimming is steering under water. A splash is it, or anything, falling into liquid. On death and on collision follow another emitter&apos;s particles. Destroyed is as the entity is removed, or dies as a player.</source>
        <translation>Was das Objekt tun muss. Schwimmen ist Lenken unter Wasser. Ein Platschen ist, wenn es oder irgendetwas in Flüssigkeit fällt. Bei Tod und bei Aufprall folgen den Partikeln eines anderen Emitters. Zerstört ist, wenn das Objekt entfernt wird oder als Spieler stirbt.</translation>
    </message>
    <message>
        <source>When off, it does not fire.</source>
        <translation>Ausgeschaltet feuert sie nicht.</translation>
    </message>
    <message>
        <source>When off, it does not run.</source>
        <translation>Ausgeschaltet läuft es nicht.</translation>
    </message>
    <message>
        <source>When off, it does not show.</source>
        <translation>Ausgeschaltet ist er nicht zu sehen.</translation>
    </message>
    <message>
        <source>When off, it grows no more and what there is fades.</source>
        <translation>Ausgeschaltet wächst es nicht mehr, und der Rest verblasst.</translation>
    </message>
    <message>
        <source>When off, no more are left and those that there are fade.</source>
        <translation>Ausgeschaltet entstehen keine mehr, und die übrigen verblassen.</translation>
    </message>
    <message>
        <source>Where it ends, from the entity&apos;s centre.</source>
        <translation>Wo er endet, von der Mitte des Objekts aus.</translation>
    </message>
    <message>
        <source>Where it starts. It turns and mirrors with the entity.</source>
        <translation>Wo er beginnt. Das dreht und spiegelt sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>Where it would replace a saved game, it says this and must be chosen again.</source>
        <translation>Wo es einen Spielstand ersetzen würde, sagt es dies und muss erneut gewählt werden.</translation>
    </message>
    <message>
        <source>Where the Effects panel lists it, as a preset.</source>
        <translation>Wo das Effekte-Panel es als Vorlage aufführt.</translation>
    </message>
    <message>
        <source>Where the cone points. It turns and mirrors with the entity.</source>
        <translation>Wohin der Kegel zeigt. Er dreht und spiegelt sich mit dem Objekt.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>With its rim.</source>
        <translation>Mit seinem Rand.</translation>
    </message>
    <message>
        <source>A particle&apos;s lifetime.</source>
        <translation>Die Lebensdauer eines Partikels.</translation>
    </message>
    <message>
        <source>Ambient and point lights colour the background, as if it were a wall.</source>
        <translation>Umgebungslicht und Punktlichter färben den Hintergrund, als wäre er eine Wand.</translation>
    </message>
    <message>
        <source>Lit background</source>
        <translation>Beleuchteter Hintergrund</translation>
    </message>
    <message>
        <source>Scales the wave that it makes in a liquid or in ripples. 1 is a raindrop&apos;s.</source>
        <translation>Skaliert die Welle, die es in einer Flüssigkeit oder in Wellen macht. 1 ist die eines Regentropfens.</translation>
    </message>
    <message>
        <source>A box of its sprite&apos;s frames, in place of the shape. A frame without it has the shape.</source>
        <translation>Ein Kasten aus den Frames seines Sprites, anstelle der Form. Ein Frame ohne ihn hat die Form.</translation>
    </message>
    <message>
        <source>A point of its sprite&apos;s frames, which stands in for the entity&apos;s centre.</source>
        <translation>Ein Punkt aus den Frames seines Sprites, der für die Mitte des Objekts steht.</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Befestigung</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kästen</translation>
    </message>
    <message>
        <source>From the point to its own centre. It mirrors with its parent.</source>
        <translation>Vom Punkt bis zu seiner eigenen Mitte. Es spiegelt sich mit seinem Elternobjekt.</translation>
    </message>
    <message>
        <source>Hazards only hurt it in this box of its sprite&apos;s frames. In a frame without the box, they miss.</source>
        <translation>Gefahren verletzen es nur in diesem Kasten aus den Frames seines Sprites. In einem Frame ohne den Kasten verfehlen sie es.</translation>
    </message>
    <message>
        <source>Holds it to a point of its parent&apos;s sprite, as a torch is held in a hand.</source>
        <translation>Hält es an einem Punkt des Sprites seines Elternobjekts, so wie eine Hand eine Fackel hält.</translation>
    </message>
    <message>
        <source>Its frames, if they have boxes or the sprite&apos;s own were cut, added or removed.</source>
        <translation>Ihre Frames, wenn sie Kästen haben oder die des Sprites zerschnitten, ergänzt oder entfernt wurden.</translation>
    </message>
    <message>
        <source>Its named boxes and points.</source>
        <translation>Seine benannten Kästen und Punkte.</translation>
    </message>
    <message>
        <source>Its nine-slice border, if it had one: left, top, right and bottom.</source>
        <translation>Der Rand ihrer Neunerteilung, falls sie eine hatte: links, oben, rechts und unten.</translation>
    </message>
    <message>
        <source>Its pixels, as a PNG in base64, if converting them lost colours.</source>
        <translation>Ihre Pixel, als PNG in Base64, falls beim Umwandeln Farben verloren gingen.</translation>
    </message>
    <message>
        <source>Its top left, right and down from the frame&apos;s.</source>
        <translation>Seine linke obere Ecke, von der des Frames nach rechts und unten.</translation>
    </message>
    <message>
        <source>Its width and height. A point has none.</source>
        <translation>Seine Breite und Höhe. Ein Punkt hat keine.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Makes it a melee attack, which only hurts in this box of its sprite&apos;s frames, and only in the frames that have it. A player&apos;s hurts enemies.</source>
        <translation>Macht es zu einem Nahkampfangriff, der nur in diesem Kasten aus den Frames seines Sprites verletzt, und nur in den Frames, die ihn haben. Der eines Spielers verletzt Gegner.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The point of its parent&apos;s sprite that it follows. In a frame without that point, it is where it was placed.</source>
        <translation>Der Punkt des Sprites seines Elternobjekts, dem es folgt. In einem Frame ohne diesen Punkt ist es dort, wo es platziert wurde.</translation>
    </message>
    <message>
        <source>The same in each frame that has it.</source>
        <translation>In jedem Frame, der ihn hat, derselbe.</translation>
    </message>
    <message>
        <source>A class of Tiled&apos;s, or an entity type of LDtk&apos;s.</source>
        <translation>Eine Klasse aus Tiled oder ein Entity-Typ aus LDtk.</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, right and down from the picture&apos;s top left.</source>
        <translation>Die Ecken eines Polygons, von der linken oberen Ecke des Bildes nach rechts und unten.</translation>
    </message>
    <message>
        <source>A square with an odd side, row by row. 0 accepts all, 1 to 999 ask for that value, 1000 times one more than a group for that group, and 1000001 for any value. A negative number forbids the same.</source>
        <translation>Ein Quadrat mit ungerader Seite, Zeile für Zeile. 0 nimmt alles an, 1 bis 999 verlangen diesen Wert, das Tausendfache der um eins erhöhten Gruppe verlangt diese Gruppe und 1000001 jeden Wert. Eine negative Zahl verbietet dasselbe.</translation>
    </message>
    <message>
        <source>A tile is only mirrored or turned if no other fits.</source>
        <translation>Eine Kachel wird nur gespiegelt oder gedreht, wenn keine andere passt.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Another gives other patches.</source>
        <translation>Ein anderer ergibt andere Flecken.</translation>
    </message>
    <message>
        <source>Another gives other random choices.</source>
        <translation>Ein anderer ergibt andere Zufallsentscheidungen.</translation>
    </message>
    <message>
        <source>As a value of an auto-layer: the number of its group, or 0.</source>
        <translation>Als Wert einer Auto-Ebene: die Nummer seiner Gruppe oder 0.</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>Verdeckt von</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>Farbig nachbelichten</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>Farbig abwedeln</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Abdunkeln</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Earlier ones are tried first, and drawn in front.</source>
        <translation>Frühere werden zuerst versucht und vorn gezeichnet.</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Kante</translation>
    </message>
    <message>
        <source>Every tile on it is solid, unless it has a collision or a role of its own.</source>
        <translation>Jede Kachel darauf ist fest, außer sie hat eine eigene Kollision oder Rolle.</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>For the auto-layers that read its tiles as values.</source>
        <translation>Für die Auto-Ebenen, die seine Kacheln als Werte lesen.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Hartes Licht</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>How its colours mix with what is behind it.</source>
        <translation>Wie sich ihre Farben mit dem mischen, was dahinter liegt.</translation>
    </message>
    <message>
        <source>In the order in which they are tried.</source>
        <translation>In der Reihenfolge, in der sie versucht werden.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>It also matches mirrored left to right, and then mirrors its tiles.</source>
        <translation>Sie passt auch von links nach rechts gespiegelt und spiegelt dann ihre Kacheln.</translation>
    </message>
    <message>
        <source>It also matches mirrored top to bottom, and then mirrors its tiles.</source>
        <translation>Sie passt auch von oben nach unten gespiegelt und spiegelt dann ihre Kacheln.</translation>
    </message>
    <message>
        <source>It is only tried in every so many columns and rows.</source>
        <translation>Sie wird nur alle so viele Spalten und Zeilen versucht.</translation>
    </message>
    <message>
        <source>It only matches in patches, which Perlin noise lays out.</source>
        <translation>Sie passt nur in Flecken, die Perlin-Rauschen verteilt.</translation>
    </message>
    <message>
        <source>It only stops what comes from above.</source>
        <translation>Sie hält nur auf, was von oben kommt.</translation>
    </message>
    <message>
        <source>Its tiles may be mirrored left to right.</source>
        <translation>Seine Kacheln dürfen von links nach rechts gespiegelt werden.</translation>
    </message>
    <message>
        <source>Its tiles may be mirrored top to bottom.</source>
        <translation>Seine Kacheln dürfen von oben nach unten gespiegelt werden.</translation>
    </message>
    <message>
        <source>Its tiles may be turned.</source>
        <translation>Seine Kacheln dürfen gedreht werden.</translation>
    </message>
    <message>
        <source>Its weight among the tiles that fit one place.</source>
        <translation>Ihr Gewicht unter den Kacheln, die an eine Stelle passen.</translation>
    </message>
    <message>
        <source>Later rules leave a cell that it matched. Otherwise their tiles go under its own.</source>
        <translation>Spätere Regeln lassen eine Zelle aus, auf die sie gepasst hat. Sonst kommen deren Kacheln unter ihre.</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Makes it an auto-layer.</source>
        <translation>Macht sie zur Auto-Ebene.</translation>
    </message>
    <message>
        <source>Map types</source>
        <translation>Kartentypen</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Marks count these from 1.</source>
        <translation>Markierungen zählen diese ab 1.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Modulo</source>
        <translation>Modulo</translation>
    </message>
    <message>
        <source>More give the patches rougher borders.</source>
        <translation>Mehr geben den Flecken rauere Ränder.</translation>
    </message>
    <message>
        <source>Moves its tiles right and down.</source>
        <translation>Verschiebt ihre Kacheln nach rechts und unten.</translation>
    </message>
    <message>
        <source>Multiplies a tile&apos;s, once for each mark.</source>
        <translation>Multipliziert das einer Kachel, einmal je Markierung.</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>No rule applies where this layer has a tile.</source>
        <translation>Wo diese Ebene eine Kachel hat, gilt keine Regel.</translation>
    </message>
    <message>
        <source>Noise octaves</source>
        <translation>Rauschoktaven</translation>
    </message>
    <message>
        <source>Noise scale</source>
        <translation>Rauschmaßstab</translation>
    </message>
    <message>
        <source>Noise seed</source>
        <translation>Rauschstartwert</translation>
    </message>
    <message>
        <source>Of its marks.</source>
        <translation>Seiner Markierungen.</translation>
    </message>
    <message>
        <source>Of the level&apos;s origin, with y counted downwards.</source>
        <translation>Des Ursprungs des Levels, mit y nach unten.</translation>
    </message>
    <message>
        <source>Of the world.</source>
        <translation>Der Welt.</translation>
    </message>
    <message>
        <source>One of these is chosen at random. Each is a tile, or a stamp of several that lie as in their sheet.</source>
        <translation>Eines davon wird zufällig gewählt. Jedes ist eine Kachel oder ein Stempel aus mehreren, die wie in ihrem Bogen liegen.</translation>
    </message>
    <message>
        <source>Only levels of one depth are neighbours.</source>
        <translation>Nur Level derselben Tiefe sind Nachbarn.</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Ineinanderkopieren</translation>
    </message>
    <message>
        <source>Parallax scale</source>
        <translation>Parallaxe-Maßstab</translation>
    </message>
    <message>
        <source>Pictures keep their size, are stretched over their cells, or fit inside those.</source>
        <translation>Bilder behalten ihre Größe, werden über ihre Zellen gedehnt oder in diese eingepasst.</translation>
    </message>
    <message>
        <source>Prefers unturned</source>
        <translation>Bevorzugt ungedreht</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regelsatz</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Regelsätze</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Scatter from</source>
        <translation>Streuung von</translation>
    </message>
    <message>
        <source>Scatter to</source>
        <translation>Streuung bis</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Negativ multiplizieren</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Shifts every other of those rows or columns by a cell.</source>
        <translation>Verschiebt jede zweite dieser Zeilen oder Spalten um eine Zelle.</translation>
    </message>
    <message>
        <source>Sizes its tiles about the parallax origin, as distance would.</source>
        <translation>Skaliert ihre Kacheln um den Parallaxenursprung, wie es Entfernung täte.</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Weiches Licht</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Stretch the frame over the entity, draw it at its natural size, repeat it from the top left, or keep its corners and repeat the rest. The frame&apos;s box &quot;middle&quot;, or else the sprite&apos;s nine slices, say where the corners end.</source>
        <translation>Das Bild über das Objekt dehnen, in natürlicher Größe zeichnen, von links oben wiederholen, oder seine Ecken behalten und den Rest wiederholen. Die Box &quot;middle&quot; des Bildes, sonst die neun Teile des Sprites, sagt, wo die Ecken enden.</translation>
    </message>
    <message>
        <source>Terrain sets</source>
        <translation>Geländesätze</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>The first of those columns and rows.</source>
        <translation>Die erste dieser Spalten und Zeilen.</translation>
    </message>
    <message>
        <source>The ids of groups that apply here though they are off.</source>
        <translation>Die IDs der Gruppen, die hier gelten, obwohl sie aus sind.</translation>
    </message>
    <message>
        <source>The layer whose tiles are the values. Its first tileset has the rules.</source>
        <translation>Die Ebene, deren Kacheln die Werte sind. Ihr erster Kachelsatz hat die Regeln.</translation>
    </message>
    <message>
        <source>The least of a further, random move.</source>
        <translation>Das Mindeste einer weiteren, zufälligen Verschiebung.</translation>
    </message>
    <message>
        <source>The most of a further, random move.</source>
        <translation>Das Höchste einer weiteren, zufälligen Verschiebung.</translation>
    </message>
    <message>
        <source>The part of a stamp that lies on the cell, from 0 to 1.</source>
        <translation>Der Teil eines Stempels, der auf der Zelle liegt, von 0 bis 1.</translation>
    </message>
    <message>
        <source>The part of its cell that is solid, or of its picture if that is larger.</source>
        <translation>Der feste Teil ihrer Zelle, oder ihres Bildes, wenn das größer ist.</translation>
    </message>
    <message>
        <source>The share of its matches that get a tile.</source>
        <translation>Der Anteil ihrer Treffer, die eine Kachel bekommen.</translation>
    </message>
    <message>
        <source>The smaller this is, the larger the patches are.</source>
        <translation>Je kleiner dies ist, desto größer sind die Flecken.</translation>
    </message>
    <message>
        <source>The terrain of its cell, counted from 1. Only a set that is painted by cells has centres.</source>
        <translation>Das Gelände ihrer Zelle, ab 1 gezählt. Nur ein Satz, der nach Zellen gemalt wird, hat Mitten.</translation>
    </message>
    <message>
        <source>The terrains of its eight sides and corners, clockwise from the top; 0 for none.</source>
        <translation>Die Gelände ihrer acht Seiten und Ecken, im Uhrzeigersinn von oben; 0 für keines.</translation>
    </message>
    <message>
        <source>The tile that stands for it; -1 for any.</source>
        <translation>Die Kachel, die dafür steht; -1 für eine beliebige.</translation>
    </message>
    <message>
        <source>The tile.</source>
        <translation>Die Kachel.</translation>
    </message>
    <message>
        <source>The tiles that a brush fits together.</source>
        <translation>Die Kacheln, die ein Pinsel zusammenfügt.</translation>
    </message>
    <message>
        <source>The value beyond the level&apos;s area. With -1, a pattern that looks there fails.</source>
        <translation>Der Wert außerhalb der Fläche des Levels. Mit -1 schlägt ein Muster fehl, das dorthin schaut.</translation>
    </message>
    <message>
        <source>Those that have marks.</source>
        <translation>Die mit Markierungen.</translation>
    </message>
    <message>
        <source>Tiled type</source>
        <translation>Tiled-Typ</translation>
    </message>
    <message>
        <source>Tiled&apos;s types for the classes and lists that hold it, and then for itself, between slashes. A list is [].</source>
        <translation>Tileds Typen für die Klassen und Listen, die sie enthalten, und dann für sie selbst, durch Schrägstriche getrennt. Eine Liste ist [].</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Drehungen</translation>
    </message>
    <message>
        <source>Unique in its set.</source>
        <translation>Eindeutig in ihrem Satz.</translation>
    </message>
    <message>
        <source>Unique in its set. It seeds the rule&apos;s random numbers.</source>
        <translation>Eindeutig in ihrem Satz. Sie ist der Startwert für die Zufallszahlen der Regel.</translation>
    </message>
    <message>
        <source>Unique in its tileset.</source>
        <translation>Eindeutig in seinem Kachelsatz.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>What else it is to a player.</source>
        <translation>Was sie für einen Spieler sonst noch ist.</translation>
    </message>
    <message>
        <source>What is solid, in place of that.</source>
        <translation>Was stattdessen fest ist.</translation>
    </message>
    <message>
        <source>What the Auto-Layer panel calls it.</source>
        <translation>Wie das Auto-Ebenen-Panel sie nennt.</translation>
    </message>
    <message>
        <source>What the Tiles panel calls it.</source>
        <translation>Wie das Kachel-Panel es nennt.</translation>
    </message>
    <message>
        <source>What the objects of imported maps become.</source>
        <translation>Was aus den Objekten importierter Karten wird.</translation>
    </message>
    <message>
        <source>What they become.</source>
        <translation>Was aus ihnen wird.</translation>
    </message>
    <message>
        <source>When off, it only applies to layers that ask for it.</source>
        <translation>Ausgeschaltet gilt sie nur für Ebenen, die sie verlangen.</translation>
    </message>
    <message>
        <source>When off, it places nothing.</source>
        <translation>Ausgeschaltet setzt sie nichts.</translation>
    </message>
    <message>
        <source>When off, the layer shows only its own tiles.</source>
        <translation>Ausgeschaltet zeigt die Ebene nur ihre eigenen Kacheln.</translation>
    </message>
    <message>
        <source>Where the area of its map lies among other levels.</source>
        <translation>Wo die Fläche seiner Karte zwischen anderen Leveln liegt.</translation>
    </message>
    <message>
        <source>Which of that tileset&apos;s sets of rules applies.</source>
        <translation>Welcher Regelsatz dieses Kachelsatzes gilt.</translation>
    </message>
    <message>
        <source>Which parts of its tiles have marks.</source>
        <translation>Welche Teile seiner Kacheln Markierungen haben.</translation>
    </message>
    <message>
        <source>A short digest of each map&apos;s path in that file, so that a reload does not bring back a level that was deleted here.</source>
        <translation>Eine kurze Prüfsumme des Pfads jeder Karte in dieser Datei, damit das Neuladen kein hier gelöschtes Level zurückbringt.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>The Tiled world that it came with.</source>
        <translation>Die Tiled-Welt, mit der es kam.</translation>
    </message>
    <message>
        <source>Where that file last put the map.</source>
        <translation>Wohin diese Datei die Karte zuletzt gesetzt hat.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
</context>
<context>
    <name>searchable</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search in %1</source>
        <translation>In %1 suchen</translation>
    </message>
</context>
<context>
    <name>sounds</name>
    <message>
        <source>Splash</source>
        <translation>Platscher</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Blase</translation>
    </message>
    <message>
        <source>Peep</source>
        <translation>Piepser</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>starters</name>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>School of fish</source>
        <translation>Fischschwarm</translation>
    </message>
    <message>
        <source>Seaweed</source>
        <translation>Seegras</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Walker on legs</source>
        <translation>Läufer auf Beinen</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>Blasen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Empty entity</source>
        <translation>Leeres Objekt</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>Förderband</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knopf</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Breath bar</source>
        <translation>Atembalken</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>HUD level</source>
        <translation>HUD-Level</translation>
    </message>
    <message>
        <source>Title level</source>
        <translation>Titel-Level</translation>
    </message>
    <message>
        <source>Pause level</source>
        <translation>Pause-Level</translation>
    </message>
    <message>
        <source>Win level</source>
        <translation>Sieg-Level</translation>
    </message>
    <message>
        <source>Lose level</source>
        <translation>Niederlage-Level</translation>
    </message>
    <message>
        <source>Flowing water</source>
        <translation>Fließendes Wasser</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Öl</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Hahn</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Abfluss</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Pumpe</translation>
    </message>
    <message>
        <source>Raft</source>
        <translation>Floß</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>Wasserrad</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Wippe</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Strahl</translation>
    </message>
</context>
</TS>
