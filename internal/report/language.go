package report

// A Language has all that an html page says by itself. The translations are model-written.
type Language struct {
	Code string

	title, name, number, key string // number has a %d
	toFind, notFound         string // toFind has a %d
	message                  string // before the message itself, on the key
	allLeft, firstLeft       string // which letters spell it, on the sheet
}

// Languages lists every language, the default first.
var Languages = []Language{{
	Code: "en", title: "Word search", name: "Name", number: "No. %d", key: "Answer key",
	toFind: "Words to find: %d", notFound: "not found", message: "Hidden message:",
	allLeft:   "The letters that are left over spell a hidden message.",
	firstLeft: "The first letters that are left over spell a hidden message.",
}, {
	Code: "es", title: "Sopa de letras", name: "Nombre", number: "N.º %d", key: "Soluciones",
	toFind: "Palabras que buscar: %d", notFound: "no está", message: "Mensaje oculto:",
	allLeft:   "Las letras que sobran forman un mensaje oculto.",
	firstLeft: "Las primeras letras que sobran forman un mensaje oculto.",
}, {
	Code: "fr", title: "Mots mêlés", name: "Nom", number: "N° %d", key: "Corrigé",
	toFind: "Mots à trouver : %d", notFound: "introuvable", message: "Message caché :",
	allLeft:   "Les lettres qui restent forment un message caché.",
	firstLeft: "Les premières lettres qui restent forment un message caché.",
}, {
	Code: "de", title: "Suchsel", name: "Name", number: "Nr. %d", key: "Lösung",
	toFind: "Gesuchte Wörter: %d", notFound: "nicht gefunden", message: "Geheime Botschaft:",
	allLeft:   "Die übrigen Buchstaben ergeben eine geheime Botschaft.",
	firstLeft: "Die ersten übrigen Buchstaben ergeben eine geheime Botschaft.",
}, {
	Code: "pt", title: "Caça-palavras", name: "Nome", number: "N.º %d", key: "Soluções",
	toFind: "Palavras a encontrar: %d", notFound: "não encontrada", message: "Mensagem secreta:",
	allLeft:   "As letras que sobram formam uma mensagem secreta.",
	firstLeft: "As primeiras letras que sobram formam uma mensagem secreta.",
}, {
	Code: "it", title: "Cerca le parole", name: "Nome", number: "N. %d", key: "Soluzione",
	toFind: "Parole da trovare: %d", notFound: "non trovata", message: "Messaggio nascosto:",
	allLeft:   "Le lettere rimaste formano un messaggio nascosto.",
	firstLeft: "Le prime lettere rimaste formano un messaggio nascosto.",
}, {
	Code: "nl", title: "Woordzoeker", name: "Naam", number: "Nr. %d", key: "Oplossing",
	toFind: "Aantal woorden: %d", notFound: "niet gevonden", message: "Geheime boodschap:",
	allLeft:   "De letters die overblijven vormen een geheime boodschap.",
	firstLeft: "De eerste letters die overblijven vormen een geheime boodschap.",
}, {
	Code: "pl", title: "Wykreślanka", name: "Imię", number: "Nr %d", key: "Rozwiązanie",
	toFind: "Liczba słów: %d", notFound: "nie znaleziono", message: "Ukryte hasło:",
	allLeft:   "Pozostałe litery tworzą ukryte hasło.",
	firstLeft: "Pierwsze z pozostałych liter tworzą ukryte hasło.",
}, {
	Code: "tr", title: "Kelime avı", name: "Adı", number: "No: %d", key: "Cevap anahtarı",
	toFind: "Aranacak kelime sayısı: %d", notFound: "bulunamadı", message: "Gizli mesaj:",
	allLeft:   "Kalan harfler gizli bir mesaj oluşturur.",
	firstLeft: "Kalan harflerin ilkleri gizli bir mesaj oluşturur.",
}, {
	Code: "ru", title: "Найди слова", name: "Имя", number: "№ %d", key: "Ответы",
	toFind: "Сколько слов найти: %d", notFound: "не найдено", message: "Тайное послание:",
	allLeft:   "Из оставшихся букв складывается тайное послание.",
	firstLeft: "Из первых оставшихся букв складывается тайное послание.",
}}

// language returns the language of the page.
func (p *printer) language() *Language {
	if p.style.Language == nil {
		return &Languages[0]
	}
	return p.style.Language
}
