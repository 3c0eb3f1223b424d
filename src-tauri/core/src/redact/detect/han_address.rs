//! Chinese, Japanese and Korean addresses, which run from the region down to the door.

use std::ops::Range;

use super::scan::Scan;
use super::{Cover, Hit};
use crate::redact::words::CITIES;
use crate::redact::{Kind, placeholder};
use crate::text::is_han;

const NUMBER: &str = r"(?:[a-z甲乙]?[0-9]+[a-z]?(?:-[0-9]+)*|[一二三四五六七八九十百零〇]{1,5})";
const ESTATE: &str = "小区|花园|公寓|大厦|大楼|广场|中心|新村|家园|社区|苑|园|城|府|湾|庭|邨|大廈|花園|村|里|坊";
/// Words that come before an address and are no part of it.
const LEAD_IN: &str = "地址|住址|位于|寄|送|搬|住|在|到|是|的|往|给|去|至|为|了|我家|他家|她家|新家|老家|我|你|他|她|改成|填|写|离|从|来|就|和|把|请|放";

pub fn find(scan: &Scan, hits: &mut Vec<Hit>) {
    if scan.text.is_ascii() {
        return;
    }
    if scan.mentions(&["号", "號", "栋", "棟", "幢", "座", "单元", "弄", "室", "楼", "组"]) {
        chinese(scan, hits);
    }
    if scan.mentions(&["住", "址", "寄", "送", "家在", "搬"]) {
        announced(scan, hits);
    }
    if scan.has_digit || scan.mentions(&["丁目"]) {
        japanese_and_korean(scan, hits);
    }
}

fn chinese(scan: &Scan, hits: &mut Vec<Hit>) {
    let door = pattern!(
        "(?:路|街|道|巷|弄|胡同|段|村|条|里|组|屯) ?",
        NUMBER,
        " ?(?:号|號|弄|巷)|(?:",
        ESTATE,
        "|期|区) ?(?:",
        NUMBER,
        "|[a-z]) ?(?:号楼|栋|棟|幢|座|单元)|",
        NUMBER,
        " ?(?:号楼|栋|幢|单元) ?[0-9]|[0-9]+楼[0-9]+(?:门|单元)|村",
        NUMBER,
        "[组队社]|(?:",
        ESTATE,
        ") ?[0-9-]{3,9}室"
    );
    let is_something_else = pattern!(
        "^(?:知道|频道|通道|赛道|跑道|思路|线路|电路|走路|这里|那里|家里|哪里|时段|阶段)|(?:号线|号口|号出口|号门)$"
    );
    let mut done = 0;
    for found in door.find_iter(&scan.lower) {
        let around = scan.before(found.start(), 3).len();
        let context = &scan.lower[found.start() - around..found.end() + scan.after(found.end(), 3).len()];
        if found.start() < done || is_something_else.is_match(context) {
            continue;
        }
        let start = start_of(scan, found.start(), done);
        // "里" and "条" are too common in prose to make an address without a place or a cue.
        let is_weak = found.as_str().starts_with(['里', '条', '段', '组'])
            && found.as_str().ends_with('号')
            && !context.ends_with('楼');
        if is_weak && !pattern!("[市区區县镇乡村路街住址寄]").is_match(scan.before(found.start(), 36)) {
            continue;
        }
        done = end_of(scan, found.range());
        hits.push(blurred(scan, start..done));
    }
}

/// After "住在" or "寄到", a street or an estate is an address even with no door number.
fn announced(scan: &Scan, hits: &mut Vec<Hit>) {
    let place = pattern!(
        "(?:住在|[我家现]住|[住地]址[是为:]*|[寄送搬][到至往去]了?|家在) ?([一-鿿0-9]{2,24}?(?:小区|花园|公寓|大厦|新村|家园|苑|胡同|大道|[路街巷村]))"
    );
    let is_prose = pattern!("[的了一这那个我你他她是在]|[农乡山]村$|[马铁公走]路$");
    let doors = Cover::of(hits.iter().filter(|hit| hit.kind == Kind::Address));
    let places =
        scan.captured(place).filter(|range| !is_prose.is_match(&scan.lower[range.clone()]) && !doors.touches(range));
    hits.extend(places.map(|range| blurred(scan, range.start..end_of(scan, range))));
}

fn start_of(scan: &Scan, anchor: usize, floor: usize) -> usize {
    let before = &scan.lower[(anchor - scan.before(anchor, 105).len()).max(floor)..anchor];
    let run = &before[before.trim_end_matches(|letter: char| is_han(letter) || letter.is_ascii_digit()).len()..];
    let offset = anchor - run.len();
    // A name such as 来广营 may hold a lead-in, so only those before the first place name count.
    let place = run
        .char_indices()
        .map(|(at, _)| at)
        .find(|at| city_at(&run[*at..]).is_some_and(|city| run[at + city.len()..].contains(['市', '区', '區', '县'])));
    let head = &run[..place.unwrap_or(run.len())];
    let start = pattern!(LEAD_IN).find_iter(head).last().map_or(0, |word| word.end());
    let region = pattern!(
        "(?:内蒙古|黑龙江|广西|宁夏|新疆|西藏|[河湖][南北]|[山广][东西]|江[苏西]|浙江|安徽|福建|[海云]南|四川|贵州|陕西|甘肃|青海|辽宁|吉林|台湾)(?:省|.{0,3}自治区)?$"
    );
    offset
        + place.map_or(start, |city| {
            region
                .find(head)
                .map_or(if head.ends_with(['省', '市', '区']) { start } else { city }, |region| region.start())
        })
}

