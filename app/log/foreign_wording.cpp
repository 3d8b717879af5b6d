#include "log/foreign_wording.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <bitset>

namespace wheelwright {
namespace {

struct Wording {
    std::string_view english;                // \1 and \2 are what the placeholders stood for
    std::array<std::string_view, 5> foreign; // %d is a number, and %s a word or a quotation
};

// From the message catalogues of Debian 12. Of our languages, GCC and binutils are translated only into
// Japanese, but they print glibc's error and signal names in every language. A message that contains another
// is listed first.
constexpr Wording wordings[]{
    // Signals, as glibc and bash name them.
    {"Illegal instruction",
     {"명령어가 잘못됨", "부적절한 명령", "不正な指定", "Błędna instrukcja", "Niedozwolona instrukcja"}},
    {"Killed", {"죽었음", "強制終了", "Unicestwiony"}},
    {"Segmentation fault",
     {"세그멘테이션 오류", "세그먼테이션 오류", "セグメンテーションフォルト", "Naruszenie ochrony pamięci"}},
    {"Bus error", {"버스 오류", "バスエラー", "Błąd szyny"}},
    {"Aborted", {"중지됨", "中止", "Przerwane"}},
    {"Terminated", {"종료됨", "Zakończony"}},
    // bash.
    {"(core dumped)", {"(코어 덤프됨)", "(コアダンプ)", "(zrzut pamięci)"}},
    {"line \\1:", {"줄 %d:", "행 %d번:", "%d 行:", "行 %d:", "linia %d:"}},
    {"command not found", {"명령어를 찾을 수 없음", "コマンドが見つかりません", "nie znaleziono polecenia"}},
    {"bad interpreter", {"잘못된 인터프리터", "誤ったインタプリタです", "zły interpreter"}},
    {"cannot execute binary file",
     {"이진 파일을 실행할 수 없음", "バイナリファイルを実行できません",
      "nie można uruchomić pliku binarnego"}},
    {"cannot execute:", {"실행할 수 없음:", "実行できません:", "nie można uruchomić:"}},
    {"required file not found",
     {"필요한 파일이 없습니다", "必要なファイルがありません", "nie znaleziono wymaganego pliku"}},
    {"syntax error near unexpected token \\1",
     {"예기치 않은 토큰 %s 근처에서 문법 오류", "予期しないトークン %s 周辺に構文エラーがあります",
      "błąd składni przy nieoczekiwanym znaczniku %s"}},
    // glibc's errors.
    {"No such file or directory",
     {"그런 파일이나 디렉터리가 없습니다", "そのようなファイルやディレクトリはありません",
      "Nie ma takiego pliku ani katalogu"}},
    {"Permission denied", {"허가 거부", "許可がありません", "Brak dostępu"}},
    {"Operation not permitted",
     {"명령을 허용하지 않음", "許可されていない操作です", "Operacja niedozwolona"}},
    {"No space left on device",
     {"장치에 남은 공간이 없음", "デバイスに空き領域がありません", "Brak miejsca na urządzeniu"}},
    {"Disk quota exceeded",
     {"디스크 할당량이 초과됨", "ディスク使用量制限を超過しました", "Przekroczony limit dyskowy"}},
    {"Read-only file system",
     {"읽기전용 파일 시스템", "読み込み専用ファイルシステムです", "System plików wyłącznie do odczytu"}},
    {"Input/output error", {"입력/출력 오류", "入力/出力エラーです", "Błąd wejścia/wyjścia"}},
    {"Too many open files", {"열린 파일이 너무 많음", "ファイルを開きすぎです", "Za dużo otwartych plików"}},
    {"File name too long", {"파일 이름이 너무 깁니다", "ファイル名が長すぎます", "Za długa nazwa pliku"}},
    {"Argument list too long",
     {"인수 명단이 너무 김", "引数リストが長すぎます", "Lista argumentów za długa"}},
    {"Is a directory", {"디렉터리입니다", "ディレクトリです", "Jest katalogiem"}},
    {"Text file busy", {"실행 파일 사용 중", "テキストファイルがビジー状態です", "Plik wykonywalny zajęty"}},
    {"Exec format error", {"Exec 형식 오류", "実行形式エラー", "Błędny format pliku wykonywalnego"}},
    {"cannot allocate memory in static TLS block",
     {"정적 TLS 블럭에는 메모리를 할당할 수 없습니다", "静的 TLS ブロック内にメモリを配置出来ません",
      "nie można przydzielić pamięci w statycznym bloku TLS"}},
    {"Cannot allocate memory",
     {"메모리를 할당할 수 없습니다", "メモリを確保できません", "Nie można przydzielić pamięci"}},
    {"memory exhausted", {"메모리가 바닥남", "メモリを使い果たしました", "pamięć wyczerpana"}},
    {"Connection refused", {"연결이 거부됨", "接続を拒否されました", "Połączenie odrzucone"}},
    {"Network is unreachable",
     {"네트워크가 접근 불가능합니다", "ネットワークに届きません", "Sieć jest niedostępna"}},
    {"Name or service not known",
     {"이름 혹은 서비스를 알 수 없습니다", "名前またはサービスが不明です",
      "Ta nazwa lub usługa jest nieznana"}},
    {"Temporary failure in name resolution",
     {"name resolution에서 일시적인 실패", "名前解決に一時的に失敗しました",
      "Odwzorowanie nazwy jest chwilowo niemożliwe"}},
    // glibc's loader.
    {"error while loading shared libraries",
     {"동적 라이브러리를 읽어들이는데 오류가 발생했습니다", "共有ライブラリのロード中にエラーが発生しました",
      "błąd podczas wczytywania bibliotek dzielonych"}},
    {"cannot open shared object file",
     {"동적 오브젝트 파일을 열 수 없습니다", "共有オブジェクトファイルを開けません",
      "nie można otworzyć pliku obiektu dzielonego"}},
    {"failed to map segment from shared object",
     {"동적 오브젝트의 세그먼트를 매핑하는 실패", "共有オブジェクトのセグメントをマップするのに失敗しました",
      "odwzorowanie segmentu z obiektu dzielonego nie powiodło się"}},
    {"symbol lookup error", {"심볼 찾기 오류", "シンボル検索エラーです", "błąd wyszukiwania symbolu"}},
    {"invalid ELF header", {"ELF 헤더가 잘못됨", "無効な ELF ヘッダーです", "nieprawidłowy nagłówek ELF"}},
    {"wrong ELF class", {"ELF 클래스가 틀렸습니다", "間違った ELF クラスです", "niewłaściwa klasa ELF"}},
    {"file too short", {"파일이 너무 짧습니다", "ファイルが小さすぎます", "plik za krótki"}},
    // GCC.
    {"internal compiler error:", {"コンパイラ内部エラー:"}},
    {"fatal error:", {"致命的エラー:"}},
    {"error:", {"エラー:"}},
    {"warning:", {"警告:"}},
    {"note:", {"備考:"}},
    {"In file included from", {"次のファイルから読み込み:"}},
    {"\\1 undeclared (first use in this function)", {"%s が宣言されていません (この関数内での最初の使用)"}},
    {"\\1 has no member named \\2", {"%s は %s という名前のメンバを持っていません"}},
    {"no matching function for call to \\1", {"%s の呼び出しに適合する関数がありません"}},
    {"terminated with signal \\1 [", {"シグナル %d ["}},
    {"ld returned \\1 exit status", {"ld はステータス %d で終了しました"}},
    // The linkers.
    {"undefined reference to \\1", {"%s に対する定義されていない参照です", "%s への未定義の参照です"}},
    {"multiple definition of \\1", {"%s が重複して定義されています"}},
    {"cannot find \\1", {"%s が見つかりません"}},
    {"unrecognized option \\1", {"認識できないオプション %s です"}},
    {"final link failed", {"最終リンクに失敗しました"}},
    {"relocation truncated to fit", {"再配置がオーバーフローしないように切り詰められました"}},
    {"file format not recognized", {"ファイル形式が認識できません"}},
    {"file truncated", {"ファイルが途切れています"}},
    // make.
    {"] Error \\1", {"] 오류 %d", "] エラー %d", "] Błąd %d"}},
};

struct Phrase {
    std::string_view english;
    std::string_view foreign;
    std::string_view mark; // the longest part with no placeholder
};

std::string_view longestPart(std::string_view text) {
    std::string_view longest;
    for (size_t from = 0; from < text.size();) {
        const size_t end = std::min(text.find('%', from), text.size());
        if (end - from > longest.size())
            longest = text.substr(from, end - from);
        from = end + 2;
    }
    return longest;
}

const std::vector<Phrase>& phrases() {
    static const std::vector<Phrase> all = [] {
        std::vector<Phrase> made;
        for (const Wording& wording : wordings) {
            for (const std::string_view foreign : wording.foreign) {
                if (!foreign.empty())
                    made.push_back({wording.english, foreign, longestPart(foreign)});
            }
        }
        return made;
    }();
    return all;
}

QString decoded(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

struct Replacement {
    QString mark;
    QRegularExpression foreign;
    QString english;
};

// Only whole words count, so that a file's name is left as it is.
Replacement replacementFor(const Phrase& phrase) {
    QString pattern = QRegularExpression::escape(decoded(phrase.foreign));
    pattern.replace("\\%d", R"((\d+))").replace("\\%s", R"(([`'‘][^'’]*['’]|\S+))");
    if (!phrase.foreign.starts_with(']'))
        pattern.prepend(R"((?<![^\s(\[]))");
    if (!phrase.foreign.ends_with('['))
        pattern.append(R"((?![^\s:;,()\]]))");
    return {decoded(phrase.mark), QRegularExpression(pattern), decoded(phrase.english)};
}

size_t firstTwoBytes(std::string_view text) {
    return size_t{static_cast<uchar>(text[0])} << 8 | static_cast<uchar>(text[1]);
}

} // namespace

std::vector<std::string_view> translatedPhrases() {
    std::vector<std::string_view> marks;
    for (const Phrase& phrase : phrases())
        marks.push_back(phrase.mark);
    return marks;
}

QString inEnglish(QString line) {
    static const std::vector<Replacement> replacements = [] {
        std::vector<Replacement> made;
        std::ranges::transform(phrases(), std::back_inserter(made), replacementFor);
        return made;
    }();
    for (const Replacement& replacement : replacements) {
        if (line.contains(replacement.mark))
            line.replace(replacement.foreign, replacement.english);
    }
    return line;
}

std::string_view englishOpening(std::string_view text) {
    static const auto openings = [] {
        std::bitset<size_t{1} << 16> made;
        for (const Phrase& phrase : phrases())
            made.set(firstTwoBytes(phrase.foreign));
        return made;
    }();
    if (text.size() < 2 || !openings[firstTwoBytes(text)])
        return {};
    const auto found = std::ranges::find_if(phrases(), [text](const Phrase& phrase) {
        return phrase.foreign.front() == text.front() && text.starts_with(phrase.foreign);
    });
    return found == phrases().end() ? std::string_view() : found->english;
}

} // namespace wheelwright
