#include "editor/document/storage/merge.h"
#include "editor/document/text.h"

#include <QStringList>

namespace dabble {
namespace {

/// The one stretch of lines that holds all of a side's changes.
struct ChangedLines {
    qsizetype first = 0; ///< These two are lines of the base.
    qsizetype end = 0;
    QStringList lines;

    ChangedLines(const QStringList& base, const QStringList& side) : end(base.size()) {
        qsizetype last = side.size();
        while (first < std::min(end, last) && base[first] == side[first])
            ++first;
        for (; std::min(end, last) > first && base[end - 1] == side[last - 1]; --last)
            --end;
        lines = side.mid(first, last - first);
    }
};

QStringList linesOf(const std::string& text) {
    return qt(text).split('\n');
}

} // namespace

MergeResult mergeLines(const std::string& base, const std::string& ours,
                       const std::string& theirs) {
    QStringList merged = linesOf(base);
    const ChangedLines mine(merged, linesOf(ours));
    const ChangedLines other(merged, linesOf(theirs));
    if (mine.end <= other.first || other.end <= mine.first) {
        const bool mineIsLater = other.end <= mine.first;
        for (const ChangedLines* change :
             {mineIsLater ? &mine : &other, mineIsLater ? &other : &mine})
            merged = merged.first(change->first) + change->lines + merged.mid(change->end);
        return {merged.join('\n').toStdString(), {}};
    }
    merged = linesOf(ours);
    const ChangedLines theirPart(merged, linesOf(theirs));
    QStringList comments;
    for (const QString& line : theirPart.lines)
        comments += "-- " + line;
    merged = merged.first(theirPart.end) + comments + merged.mid(theirPart.end);
    return {merged.join('\n').toStdString(),
            {{"", std::to_string(theirPart.first + 1),
              translate("merge", "both sides changed these lines; theirs follow as comments")}}};
}

} // namespace dabble