fn end_of(scan: &Scan, door: Range<usize>) -> usize {
    let part = pattern!(
        "^(?:[ ,]?(?:",
        NUMBER,
        "|[a-z]) ?(?:号楼|号院|单元|栋|棟|幢|座|层|楼|樓|室|号|號|户|房|弄|巷|期|区|组|门)|之[0-9一二三四五]+|[楼院]|",
        "([一-鿿a-z]{1,10}?(?:",
        ESTATE,
        ")+)|([一-鿿]{2,8})[a-z0-9]{1,3}(?:号楼|单元|栋|幢|座)|[ -]?[0-9]{1,4}[a-z]?(?:-[0-9]{1,4})*\\b)"
    );
    let mut end = door.start + scan.lower[door.clone()].trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    for _ in 0..10 {
        let Some(found) = part.captures(scan.after(end, 60)) else { break };
        let is_prose = found
            .get(1)
            .or(found.get(2))
            .is_some_and(|name| pattern!(LEAD_IN, "|附近|旁边|那|这|有").is_match(name.as_str()));
        let length = found.get_match().len();
        if is_prose
            || scan.after(end + length, 3).starts_with(['点', '月', '年', '分', '个', ':'])
                && scan.lower[..end + length].ends_with(|letter: char| letter.is_ascii_digit())
        {
            break;
        }
        end += length;
    }
    end.max(door.end)
}

/// The listed city with which a text starts.
pub fn city_at(text: &str) -> Option<&str> {
    let ends = text
        .char_indices()
        .take(5)
        .take_while(|(_, letter)| is_han(*letter))
        .map(|(at, letter)| at + letter.len_utf8());
    ends.map(|end| &text[..end]).filter(|name| CITIES.has(name)).last()
}

fn blurred(scan: &Scan, range: Range<usize>) -> Hit {
    let text = &scan.text[range.clone()];
    let named = pattern!("^(?:〒?[0-9-]+ ?)?(?:.{2,3}?[省県]|.{2,6}自治区|北海道|..府)?(.{2,4}?[市都])")
        .captures(text)
        .and_then(|found| found.get(1));
    let is_street = |rest: &str| rest.trim_start_matches(['东', '西', '南', '北', '中']).starts_with(['路', '街']);
    let listed = || {
        text.char_indices()
            .take(4)
            .find_map(|(at, _)| city_at(&text[at..]).filter(|city| !is_street(&text[at + city.len()..])))
    };
    let city = named.map(|city| city.as_str()).or_else(listed).unwrap_or_default();
    let hidden = placeholder::of(Kind::Address, scan.language);
    let street = range.start + text.find(city).map_or(0, |at| at + city.len())..range.end;
    Hit { value: Some(street), ..Hit::new(Kind::Address, range).replaced_by(format!("{city}{hidden}")) }
}

fn japanese_and_korean(scan: &Scan, hits: &mut Vec<Hit>) {
    let is_korean = scan.mentions(&["로", "길"]);
    if !is_korean && !scan.is_japanese && !scan.mentions(&["丁目", "番地", "-"]) {
        return;
    }
    let address = pattern!(
        r"(?:〒 ?[0-9]{3}-?[0-9]{4} ?)?(?:[一-鿿ヶケ]{1,12}[区市町村郡][一-鿿ァ-ヶの]{0,10} ?[0-9]{1,4}(?:-[0-9]{1,4}){1,3}|",
        r"[一-鿿ヶケ]{1,20}[0-9一二三四五六七八九十]+(?:丁目|番地)(?:[0-9一二三四五六七八九十-]+(?:番地?|号)?){0,3})",
        r"(?: ?[一-鿿ァ-ヶーa-z]{0,16} ?[0-9]{1,4}(?:号室|階)| ?[ァ-ヶー]{3,16}[一-鿿]{0,4} ?[0-9]{3,4})?|〒 ?[0-9]{3}-?[0-9]{4}|",
        r"(?:[가-힣]+[구동] )?[가-힣0-9]+(?:로|길) ?[0-9]+(?:번?길 ?[0-9]+)?(?:-[0-9]+)?(?:,? [0-9]+[동호층])*"
    );
    for mut range in scan.captured(address) {
        if !scan.is_japanese {
            range.start += pattern!(LEAD_IN).find_iter(&scan.lower[range.clone()]).last().map_or(0, |word| word.end());
        }
        hits.push(blurred(scan, range));
    }
}

#[cfg(test)]
mod tests {
    use crate::redact::Kind;
    use crate::redact::testing::{catches, leaves, screened};

    #[test]
    fn an_address_becomes_its_city() {
        assert_eq!(screened("快递寄到浙江省杭州市西湖区桂花路18号3幢502室，谢谢"), "快递寄到杭州市[地址]，谢谢");
        assert_eq!(screened("住所は大阪市北区梅田1-2-3です"), "住所は大阪市[address]です");
    }

    #[test]
    fn catches_streets_estates_and_doors() {
        catches(
            Kind::Address,
            &[
                "我住⟨成都武侯区槐树街９号锦绣花园2栋1单元301⟩，离地铁很近",
                "新家在⟨翠湖小区12号楼3单元⟩",
                "地址：⟨台北市大安區和平東路二段96巷15弄3號5樓⟩",
                "⟨東京都杉並区高円寺南三丁目4番5号⟩に住んでいます",
                "주소는 서울 ⟨마포구 월드컵로 21⟩",
            ],
        );
    }

    #[test]
    fn leaves_dates_and_lines() {
        leaves(&["我知道3号要交稿", "坐中山路2号线上班", "这里5号停电", "计划去3座城市"]);
    }
}
