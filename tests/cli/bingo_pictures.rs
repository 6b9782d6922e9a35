//! Pictures: as phones take them, kept by the event, and carried by its backups and copies.

mod colours;

use std::{fs, io::Cursor};

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use crate::home::{DATA_FILE, Home, assert_has};

/// A file whose colour tells it from the others.
pub(crate) fn picture(home: &Home, name: &str, (width, height): (u32, u32), shade: u8) {
    RgbImage::from_pixel(width, height, Rgb([shade, 90, 200])).save(home.path(name)).unwrap();
}

fn stored(home: &Home, event: &str) -> Vec<(String, Vec<u8>)> {
    let data = rusqlite::Connection::open(home.path(DATA_FILE)).unwrap();
    let sql =
        "SELECT subject, jpeg FROM picture JOIN event USING (event) WHERE name = ? ORDER BY 1";
    let mut rows = data.prepare(sql).unwrap();
    rows.query_map([event], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

fn logo(home: &Home) -> RgbImage {
    image::load_from_memory(&stored(home, "festa")[0].1).unwrap().to_rgb8()
}

#[track_caller]
fn assert_near(found: Rgb<u8>, wanted: [u8; 3], within: u8, what: &str) {
    let is_near = found.0.iter().zip(wanted).all(|(found, own)| found.abs_diff(own) <= within);
    assert!(is_near, "{what}: {found:?}, not {wanted:?}");
}

#[test]
fn a_phones_photo_is_turned_upright_made_small_and_stripped() {
    let sideways =
        RgbImage::from_fn(1200, 60, |x, _| Rgb(if x < 600 { [255, 0, 0] } else { [0, 0, 255] }));
    let mut jpeg = Cursor::new(Vec::new());
    sideways.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    // Orientation 6, a quarter turn to the right; and something private after it.
    let exif =
        b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0Rua das Flores 12";
    let (head, rest) = jpeg.get_ref().split_at(2);
    let home = Home::new();
    fs::write(
        home.path("foto.png"),
        [head, &[0xff, 0xe1, 0, exif.len() as u8 + 2], exif, rest].concat(),
    )
    .unwrap();
    home.bingo("criar festa --logo foto.png");

    let upright = logo(&home);
    assert_eq!(upright.dimensions(), (50, 1000));
    assert!(upright[(25, 100)][0] > 240 && upright[(25, 900)][2] > 240);
    let kept = String::from_utf8_lossy(&stored(&home, "festa")[0].1).into_owned();
    assert!(!kept.contains("Exif") && !kept.contains("Flores"));
}

#[test]
fn a_cut_out_logo_stays_visible_whatever_its_colour() {
    let home = Home::with("criar festa");
    for (ink, ground, file) in [(255, 40, "claro.png"), (20, 255, "escuro.webp")] {
        let cut_out =
            RgbaImage::from_fn(64, 16, |x, _| Rgba([ink, ink, ink, if x < 32 { 255 } else { 0 }]));
        DynamicImage::from(cut_out).save(home.path(file)).unwrap();
        home.bingo(&format!("alterar festa --logo {file}"));
        let logo = logo(&home);
        assert!(
            logo[(8, 8)][0].abs_diff(ink) < 4 && logo[(56, 8)][0].abs_diff(ground) < 4,
            "{file}"
        );
    }
}

/// A disc on the left, and five thin letters beside it, on nothing. `rim` is the letters' outline.
fn emblem_and_letters(emblem: [u8; 3], letters: [u8; 3], rim: [u8; 3]) -> RgbaImage {
    RgbaImage::from_fn(600, 200, |x, y| {
        let is_letter = |inset| {
            x >= 240 && (inset..30 - inset).contains(&(x % 80)) && y.abs_diff(100) < 40 - inset
        };
        let [red, green, blue] = match () {
            () if x.abs_diff(100).pow(2) + y.abs_diff(100).pow(2) < 90 * 90 => emblem,
            () if is_letter(1) => letters,
            () if is_letter(0) => rim,
            () => return Rgba([0; 4]),
        };
        Rgba([red, green, blue, 255])
    })
}

/// Five letters on nothing, with an outline as thick as they are.
fn thickly_outlined() -> RgbaImage {
    RgbaImage::from_fn(600, 200, |x, y| match ((x % 120).abs_diff(60), y.abs_diff(100)) {
        (..8, ..25) => Rgba([20, 50, 122, 255]),
        (..20, ..37) => Rgba([255; 4]),
        _ => Rgba([0; 4]),
    })
}

/// WCAG's ratio.
fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
    let [one, other] = [one, other].map(|colour| {
        let [red, green, blue] =
            colour.map(|level| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn a_pale_tagline_does_not_cost_a_logo_its_dark_name() {
    let home = Home::with("criar festa");
    for (name, tagline) in [([90, 48, 16], [221; 3]), ([10, 42, 122], [255; 3])] {
        let ink = |[red, green, blue]: [u8; 3]| Rgba([red, green, blue, 255]);
        let cut_out = RgbaImage::from_fn(900, 300, |x, y| match y {
            40..160 if x % 50 >= 32 => ink(name),
            220..255 if x % 20 >= 16 => ink(tagline),
            _ => Rgba([0; 4]),
        });
        cut_out.save(home.path("a.png")).unwrap();
        home.bingo("alterar festa --logo a.png");
        let ground = logo(&home)[(2, 2)].0;
        assert!(contrast(name, ground) >= 4.5, "{name:?} on {ground:?}");
        assert!(contrast(tagline, ground) >= 1.5, "{tagline:?} on {ground:?}");
    }
}

#[test]
fn a_logos_ground_shows_both_its_letters_and_its_emblem() {
    let (white, black, red, yellow) = ([255; 3], [10; 3], [200, 30, 41], [255, 220, 0]);
    let mut on_a_plate = RgbaImage::from_fn(600, 200, |x, y| {
        Rgba([255, 255, 255, if x > 9 && y > 9 { 255 } else { 0 }])
    });
    image::imageops::overlay(&mut on_a_plate, &emblem_and_letters(red, black, black), 0, 0);
    let home = Home::with("criar festa");
    for (what, cut_out, ground) in [
        ("white letters, red emblem", emblem_and_letters(red, white, white), 40),
        ("navy letters, outlined in white", thickly_outlined(), 255),
        ("all yellow", emblem_and_letters(yellow, yellow, yellow), 40),
        ("dark letters, yellow emblem", emblem_and_letters(yellow, black, black), 255),
        ("dark letters, badly cut out", emblem_and_letters(red, black, white), 255),
        ("white letters, outlined", emblem_and_letters(red, white, black), 255),
        ("dark letters on a white plate", on_a_plate, 255),
    ] {
        cut_out.save(home.path("a.png")).unwrap();
        home.bingo("alterar festa --logo a.png");
        assert!(logo(&home)[(2, 2)][1].abs_diff(ground) < 4, "{what}: {:?}", logo(&home)[(2, 2)]);
    }
    for emblem in [black, [10, 42, 122], [0, 120, 60]] {
        emblem_and_letters(emblem, white, white).save(home.path("a.png")).unwrap();
        home.bingo("alterar festa --logo a.png");
        let ground = logo(&home)[(2, 2)].0;
        assert!(contrast(white, ground) >= 3.0, "beside {emblem:?}, on {ground:?}");
        assert!(contrast(emblem, ground) >= 2.0, "{emblem:?} on {ground:?}");
    }
}

#[test]
fn what_artwork_leaves_empty_is_paper() {
    let home = Home::with("criar festa");
    emblem_and_letters([255; 3], [255; 3], [255; 3]).save(home.path("a.png")).unwrap();
    home.bingo("folha festa --arte a.png");
    assert_eq!(logo(&home)[(2, 2)], Rgb([255; 3]));
}

#[test]
fn scaling_leaves_no_grey_fringe() {
    let home = Home::new();
    // Each pixel that is kept mixes one of orange with an unseen black one.
    let stripe = |x, _| Rgba(if x % 2 == 0 { [255, 120, 0, 255] } else { [0; 4] });
    RgbaImage::from_fn(2000, 16, stripe).save(home.path("a.png")).unwrap();
    home.bingo("criar festa --logo a.png");
    assert_near(logo(&home)[(500, 4)], [255, 188, 128], 3, "half orange, half white");
}

#[test]
fn what_cannot_be_read_is_refused_with_a_way_out_and_changes_nothing() {
    let home = Home::with("criar festa");
    fs::write(home.path("a.heic"), b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").unwrap();
    home.refuses("premio adicionar festa Bolo --foto a.heic", "salve-o como JPEG");
    fs::File::create(home.path("b.png")).unwrap().set_len(40_000_001).unwrap();
    home.refuses("patrocinador adicionar festa Loja --logo b.png", "40 MB");
    // A small file that says it has 30,000 pixels a side.
    picture(&home, "c.jpg", (8, 8), 0);
    fs::write(home.path("d.jpg"), home.read("c.jpg").split_last_chunk::<4>().unwrap().0).unwrap();
    home.refuses("folha festa --arte d.jpg", "pela metade");
    let mut huge = home.read("c.jpg");
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x75, 0x30, 0x75, 0x30]);
    fs::write(home.path("c.jpg"), huge).unwrap();
    home.refuses("folha festa --arte c.jpg", "70 megapixels");
    assert_eq!(
        home.bingo("premio listar festa\npatrocinador listar festa"),
        "Ainda não há prêmios.\nAinda não há patrocinadores.\n"
    );
}

#[test]
fn pictures_follow_their_prizes_into_a_round_a_copy_and_a_backup() {
    let home = Home::with("criar festa\ngerar festa 5\nvender festa 1-5");
    (0..4).for_each(|index| picture(&home, &format!("{index}.png"), (8, 8), index * 60));
    home.bingo(
        "premio adicionar festa Velho --foto 0.png
         premio adicionar festa Bolo
         premio adicionar festa Moto --foto 1.png
         premio remover festa Velho
         premio alterar festa Moto --posicao 1
         patrocinador adicionar festa Loja --logo 2.png
         iniciar festa
         premio adicionar festa Brinde --foto 3.png
         copiar festa outra --so-premios
         premio adicionar outra Novo
         backup festa --saida festa.sqlite",
    );
    assert_eq!(stored(&home, "festa").len(), 3);
    let with_photos: Vec<_> = home
        .bingo("premio listar outra")
        .lines()
        .filter(|line| line.contains("(com foto)"))
        .map(|line| line.split_whitespace().nth(2).unwrap().to_owned())
        .collect();
    assert_eq!(with_photos, ["Moto", "Brinde"]);

    let other = Home::new();
    fs::copy(home.path("festa.sqlite"), other.path("festa.sqlite")).unwrap();
    other.bingo("restaurar festa.sqlite");
    assert!(stored(&other, "festa") == stored(&home, "festa"));
}

#[test]
fn sponsors_are_listed_changed_and_removed() {
    let home = Home::with("criar festa");
    picture(&home, "a.png", (8, 8), 0);
    home.bingo(
        "patrocinador adicionar festa Padaria --logo a.png\npatrocinador adicionar festa Oficina",
    );
    home.refuses("patrocinador adicionar festa PADARIA", "já está");
    home.bingo("patrocinador alterar festa Oficina --nome 'Oficina Pedal' --logo a.png\npatrocinador remover festa '#1'");
    home.refuses("patrocinador remover festa Padaria", "Não há patrocinador Padaria");
    assert_has(
        &home.bingo("patrocinador listar festa").split_whitespace().collect::<Vec<_>>().join(" "),
        "#2 Oficina Pedal sim",
    );
    home.bingo("patrocinador alterar festa '#2' --logo ''");
    assert!(stored(&home, "festa").is_empty());
}
