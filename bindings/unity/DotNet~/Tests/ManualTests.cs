using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using static Groundwork.Tests.Scenes;

namespace Groundwork.Tests
{
    internal static class ManualTests
    {
        public static void EveryExampleInTheManualIsCompiled()
        {
            using var source = new StreamReader(typeof(Manual).Assembly.GetManifestResourceStream("Manual.cs")!);
            string code = Squeeze(source.ReadToEnd());
            string manual = File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "csharp.md"));
            var examples = Regex.Matches(manual, "```csharp(.*?)```", RegexOptions.Singleline);
            Expect.That(examples.Count > 0);
            foreach (string example in examples.Select(match => match.Groups[1].Value))
                Expect.That(code.Contains(Squeeze(example)), $"Manual.cs lacks:{example}");
        }

        public static void TheFingerCutsThePlateInTwo()
        {
            int triangles = 0;
            Expect.Equal(2, Manual.Carve((_, _, indices) => triangles += indices / 3));
            Expect.That(triangles > 0);
        }

        public static void TheFrameIsEightByFourLessFourByTwo(Context context) =>
            Expect.Equal((24.0, 8), Manual.Frame(context));

        public static void TheJobErasesADisc(Context context)
        {
            using var plate = Plate(context);
            Manual.Lend(context, plate);
            Expect.Near(20 - Math.PI / 16, plate.Info.Area, 0.005 * Math.PI / 16);
        }

        private static string Squeeze(string text) => Regex.Replace(text, @"\s+", " ").Trim();
    }
}
